import { paddingOf } from '../../src/games/tiles/rules/padding.ts';
import { solveTiles } from '../../src/games/tiles/workshop/solve.ts';
import { leavesOf } from '../../src/math/expression.ts';
import { ideaKey } from '../../src/math/idea.ts';
import { parseExpression } from '../../src/math/parse.ts';

/*
 * Tiles' goal and rank as release 1.0 had them, when every form of an idea counted. Players' histories were made under
 * these, so they are never changed. They rest only on the catalog and on padding, which have known answers of their own.
 */

const PERCENTS = [0, 5, 12, 22, 35, 50, 70];
const LEVELS = { easy: [3, 6, 12], medium: [4, 14, 28], hard: [5, 16, 32], impossible: [4, 12, 40] };

const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const treeOf = (text) => parseExpression(text, { marks: true });
const sizeOf = (text) => leavesOf(treeOf(text)).length;
const isPangram = ({ tiles }, size) => size === tiles.length && size >= 7;
const pointsFor = (board, size) => size + (isPangram(board, size) ? 7 : 0);
const bySize = (sizes, maxTiles) =>
  Array.from({ length: maxTiles }, (_, at) => sizes.filter((size) => size === at + 1).length);

export function formerSolutions(board, maxTiles) {
  return solveTiles({ ...board, maxTiles }).solutions.filter((text) => !paddingOf(treeOf(text)));
}

/** The goal that a link to the board had, pangram aside. */
export function formerGoal(board) {
  const [levelTiles, least, to] = LEVELS[board.level];
  const from = Math.ceil(least / 2);
  const misfit = ({ solutions: { length } }) => Math.max(1, from / length, length / to);
  const usual = Math.min(levelTiles, board.tiles.length);
  let best = { maxTiles: usual, solutions: [] };
  for (let maxTiles = 1; maxTiles <= Math.min(board.tiles.length, board.operators === 'all' ? 5 : 99); maxTiles++) {
    const goal = { maxTiles, solutions: formerSolutions(board, maxTiles) };
    if (misfit(goal) < misfit(best) || (maxTiles === usual && misfit(goal) === misfit(best))) best = goal;
    if (goal.solutions.length > to || (goal.solutions.length >= from && maxTiles >= usual)) break;
  }
  return { maxTiles: best.maxTiles, byTiles: bySize(best.solutions.map(sizeOf), best.maxTiles) };
}

/** The standing of a player with these finds, which are different solutions. */
export function formerStanding(puzzle, texts) {
  const { maxTiles, byTiles, pangram: asksPangram = true } = puzzle.goal;
  const sizes = texts.filter((text) => !paddingOf(treeOf(text))).map(sizeOf);
  const pangrams = sizes.filter((size) => isPangram(puzzle, size)).length;
  const points = total(sizes.map((size) => pointsFor(puzzle, size))) + texts.length - sizes.length;
  const shortPoints = total(byTiles.map((count, at) => count * pointsFor(puzzle, at + 1)));
  const par = Math.max(1, shortPoints + (asksPangram ? pointsFor(puzzle, puzzle.tiles.length) : 0));
  const found = sizes.filter((size) => size <= maxTiles).length + Number(asksPangram && pangrams > 0);
  const finished = texts.length > 0 && found >= total(byTiles) + Number(asksPangram);
  const tier = finished ? 7 : PERCENTS.findLastIndex((percent) => points >= Math.ceil((percent * par) / 100));
  return {
    completed: tier >= 4,
    finished,
    progress: finished ? 1 : Math.min(points / par, 0.99),
    tallies: { tier: tier + 1, points, finds: texts.length, pangrams },
  };
}

/** What a puzzle of that release should have become. Other games' are as they were. */
export function inIdeas(puzzle) {
  if (puzzle.game !== 'tiles') return puzzle;
  const { maxTiles } = puzzle.goal;
  const ideas = new Map(formerSolutions(puzzle, maxTiles).map((text) => [ideaKey(treeOf(text)), sizeOf(text)]));
  return { ...puzzle, goal: { ...puzzle.goal, byTiles: bySize([...ideas.values()], maxTiles), counts: 'ideas' } };
}
