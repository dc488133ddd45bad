import * as blanks from './games/blanks/workshop/solve.ts';
import { withOptions } from './games/kit/options.ts';
import * as tiles from './games/tiles/workshop/solve.ts';

export { type Refusal, RefusalError } from './core/refusal.ts';
export type { BlanksCount, BlanksQuery, BlanksSolutions } from './games/blanks/workshop/solve.ts';
export type {
  TargetCount,
  TargetsQuery,
  TilesCount,
  TilesQuery,
  TilesSolutions,
} from './games/tiles/workshop/solve.ts';

const BOARD = { tiles: true, center: true, operators: true, choices: true, maxTiles: true } as const;
const TEMPLATE = { equation: true, choices: true, level: true } as const;

/** Every distinct solution of a board. Throws a `RefusalError` for bad input, or input past a limit. */
export const solveTiles = withOptions(tiles.solveTiles, { ...BOARD, target: true }, ['goal']);
/** As `solveTiles`, without writing the solutions, so with no limit on how many there are. */
export const countTiles = withOptions(tiles.countTiles, { ...BOARD, target: true }, ['goal']);
/** The targets in a range that have a solution. */
export const countTargets = withOptions(tiles.countTargets, { ...BOARD, from: true, to: true }, ['target', 'goal']);
/** Every distinct solution of an equation. Throws a `RefusalError` for a bad puzzle, or one past a limit. */
export const solveBlanks = withOptions(blanks.solveBlanks, TEMPLATE, ['count']);
/** As `solveBlanks`, without the listing, and so without its limit of a million. */
export const countBlanks = withOptions(blanks.countBlanks, TEMPLATE, ['count']);
