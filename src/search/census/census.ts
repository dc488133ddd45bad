import { mostNeutrals } from '../arrangement.ts';
import { filterForEverything } from '../filter.ts';
import { KINDS } from '../forms.ts';
import { borrowDoubles, filterHeap, withMemory } from '../memory.ts';
import type { Scope } from '../search.ts';
import { backOf, frontOf, lastPlace, Subsets } from '../subsets.ts';
import { SAFE } from '../values.ts';
import { Joiner, type Runs } from './joiner.ts';
import { needsOf, wantedFor } from './wanted.ts';

/** A larger subset keeps only the magnitudes that can still lead to a target, if it leaves room for few more tiles. */
const MIN_TILES_KEPT_WHOLE = 4;
const MAX_ROOM = 2;
/** The subsets of the last few sizes take nearly all the time, and each size about as much. */
const SLOW_SIZES = 3;
/** What a census keeps grows with its range, so a longer one is taken in stretches. */
export const MAX_TARGETS_AT_ONCE = 4000;

/** A census knows only signed `+ − × ÷` with no identity, and needs every numerator and denominator to be exact in a double. */
export function canTakeCensus(scope: Scope, from: number, to: number): boolean {
  const { tiles, operators, maxTiles, steps = 'signed', identities, twinsAlike } = scope;
  if (operators !== 'basic' || steps !== 'signed' || identities || twinsAlike) return false;
  const heights = tiles.map((face) => face + 1).sort((a, b) => b - a);
  const heightOf = (count: number): number => heights.slice(0, count).reduce((product, height) => product * height);
  const farthest = Math.max(-from, to);
  return heightOf(maxTiles) <= SAFE && (farthest + 1) * heightOf(MAX_ROOM) <= SAFE;
}

/** For each target from `from` to `to`, how many keys use 1, 2, … tiles. It works forward, over values with counts. */
export function takeCensus(
  { tiles, center, maxTiles }: Scope,
  from: number,
  to: number,
  onShareDone: (share: number) => void,
): number[][] {
  return withMemory(() => {
    const subsets = new Subsets(tiles, false);
    const alike = new Subsets(tiles, true);
    const needed = center == null ? 0 : 1 << tiles.indexOf(center);
    const keptWhole = Math.max(MIN_TILES_KEPT_WHOLE, maxTiles - MAX_ROOM - 1);
    const joiner = new Joiner();
    const everything = filterForEverything();
    const firstFilter = filterHeap.top;
    const runs = new Array<Runs[]>(1 << tiles.length);
    const bySize: Float64Array[] = [];

    for (let size = 1; size <= maxTiles; size++) {
      const counts = borrowDoubles(to - from + 1);
      bySize.push(counts);
      // Subsets with the same faces have the same counts, so one is worked out for them all.
      for (const [index, subset] of alike.ofSize(size).entries()) {
        onShareDone(Math.max(0, size - maxTiles + SLOW_SIZES - 1 + index / alike.ofSize(size).length) / SLOW_SIZES);
        const sharers = subsets.ofSize(size).filter((other) => alike.standInFor(other) === subset);
        const counted = sharers.filter((sharer) => (sharer & needed) === needed).length;
        if (size === maxTiles && counted === 0) continue;
        const spare = (runs.length - 1) ^ subset;
        const room = maxTiles - size;
        filterHeap.truncate(firstFilter);
        const wanted = size <= keptWhole ? everything : wantedFor(needsOf(runs, spare, room), from, to);
        joiner.start(wanted, mostNeutrals(tiles, spare, room));
        if (size === 1) joiner.addTile(tiles[lastPlace(subset)]);
        for (const cut of subsets.cutsOf(subset)) {
          for (const kind of KINDS) joiner.join(kind, runs[frontOf(cut)][kind], runs[backOf(cut)][kind]);
        }
        joiner.finish();
        joiner.countTargets(from, counts, counted);
        const made = size < maxTiles ? KINDS.map((kind) => joiner.runs(kind)) : [];
        for (const sharer of sharers) runs[sharer] = made;
      }
    }
    onShareDone(1);
    return Array.from(bySize[0], (_, at) => bySize.map((counts) => counts[at]));
  });
}
