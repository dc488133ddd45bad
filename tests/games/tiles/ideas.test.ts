import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/random.ts';
import { effortOf } from '../../../src/effort/solution.ts';
import { paddingOf } from '../../../src/games/tiles/rules/padding.ts';
import { tilesRules } from '../../../src/games/tiles/rules/rules.ts';
import { goalIdeas } from '../../../src/games/tiles/workshop/goal.ts';
import { tilesWorkshop } from '../../../src/games/tiles/workshop/workshop.ts';
import { leavesOf } from '../../../src/math/expression.ts';
import { ideaKey } from '../../../src/math/idea.ts';
import { parseExpression } from '../../../src/math/parse.ts';
import { print } from '../../../src/math/print.ts';
import counts from '../../fixtures/idea-counts.json';
import releasedGoals from '../../fixtures/tiles-goals.json';
import { formerSolutions } from '../../support/former-tiles.ts';
import { bruteForceSolutions } from '../../support/tiles-brute-force.ts';

const play = (puzzle, moves) =>
  moves.reduce((state, move) => tilesRules.play(state, move).state, tilesRules.start(puzzle));
const read = (text) => parseExpression(text, { marks: true });
const puzzles = releasedGoals.map((released) => tilesWorkshop.renew({ game: 'tiles', ...released }));

test.each(counts)('the known ideas of $tiles → $target are its goal', ({ maxTiles, unpadded, ideas, ...board }) => {
  const stored = { ...board, operators: 'basic', goal: { maxTiles, byTiles: unpadded } };
  const puzzle = tilesWorkshop.renew(stored);
  expect(puzzle.goal).toEqual({ maxTiles, byTiles: ideas, counts: 'ideas' });
  expect([stored, puzzle].map(tilesRules.isOutdated)).toEqual([true, false]);
});

test.each([
  ['easy', 6],
  ['medium', 2],
  ['hard', 1],
  ['impossible', 1],
])('generated %s goals are a brute force’s', { timeout: 120_000 }, (level, boards) => {
  for (let seed = 0; seed < boards; seed++) {
    const puzzle = tilesWorkshop.generate(level, seededRandom(`brute/${seed}`));
    const { maxTiles, byTiles } = puzzle.goal;
    const trees = bruteForceSolutions({ ...puzzle, maxTiles }).filter((tree) => !paddingOf(tree));
    const sizes = new Map(trees.map((tree) => [ideaKey(tree), leavesOf(tree).length]));
    const listed = tilesWorkshop.solve(puzzle).slice(0, -1);
    expect(listed.map((text) => ideaKey(read(text))).sort()).toEqual([...sizes.keys()].sort());
    expect(byTiles).toEqual(byTiles.map((_, at) => [...sizes.values()].filter((size) => size === at + 1).length));
  }
});

test.each(puzzles)('$tiles → $target lists ideas without twin letters, by size and then by effort', (puzzle) => {
  const moves = tilesWorkshop.solve(puzzle);
  const order = moves.slice(0, -1).map((text) => [leavesOf(read(text)).length, effortOf(read(text))]);
  expect(order).toEqual(order.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]));
  expect(moves.map((move) => print(tilesRules.equationOf(puzzle, move).left)).join()).not.toMatch(/\d[a-h]/);
  expect(tilesRules.status(play(puzzle, moves)).finished).toBe(true);
  expect(tilesRules.status(play(puzzle, moves.slice(1))).finished).toBe(false);
});

test.each(puzzles)('hints for $tiles → $target go from the easiest idea up, and any form of it will do', (puzzle) => {
  const forms = formerSolutions(puzzle, puzzle.goal.maxTiles);
  const [moves, efforts] = [[], []];
  for (let left = puzzle.goal.byTiles.reduce((a, b) => a + b); left > 0; left--) {
    const hinted = read(tilesWorkshop.hints(puzzle, moves).solution);
    efforts.push(effortOf(hinted));
    moves.push(forms.findLast((text) => ideaKey(read(text)) === ideaKey(hinted)));
  }
  expect(efforts).toEqual(efforts.toSorted((a, b) => a - b));
  expect(tilesWorkshop.hints(puzzle, moves).solution).toBe(tilesWorkshop.solve(puzzle).at(-1));
});

test('an idea is listed in its plainest form', () => {
  const listed = goalIdeas({ tiles: [35, 20, 2, 4], center: 4, target: 634, operators: 'basic' }, 4);
  expect(listed.map(({ text }) => text)).toEqual(['35 × (20 − 2) + 4']);
});

test('an idea whose plainest form is padded is listed, and found, only in a form that is not', () => {
  const board = { tiles: [2, 5, 3, 20, 7], center: 2, target: 13, operators: 'basic' };
  const [padded, unpadded] = ['20 − 7 × (5 − 2) ÷ 3', '20 + 7 × (2 − 5) ÷ 3'];
  const listed = goalIdeas(board, 5).find(({ expression }) => ideaKey(expression) === ideaKey(read(padded)));
  expect([!!paddingOf(read(padded)), paddingOf(listed.expression)]).toEqual([true, undefined]);
  const puzzle = tilesWorkshop.renew({ ...board, goal: { maxTiles: 5, pangram: false } });
  expect([padded, unpadded].map((move) => tilesRules.isMissing(play(puzzle, [move]), listed.text))).toEqual([
    true,
    false,
  ]);
});
