import { orThrow } from './core/refusal.ts';
import type { Explanation } from './games/blanks/explain/explanation.ts';
import * as blanks from './games/blanks/workshop/solve.ts';
import { withOptions } from './games/kit/options.ts';
import * as reach from './games/reach/workshop/solve.ts';
import * as tiles from './games/tiles/workshop/solve.ts';
import { type InWords, inWords } from './language/in-words.ts';

export { type Refusal, RefusalError } from './core/refusal.ts';
export type { BlanksCount, BlanksQuery, BlanksSolutions } from './games/blanks/workshop/solve.ts';
export type { ReachQuery, ReachRange, ReachSolutions } from './games/reach/workshop/solve.ts';
export type { GameId, Puzzle } from './games/registry.ts';
export type {
  TargetCount,
  TargetsQuery,
  TilesCount,
  TilesQuery,
  TilesSolutions,
  TilesText,
} from './games/tiles/workshop/solve.ts';
export type { GenerateQuery, PuzzleOf } from './library/generate.ts';
export { generatePuzzles, hintsFor, linkTo, playPuzzle, solvePuzzle } from './library/on-demand.ts';
export type { MoveVerdict, PlayedPuzzle, PlayOptions, PuzzleHints } from './library/play.ts';

export type BlanksExplanation = InWords<Explanation>;

const BOARD = { tiles: true, center: true, operators: true, choices: true, maxTiles: true } as const;
const ROUND = { tiles: true, rules: true, level: true } as const;
const TEMPLATE = { equation: true, choices: true, level: true } as const;

/** Every distinct solution of a board. Throws a `RefusalError` for bad input, or input past a limit. */
export const solveTiles = withOptions(tiles.solveTiles, { ...BOARD, target: true }, ['goal']);
/** As `solveTiles`, in one string with a line for each solution. */
export const solveTilesAsText = withOptions(tiles.solveTilesAsText, { ...BOARD, target: true }, ['goal']);
/** As `solveTiles`, without writing the solutions, so with no limit on how many there are. */
export const countTiles = withOptions(tiles.countTiles, { ...BOARD, target: true }, ['goal']);
/** The targets in a range that have a solution. */
export const countTargets = withOptions(tiles.countTargets, { ...BOARD, from: true, to: true }, ['target', 'goal']);
/** Every distinct solution of an equation. Throws a `RefusalError` for a bad puzzle, or one past a limit. */
export const solveBlanks = withOptions(blanks.solveBlanks, TEMPLATE, ['count']);
/** As `solveBlanks`, without the listing, and so without its limit of a million. */
export const countBlanks = withOptions(blanks.countBlanks, TEMPLATE, ['count']);
/** Every idea for a Countdown round or a hand of the 24 game or, under Countdown's rules, for the nearest value. */
export const solveReach = withOptions(reach.solveReach, { ...ROUND, target: true }, []);
/** The targets in a range that can be made, each with the fewest tiles that it takes. */
export const reachTargets = withOptions(reach.reachTargets, { ...ROUND, from: true, to: true }, ['target']);

/** The argument that an equation's solutions are the only ones. */
export async function explainBlanks(query: blanks.BlanksQuery): Promise<BlanksExplanation> {
  const template = withOptions(blanks.templateOf, TEMPLATE, ['count'])(query);
  const { explainTemplate } = await import('./games/blanks/explain/explain.ts');
  return inWords(orThrow(explainTemplate(template)));
}
