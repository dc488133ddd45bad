import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/random.ts';
import { orThrow } from '../../../src/core/refusal.ts';
import { reachRules } from '../../../src/games/reach/rules/rules.ts';
import { reachTutor } from '../../../src/games/reach/workshop/tutor.ts';
import { reachWorkshop } from '../../../src/games/reach/workshop/workshop.ts';
import { solveReach } from '../../../src/index.ts';
import { worded } from '../../../src/language/say.ts';
import { countdownSelections, hands } from '../../support/selections.ts';

function series(level, count, filters) {
  const random = seededRandom(level);
  return Array.from({ length: count }, () => orThrow(reachWorkshop.generate(level, random, filters)));
}

test.each([
  ['six', countdownSelections()],
  ['four', hands(4, 13)],
])('puzzles of %s are real deals that can be solved, varied and not trivial', (level, deals) => {
  const real = new Set(deals.map(String));
  const puzzles = series(level, 100);
  for (const puzzle of puzzles) {
    expect(real.has(`${puzzle.tiles.toSorted((a, b) => a - b)}`)).toBe(true);
    expect(reachWorkshop.verify(reachRules.draftOf(puzzle))).toEqual({ puzzle, warnings: [] });
    const { solutions } = solveReach(puzzle);
    expect(solutions[0].match(/\d+/g).length).toBeGreaterThanOrEqual(4);
    expect(solutions.filter((text) => !/[×÷]/.test(text))).toEqual([]);
  }
  expect(new Set(puzzles.map(reachRules.fingerprint)).size).toBeGreaterThan(85);
});

test.each([
  ['six', { operators: ['add', 'subtract'] }, /^[\d +−()]+$/],
  [
    'six',
    { operators: ['multiply', 'add'], numbers: { from: 1, to: 10 }, targets: { from: 20, to: 100 } },
    /^[\d +×()]+$/,
  ],
  ['six', { numbers: { from: 11, to: 20 } }, /^\D*((1[1-9]|20)\D*)+$/],
  ['four', { operators: ['add', 'subtract'] }, /^[\d +−()]+$/],
  ['four', { operators: ['multiply', 'divide'], numbers: { from: 1, to: 9 } }, /^\D*(\d[ ×÷()]*)+$/],
  ['four', { targets: { from: 10, to: 10 }, numbers: { from: 1, to: 5 } }, /^\D*([1-5]\D*)+$/],
])('the key to %s keeps to the topic %j', (level, filters, pattern) => {
  for (const puzzle of series(level, 5, filters)) {
    expect(reachWorkshop.verify(reachRules.draftOf(puzzle)).puzzle).toEqual(puzzle);
    for (const solution of reachTutor.answers(puzzle).solutions) expect(solution).toMatch(pattern);
    expect(puzzle.target).toBeGreaterThanOrEqual(filters.targets?.from ?? 10);
    expect(puzzle.target).toBeLessThanOrEqual(filters.targets?.to ?? 999);
  }
});

test('a topic that nothing fits is refused', () => {
  const filters = { numbers: { from: 1, to: 2 }, targets: { from: 900, to: 999 } };
  expect(reachWorkshop.generate('six', seededRandom('none'), filters).code).toBe('nothing-fits');
});

test('a draft is read as people type it, and one that cannot be made names the nearest', () => {
  const compose = (draft) => reachWorkshop.compose({ game: 'reach', ...draft });
  expect(compose({ tiles: '3, 3, 8, 8' }).puzzle).toEqual({
    game: 'reach',
    level: 'four',
    tiles: [3, 3, 8, 8],
    target: 24,
  });
  expect(worded(compose({ tiles: '25 50 75 100 3 6', target: '340' }).message)).toContain(
    'nearest that they make is 341',
  );
  expect(compose({ tiles: '1 1 1 1' }).code).toBe('no-solution');
  const short = { game: 'reach', tiles: '2 3 20', target: '26' };
  expect(compose(short).warnings).toHaveLength(3);
  expect(reachWorkshop.verify(short).code).toBe('unfit');
});

test('hints lead along the easiest way, whatever near miss was made', () => {
  const puzzle = { game: 'reach', level: 'six', tiles: [75, 25, 8, 3, 4, 1], target: 628 };
  const hints = reachWorkshop.hints(puzzle, []);
  expect(hints.lines.map(worded)).toEqual([
    expect.stringMatching(/^You need only 75/),
    'The easiest way ends with an addition.',
    expect.stringMatching(/^Start with .+ = \d+\.$/),
    expect.stringMatching(/^Finish with .+ = 628\.$/),
  ]);
  expect(reachWorkshop.hints(puzzle, ['75*8+25'])).toEqual(hints);
});
