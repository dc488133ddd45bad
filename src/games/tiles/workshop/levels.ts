import type { Range } from '../../../game/workshop.ts';
import { isWithin } from '../../kit/topic.ts';
import type { Board, OperatorSet, TilesLevel } from '../puzzle.ts';
import { usesNewOperator } from '../rules/board.ts';
import type { Solution } from '../rules/check.ts';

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

/** How the tiles and the target differ from the level's. */
export function boardWarnings({ tiles, target }: Board, spec: LevelSpec): string[] {
  const sorted = tiles.toSorted((a, b) => a - b);
  const odd = sorted.findIndex((face, index) => index < spec.faces.length && !isWithin(face, spec.faces[index]));
  return [
    tiles.length !== spec.faces.length && `A board usually has seven tiles, and this one has ${tiles.length}`,
    odd >= 0 && `The tile ${sorted[odd]} stands where this level usually has ${describe(spec.faces[odd])}`,
    !isWithin(target, spec.targets) && `This level’s target is usually ${describe(spec.targets)}`,
    tiles.includes(target) && 'The target is one of the tiles',
  ].filter((warning) => warning !== false);
}

/** How the goal's short solutions differ from the level's. */
export function goalWarnings({ tiles, choices }: Board, goal: readonly Solution[], spec: LevelSpec): string[] {
  const shorter = goal.filter(({ places }) => places.length < spec.maxTiles).length;
  const faceSets = new Set(goal.map(({ places }) => `${places.map((place) => tiles[place]).sort()}`));
  const withNewOperator = goal.filter(({ expression }) => usesNewOperator(expression)).length;
  return [
    !isWithin(goal.length, spec.goalSize) &&
      `This level’s goal usually has ${describe(spec.goalSize)} solutions, and this one has ${goal.length}`,
    shorter < spec.shorter &&
      `This level usually has at least ${spec.shorter} with fewer than ${spec.maxTiles} tiles, and this goal has ${shorter}`,
    faceSets.size * spec.solutionsPerFaceSet < goal.length && 'Many goal solutions use the same tiles',
    spec.operators === 'all' &&
      !choices &&
      withNewOperator * 2 < goal.length &&
      'Fewer than half of the goal’s solutions use mod, √, ^ or !',
  ].filter((warning) => warning !== false);
}

function describe({ from, to }: Range): string {
  return `${from} to ${to}`;
}
