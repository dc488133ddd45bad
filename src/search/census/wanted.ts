import { PRODUCT, SUM } from '../forms.ts';
import { borrowWords } from '../scratch.ts';
import { type Subset, sizeOf } from '../subsets.ts';
import { powerOfTwoAbove } from '../value-set.ts';
import type { Runs } from './joiner.ts';
import { BOTTOM, ENTRY_SIZE, hashOf, TOP } from './tally.ts';

/** A filter with one bit for each low end of a hash. It may pass a magnitude that is not wanted, never the reverse. */
export type Wanted = Int32Array;

export const EVERYTHING: Wanted = Int32Array.of(-1);

export function isWanted(wanted: Wanted, magnitude: number): boolean {
  const hash = hashOf(magnitude);
  return ((wanted[(hash >> 5) & (wanted.length - 1)] >> hash) & 1) === 1;
}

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

export function wantedFor(needs: readonly Need[], from: number, to: number): Wanted {
  const wanted = borrowWords(powerOfTwoAbove(Math.max(2048, (needs.length * (to - from + 1)) / 2)));
  for (const need of needs) mark(wanted, Float64Array.of(...need, from, to));
  return wanted;
}

function mark(wanted: Wanted, [a, b, c, d, from, to]: Float64Array): void {
  for (let target = from; target <= to; target++) {
    const hash = hashOf(Math.abs((a * target + b) / (c * target + d)));
    wanted[(hash >> 5) & (wanted.length - 1)] |= 1 << hash;
  }
}
