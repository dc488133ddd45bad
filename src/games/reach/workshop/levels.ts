import type { GradeLimits } from '../../../game/rating.ts';
import type { Range } from '../../../game/workshop.ts';
import type { ReachLevel } from '../puzzle.ts';
import { USUAL_TARGETS } from './solve.ts';

export interface LevelSpec {
  readonly tileCount: number;
  /** What the tiles are dealt from. */
  readonly pack: readonly number[];
  readonly targets: Range;
  /** A generated puzzle has no solution with fewer tiles. */
  readonly fewestTiles: number;
  /** A generated puzzle takes some thought, and about two minutes at most. */
  readonly difficulty: Range;
  /** From `scripts/grade-limits.ts`. */
  readonly gradeLimits: GradeLimits;
}

export const LARGE_TILES = [100, 75, 50, 25];

function copies(count: number, highest: number): number[] {
  return Array.from({ length: count * highest }, (_, index) => 1 + (index % highest));
}

export const LEVELS: Readonly<Record<ReachLevel, LevelSpec>> = {
  six: {
    tileCount: 6,
    pack: [...LARGE_TILES, ...copies(2, 10)],
    targets: USUAL_TARGETS,
    fewestTiles: 4,
    difficulty: { from: 4, to: 7 },
    gradeLimits: [4.6, 5.1, 5.4, 6.3, 6.7],
  },
  four: {
    tileCount: 4,
    pack: copies(4, 13),
    targets: { from: 24, to: 24 },
    fewestTiles: 4,
    difficulty: { from: 2.5, to: 10 },
    gradeLimits: [2.8, 3, 3.2, 3.6, 4.1],
  },
};
