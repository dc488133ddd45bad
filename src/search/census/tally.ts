import { asDoubles } from '../heap.ts';
import { borrowWords } from '../scratch.ts';
import { SAFE } from '../values.ts';

// An entry, in doubles: a magnitude as a fraction that is not reduced, a label, and how many of each sign there are.
export const TOP = 0;
export const BOTTOM = 1;
export const LABEL = 2;
export const POSITIVE = 3;
export const NEGATIVE = 4;
export const ENTRY_SIZE = 5;

/** Equal fractions divide to the same double, so they have the same hash. Any large, ragged factor would do. */
export const hashOf = (magnitude: number): number => (magnitude * 433_494_437.618_034) | 0;

export const borrowDoubles = (length: number): Float64Array => asDoubles(borrowWords(2 * length));

const EMPTY = 0;
const FIRST_SLOTS = 256;

/** Adds up counts by magnitude and label. The entries lie from `ENTRY_SIZE` to `end`. */
export class Tally {
  entries = borrowDoubles(ENTRY_SIZE * FIRST_SLOTS);
  end = ENTRY_SIZE;
  /** Open addressing. */
  private slots = borrowWords(2 * FIRST_SLOTS);

  add(top: number, bottom: number, label: number, positive: number, negative: number): void {
    // Only this part is inlined into callers, and doubles that are passed any further would be boxed.
    const { entries, end } = this;
    entries[end + TOP] = top;
    entries[end + BOTTOM] = bottom;
    entries[end + LABEL] = label;
    entries[end + POSITIVE] = positive;
    entries[end + NEGATIVE] = negative;
    if (positive + negative > 0) this.file();
  }

  clear(): void {
    this.end = ENTRY_SIZE;
    this.slots.fill(EMPTY);
  }

  /** Keeps the entry at `end`, or adds its counts to its equal. */
  private file(): void {
    const { entries, slots, end } = this;
    const top = entries[end + TOP];
    const bottom = entries[end + BOTTOM];
    const label = entries[end + LABEL];
    const mask = slots.length - 1;
    let slot = Math.imul(hashOf(top / bottom) + (label | 0), 0x9e3779b1) >>> Math.clz32(mask);
    for (let at = slots[slot]; at !== EMPTY; at = slots[slot]) {
      const cross = top * entries[at + BOTTOM];
      const isSame = cross === entries[at + TOP] * bottom && label === entries[at + LABEL];
      if (isSame && (cross <= SAFE || this.equalsExactly(at))) {
        entries[at + POSITIVE] += entries[end + POSITIVE];
        entries[at + NEGATIVE] += entries[end + NEGATIVE];
        return;
      }
      slot = (slot + 1) & mask;
    }
    slots[slot] = end;
    this.end = end + ENTRY_SIZE;
    if (this.end === entries.length) this.grow();
  }

  private equalsExactly(at: number): boolean {
    const exact = (index: number): bigint => BigInt(this.entries[index]);
    return exact(this.end + TOP) * exact(at + BOTTOM) === exact(at + TOP) * exact(this.end + BOTTOM);
  }

  private grow(): void {
    const { entries, end } = this;
    this.entries = borrowDoubles(4 * entries.length);
    this.entries.set(entries);
    this.slots = borrowWords(4 * this.slots.length);
    for (this.end = ENTRY_SIZE; this.end < end; ) this.file();
  }
}
