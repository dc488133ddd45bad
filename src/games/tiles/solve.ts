import { orThrow, RefusalError, refuse } from '../../math/refusal.ts';
import { rangeFault } from '../../search/limits.ts';
import { type Scope, Search } from '../../search/search.ts';
import { sum } from '../lists.ts';
import { grouped } from '../wording.ts';
import { boardFault, mostTiles } from './board.ts';
import type { OperatorSet } from './puzzle.ts';

const MAX_LISTED = 1_000_000;

export interface TilesQuery {
  readonly tiles: readonly number[];
  readonly target: number;
  /** The face of a tile that every solution must use. */
  readonly center?: number | null;
  /** `basic` unless given. */
  readonly operators?: OperatorSet;
  /** At most the number of tiles, and at most 5 with all operators. */
  readonly maxTiles?: number;
}

export interface TilesCount {
  readonly total: number;
  /** The most tiles that a solution was allowed. */
  readonly maxTiles: number;
  /** How many solutions use 1, 2, … `maxTiles` tiles. */
  readonly byTiles: number[];
}

export interface TilesSolutions extends TilesCount {
  /** Shortest first. */
  readonly solutions: string[];
}

export interface TargetsQuery extends Omit<TilesQuery, 'target'> {
  readonly from: number;
  readonly to: number;
}

export interface TargetCount {
  readonly target: number;
  readonly total: number;
  readonly byTiles: number[];
}

/** Every distinct solution of a board. Throws a `RefusalError` for bad input, or input past a limit. */
export function solveTiles(query: TilesQuery): TilesSolutions {
  return Search.open(scopeOf(query), (search) => {
    const count = summarize(search.count(query.target));
    if (count.total > MAX_LISTED) {
      const total = grouped(count.total);
      throw new RefusalError(
        refuse(
          'limit',
          `There are ${total} solutions, and a listing holds at most a million. Use --count, or --max-tiles`,
        ),
      );
    }
    return { ...count, solutions: search.list(query.target) };
  });
}

/** As `solveTiles`, without writing the solutions, so with no limit on how many there are. */
export function countTiles(query: TilesQuery): TilesCount {
  return Search.open(scopeOf(query), (search) => summarize(search.count(query.target)));
}

/** The targets in a range that have a solution. */
export function countTargets(query: TargetsQuery, onProgress?: (done: number, total: number) => void): TargetCount[] {
  const { from, to } = query;
  const [scope] = [from, to].map((target) => scopeOf({ ...query, target }));
  const targetCount = to - from + 1;
  orThrow(rangeFault(from, to));
  return Search.open({ ...scope, targetCount }, (search) => {
    const rows: TargetCount[] = [];
    for (let target = from; target <= to; target++) {
      const { total, byTiles } = summarize(search.count(target));
      if (total > 0) rows.push({ target, total, byTiles });
      onProgress?.(target - from + 1, targetCount);
    }
    return rows;
  });
}

function scopeOf({
  tiles,
  target,
  center,
  operators = 'basic',
  maxTiles = Number.POSITIVE_INFINITY,
}: TilesQuery): Scope {
  orThrow(boardFault({ tiles, target, center, operators }));
  if (!(maxTiles >= 1 && Math.floor(maxTiles) === maxTiles)) {
    throw new RefusalError(refuse('board', `maxTiles must be a whole number from 1 up, not ${maxTiles}`));
  }
  return { tiles, center, operators, maxTiles: Math.min(maxTiles, mostTiles({ tiles, operators })) };
}

function summarize(byTiles: number[]): TilesCount {
  return { total: sum(byTiles), maxTiles: byTiles.length, byTiles };
}
