import { canTakeCensus, MAX_TARGETS_AT_ONCE, takeCensus } from './census/census.ts';
import { type Scope, Search } from './search.ts';

type Progress = (done: number, total: number) => void;

/** Fewer targets than this are found sooner one by one. */
const TARGETS_WORTH_A_CENSUS = 20;

/** For each target from `from` to `to`, how many keys use 1, 2, … tiles. */
export function countRange(scope: Scope, from: number, to: number, onProgress: Progress = () => {}): number[][] {
  const total = to - from + 1;
  if (total < TARGETS_WORTH_A_CENSUS || !canTakeCensus(scope, from, to)) {
    return countEach(scope, from, to, (search, target) => search.count(target), onProgress);
  }
  const rows: number[][] = [];
  for (let first = from; first <= to; first += MAX_TARGETS_AT_ONCE) {
    const last = Math.min(to, first + MAX_TARGETS_AT_ONCE - 1);
    let done = rows.length;
    // The targets are all done at once, so progress is the share of the work, in targets.
    const advance = (share: number): void => {
      while (done < rows.length + Math.floor(share * (last - first + 1))) onProgress(++done, total);
    };
    rows.push(...takeCensus(scope, first, last, advance));
  }
  return rows;
}

/** The same from one search, which is asked for each target in turn. */
export function countEach(
  scope: Scope,
  from: number,
  to: number,
  count: (search: Search, target: number) => number[],
  onProgress: Progress = () => {},
): number[][] {
  const total = to - from + 1;
  return Search.open({ ...scope, targetCount: total }, (search) =>
    Array.from({ length: total }, (_, index) => {
      const row = count(search, from + index);
      onProgress(index + 1, total);
      return row;
    }),
  );
}
