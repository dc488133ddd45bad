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
  },
  medium: {
    operators: 'basic',
    faces: faces(7, 2, 15),
    targets: range(30, 150),
    maxTiles: 4,
    goalSize: range(14, 28),
    shorter: 2,
    solutionsPerFaceSet: 2,
  },
  hard: {
    operators: 'basic',
    faces: [...faces(5, 2, 19), ...faces(2, 20, 50)],
    targets: range(100, 999),
    maxTiles: 5,
    goalSize: range(16, 32),
    shorter: 2,
    solutionsPerFaceSet: 2,
  },
  impossible: {
    operators: 'all',
    faces: faces(7, 2, 15),
    targets: range(100, 3000),
    maxTiles: 4,
    goalSize: range(12, 40),
    shorter: 1,
    solutionsPerFaceSet: 3,
  },
};
