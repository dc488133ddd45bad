import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/random.ts';
import { tilesRules } from '../../../src/games/tiles/rules/rules.ts';
import { tilesWorkshop } from '../../../src/games/tiles/workshop/workshop.ts';
import { worded } from '../../../src/language/say.ts';
import knownGoals from '../../fixtures/tiles-goals.json';
import { inIdeas } from '../../support/former-tiles.ts';

const play = (puzzle, moves) =>
  moves.reduce((state, move) => tilesRules.play(state, move).state, tilesRules.start(puzzle));
const compose = (fields) => tilesWorkshop.compose({ game: 'tiles', ...fields });
const within = (value, [from, to]) => value >= from && value <= to;

test.each(knownGoals)('the known goal of $tiles → $target', (known) => {
  expect(tilesWorkshop.verify(tilesRules.draftOf({ game: 'tiles', ...known })).puzzle).toEqual(
    inIdeas({ game: 'tiles', ...known }),
  );
});

describe.each([
  { level: 'easy', small: [2, 12], target: [10, 60], maxTiles: 3, size: [6, 12], shorter: 1, perSet: 2 },
  { level: 'medium', small: [2, 15], target: [30, 150], maxTiles: 4, size: [12, 24], shorter: 2, perSet: 2 },
  {
    level: 'hard',
    small: [2, 19],
    large: [20, 50],
    target: [100, 600],
    maxTiles: 5,
    size: [12, 22],
    shorter: 2,
    perSet: 2,
  },
  {
    level: 'impossible',
    small: [2, 15],
    large: [13, 30],
    target: [250, 999],
    maxTiles: 4,
    size: [8, 20],
    shorter: 0,
    perSet: 3,
  },
])('generated $level puzzles', (table) => {
  const generate = (seed) => tilesWorkshop.generate(table.level, seededRandom(`${table.level}/${seed}`));

  test('meet the level’s table, verify unchanged, and play to Euler', () => {
    const puzzles = Array.from({ length: 30 }, (_, seed) => generate(seed));
    for (const puzzle of puzzles) {
      expect(tilesWorkshop.verify(tilesRules.draftOf(puzzle))).toEqual({ puzzle, warnings: [] });
      const state = play(puzzle, tilesWorkshop.solve(puzzle));
      expect(tilesRules.status(state)).toMatchObject({ finished: true, tallies: { tier: 8, pangrams: 1 } });

      const goal = state.finds.slice(0, -1);
      const faceSets = new Set(goal.map(({ places }) => `${places.map((place) => puzzle.tiles[place]).sort()}`));
      const faces = puzzle.tiles.toSorted((a, b) => a - b);
      expect(faces.filter((face, place) => !within(face, (place >= 5 && table.large) || table.small))).toEqual([]);
      expect([within(puzzle.target, table.target), within(goal.length, table.size)]).toEqual([true, true]);
      expect(puzzle.tiles).not.toContain(puzzle.target);
      expect(puzzle.goal.maxTiles).toBe(table.maxTiles);
      expect(goal.filter(({ places }) => places.length < table.maxTiles).length).toBeGreaterThanOrEqual(table.shorter);
      expect(faceSets.size * table.perSet).toBeGreaterThanOrEqual(goal.length);
      const withNew = goal.filter(({ text }) => /mod|[√^!]/.test(text)).length;
      expect(table.level === 'impossible' ? withNew * 2 >= goal.length : withNew === 0).toBe(true);
    }
    const differentFaces = puzzles.map(({ tiles }) => new Set(tiles).size);
    expect(new Set(differentFaces)).toEqual(new Set([6, 7]));
  });

  test('are the same for the same seed', () => expect(generate('again')).toEqual(generate('again')));
});

describe('a teacher’s topic', () => {
  test.each([
    ['easy', ['multiply', 'divide'], /[+−]/],
    ['medium', ['add', 'subtract'], /[×÷]/],
    ['hard', ['add', 'multiply'], /[−÷]/],
    ['impossible', ['add', 'subtract', 'multiply', 'power'], /[÷√!]|mod/],
  ])('at the %s level may be %j alone', (level, operators, foreign) => {
    const puzzle = tilesWorkshop.generate(level, seededRandom('topic'), { operators });
    const moves = tilesWorkshop.solve(puzzle);
    expect(moves.join()).not.toMatch(foreign);
    expect(tilesRules.status(play(puzzle, moves)).finished).toBe(true);
    expect(compose(tilesRules.draftOf(puzzle)).puzzle).toEqual(puzzle);
  });

  test('holds for every goal solution', () => {
    const filters = { operators: ['add', 'subtract'], numbers: { from: 1, to: 20 }, noNegatives: true };
    const puzzle = tilesWorkshop.generate('easy', seededRandom('topic'), filters);
    expect(puzzle.tiles.every((face) => within(face, [1, 20]))).toBe(true);
    expect(tilesWorkshop.solve(puzzle).join(' ')).toMatch(/^[\dab +−]+$/);
    expect(worded(tilesRules.play(tilesRules.start(puzzle), '2 * 3').verdict.message)).toBe(
      'This board has only + −, not ×',
    );
    expect(compose(tilesRules.draftOf(puzzle)).puzzle).toEqual(puzzle);
  });

  test.each([{ operators: ['root'] }, { numbers: { from: 2, to: 2 }, targets: { from: 999, to: 999 } }])(
    '%j fits nothing',
    (filters) => {
      expect(tilesWorkshop.generate('easy', seededRandom('none'), filters).code).toBe('nothing-fits');
    },
  );
});

describe('somebody’s own board', () => {
  test.each([
    ['four tiles', { tiles: '3 3 8 8', target: '24' }, { maxTiles: 4, pangram: false }],
    [
      'solutions only with many tiles',
      { level: 'easy', tiles: '2 3 5 7 8 9 12', target: '4871' },
      { maxTiles: 7, pangram: false },
    ],
    ['only padded solutions', { tiles: '0 5 7', center: '0', target: '2' }, { byTiles: [0, 0, 0], pangram: false }],
    ['a pangram that needs the new operators', { level: 'impossible', tiles: '2 3 4 5 6 7 8', target: '987654' }, {}],
  ])('with %s gets a goal that can be finished, and warnings', (_, draft, goal) => {
    const { puzzle, warnings } = compose(draft);
    expect(puzzle.goal).toMatchObject(goal);
    expect(warnings).not.toEqual([]);
    expect(tilesRules.status(play(puzzle, tilesWorkshop.solve(puzzle))).finished).toBe(true);
  });

  test('is read in people’s spellings', () => {
    const plain = compose({ level: 'impossible', tiles: '4 2 12 8 5 10 6', center: '4', target: '1286' });
    expect(compose({ level: ' Impossible', tiles: '[４, 2; 12,8 5 10 6]', center: '4.0', target: '1,286' })).toEqual(
      plain,
    );
  });

  test.each([
    [{ tiles: '2 3', target: '100' }, /No expression makes 100/],
    [{ tiles: '2 3 x', target: '5' }, /not “x”/],
    [{ tiles: '1,000 5', target: '5' }, /thousands separator/],
    [{ tiles: '2 3', target: '2.5' }, /whole number/],
    [{ tiles: '2 3', target: '5', level: 'brutal' }, /no level “brutal”/],
  ])('%j is refused', (draft, message) => expect(worded(compose(draft).message)).toMatch(message));

  test('is offered targets that meet the level’s table', () => {
    const draft = { game: 'tiles', level: 'medium', tiles: '4 15 2 3 8 9 12', center: '4' };
    const suggestions = tilesWorkshop.suggestTargets(draft);
    expect(suggestions.length).toBeGreaterThan(3);
    for (const { target } of suggestions) expect(compose({ ...draft, target }).warnings).toEqual([]);
  });
});

test('hints lead to a missing solution, and any pangram ends them', () => {
  const puzzle = { game: 'tiles', ...knownGoals[0] };
  expect(tilesWorkshop.hints(puzzle, []).lines.map(worded)).toEqual([
    'One solution uses 4 and 11.',
    'Its operator is +.',
    'Its shape is □ + □.',
  ]);
  const short = tilesWorkshop.solve(puzzle).slice(0, -1);
  expect(worded(tilesWorkshop.hints(puzzle, short).lines[0])).toBe('One solution uses 3, 4, 6, 8, 9, 10 and 11.');
  expect(tilesWorkshop.hints(puzzle, [...short, '9 * 8 - 11 * 6 + 10 - 4 + 3'])).toBeUndefined();
});
