import { valueHeap as heap, hitHeap as slots } from '../memory.ts';
import { powerOfTwoAbove } from '../value-set.ts';
import { SAFE } from '../values.ts';

// An entry, in doubles: a magnitude as a fraction that is not reduced, a label, and how many of each sign there are.
// From its label on, it is an entry as signs.ts reads one.
export const TOP = 0;
export const BOTTOM = 1;
export const LABEL = 2;
export const POSITIVES = 3;
export const NEGATIVES = 4;
export const ENTRY_SIZE = 5;

/** Equal fractions divide to the same double, so they have the same hash. Any large, ragged factor would do. */
export const hashOf = (magnitude: number): number => (magnitude * 433_494_437.618_034) | 0;

const EMPTY = 0;
const FIRST_SLOTS = 1024;

/** Adds up counts by magnitude and label. Its entries lie in the heap's doubles, from `start` to `end`. */
export class Tally {
  readonly start = heap.allocate(2 * ENTRY_SIZE) / 2;
  end = this.start;
  /** Open addressing. */
  private readonly firstSlot = slots.allocate(FIRST_SLOTS);
  private mask = FIRST_SLOTS - 1;

  add(top: number, bottom: number, label: number, positive: number, negative: number): void {
    // Only this part is inlined into callers, and doubles that were passed any further would be boxed.
    const { end } = this;
    heap.doubles[end + TOP] = top;
    heap.doubles[end + BOTTOM] = bottom;
    heap.doubles[end + LABEL] = label;
    heap.doubles[end + POSITIVES] = positive;
    heap.doubles[end + NEGATIVES] = negative;
    if (positive + negative > 0) this.file();
  }

  clear(): void {
    this.end = this.start;
    slots.words.fill(EMPTY, this.firstSlot, slots.top);
  }

  /** Keeps the entry at `end`, or adds its counts to its equal. */
  private file(): void {
    const { doubles } = heap;
    const { firstSlot, mask, end } = this;
    const top = doubles[end + TOP];
    const bottom = doubles[end + BOTTOM];
    const label = doubles[end + LABEL];
    let slot = Math.imul(hashOf(top / bottom) + (label | 0), 0x9e3779b1) >>> Math.clz32(mask);
    for (let at = slots.words[firstSlot + slot]; at !== EMPTY; at = slots.words[firstSlot + slot]) {
      const cross = top * doubles[at + BOTTOM];
      const isSame = cross === doubles[at + TOP] * bottom && label === doubles[at + LABEL];
      if (isSame && (cross <= SAFE || areExactlyEqual(at, end))) {
        doubles[at + POSITIVES] += doubles[end + POSITIVES];
        doubles[at + NEGATIVES] += doubles[end + NEGATIVES];
        return;
      }
      slot = (slot + 1) & mask;
    }
    slots.words[firstSlot + slot] = end;
    this.end = end + ENTRY_SIZE;
    if (2 * this.end === heap.top) this.grow();
  }

  /** Makes room for twice the entries, and files them again in more slots. */
  private grow(): void {
    const { start, end } = this;
    heap.allocate(2 * (end - start));
    const size = Math.max(FIRST_SLOTS, powerOfTwoAbove((4 * (end - start)) / ENTRY_SIZE));
    slots.allocate(size - this.mask - 1);
    this.mask = size - 1;
    for (this.clear(); this.end < end; ) this.file();
  }
}

function areExactlyEqual(a: number, b: number): boolean {
  const exact = (index: number): bigint => BigInt(heap.doubles[index]);
  return exact(a + TOP) * exact(b + BOTTOM) === exact(b + TOP) * exact(a + BOTTOM);
}
