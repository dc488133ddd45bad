export {
  type BlanksCount,
  type BlanksQuery,
  type BlanksSolutions,
  countBlanks,
  solveBlanks,
} from './games/blanks/solve.ts';
export {
  countTargets,
  countTiles,
  solveTiles,
  type TargetCount,
  type TargetsQuery,
  type TilesCount,
  type TilesQuery,
  type TilesSolutions,
} from './games/tiles/solve.ts';
export { type Refusal, RefusalError } from './math/refusal.ts';
