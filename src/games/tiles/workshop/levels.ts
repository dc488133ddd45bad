import type { GradeLimits } from '../../../game/rating.ts';
import type { Range } from '../../../game/workshop.ts';
import type { OperatorSet, TilesLevel } from '../puzzle.ts';

/** What a generated puzzle of one level is like. */
export interface LevelSpec {
  readonly operators: OperatorSet;
  /** The range of each of the seven faces, smallest first. */
  readonly faces: readonly Range[];
  readonly targets: Range;
  readonly maxTiles: number;
  readonly goalSize: Range;
  /** How many goal solutions, at least, use fewer than `maxTiles` tiles. */
  readonly shorter: number;
  /** At least one different set of faces for this many solutions. */
  readonly solutionsPerFaceSet: number;
  /** How many of the easiest ideas complete it. */
  readonly ideasToComplete: Range;
  /** No two levels overlap. */
  readonly difficulty: Range;
  /** From `scripts/grade-limits.ts`. */
  readonly gradeLimits: GradeLimits;
}

const range = (from: number, to: number): Range => ({ from, to });
const faces = (count: number, from: number, to: number): Range[] => Array(count).fill(range(from, to));

export const LEVELS: Readonly<Record<TilesLevel, LevelSpec>> = {
  easy: {
    operators: 'basic',
    faces: faces(7, 2, 12),
    targets: range(10, 60),
    maxTiles: 3,
    goalSize: range(6, 12),
    shorter: 1,
    solutionsPerFaceSet: 2,
    ideasToComplete: range(3, 5),
    difficulty: range(1, 2.9),
    gradeLimits: [2.2, 2.3, 2.4, 2.5, 2.6],
  },
  medium: {
    operators: 'basic',
    faces: faces(7, 2, 15),
    targets: range(30, 150),
    maxTiles: 4,
    goalSize: range(12, 24),
    shorter: 2,
    solutionsPerFaceSet: 2,
    ideasToComplete: range(3, 5),
    difficulty: range(3, 5.4),
    gradeLimits: [3.6, 3.8, 3.9, 4.1, 4.3],
  },
  hard: {
    operators: 'basic',
    faces: [...faces(5, 2, 19), ...faces(2, 20, 50)],
    targets: range(100, 600),
    maxTiles: 5,
    goalSize: range(12, 22),
    shorter: 2,
    solutionsPerFaceSet: 2,
    ideasToComplete: range(2, 4),
    difficulty: range(5.5, 7.6),
    gradeLimits: [6.6, 6.9, 7.1, 7.4, 7.5],
  },
  impossible: {
    operators: 'all',
    faces: [...faces(5, 2, 15), ...faces(2, 13, 30)],
    targets: range(250, 999),
    maxTiles: 4,
    goalSize: range(8, 20),
    shorter: 0,
    solutionsPerFaceSet: 3,
    ideasToComplete: range(2, 4),
    difficulty: range(7.7, 10),
    gradeLimits: [8, 8.2, 8.4, 8.7, 8.9],
  },
};
