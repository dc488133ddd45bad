import { admit, type Filter, newFilter, passes } from '../filter.ts';
import { PRODUCT, SUM } from '../forms.ts';
import { type Subset, sizeOf } from '../subsets.ts';
import type { Runs } from './joiner.ts';
import { BOTTOM, ENTRY_SIZE, hashOf, TOP } from './tally.ts';

/** Whether a magnitude passes a filter of hashes. One that is not wanted may, but one that is always does. */
export const isWanted = (start: number, mask: number, magnitude: number): boolean =>
  passes(start, mask, hashOf(magnitude));

/** What a part must be, sign aside, for some last steps to turn it into the target t: `(a t + b) / (c t + d)`. */
export type Need = readonly [a: number, b: number, c: number, d: number];

/** The needs of every way to finish with at most `room` of the spare tiles, whose runs must be known. */
export function needsOf(runs: readonly Runs[][], spare: Subset, room: number, need: Need = [1, 0, 0, 1]): Need[] {
  const [a, b, c, d] = need;
  const needs = [need];
  for (let used = spare; used !== 0; used = (used - 1) & spare) {
    if (sizeOf(used) > room) continue;
    for (const kind of [SUM, PRODUCT]) {
      const { entries } = runs[used][kind];
      for (let at = 0; at < entries.length; at += ENTRY_SIZE) {
        const [p, q] = [entries[at + TOP], entries[at + BOTTOM]];
        const undone: Need[] =
          kind === SUM
            ? [p, -p].map((signed) => [a * q + c * signed, b * q + d * signed, c * q, d * q])
            : [
                [a * p, b * p, c * q, d * q],
                [a * q, b * q, c * p, d * p],
                [c * p, d * p, a * q, b * q],
              ];
        for (const next of undone) needs.push(...needsOf(runs, spare ^ used, room - sizeOf(used), next));
      }
    }
  }
  return needs;
}

/** A filter, at the top of its heap, for what the needs ask of a part for any of the targets. */
export function wantedFor(needs: readonly Need[], from: number, to: number): Filter {
  const filter = newFilter(needs.length * Math.max(256, to - from));
  for (const need of needs) admitRange(filter, Float64Array.of(...need, from, to));
  return filter;
}

function admitRange({ start, mask }: Filter, [a, b, c, d, from, to]: Float64Array): void {
  for (let target = from; target <= to; target++)
    admit(start, mask, hashOf(Math.abs((a * target + b) / (c * target + d))));
}
