import { BUDGET, overBudget } from './budget.ts';

/** The address of no record. */
export const NONE = 0;

/**
 * Records of 32-bit words, addressed by offset. A search makes too many small records for objects: with those it
 * spends most of its time in the garbage collector.
 */
export class Heap {
  words = new Int32Array(4096);
  /** The same memory, for counts: the one at an even address `a` is `counts[a / 2]`. */
  counts = new Float64Array(this.words.buffer);
  top = 2;

  /** A zeroed record. Its size must be even. The two arrays may be replaced, so do not hold them across this call. */
  allocate(size: number): number {
    const record = this.top;
    this.top += size;
    while (this.top > this.words.length) this.grow();
    return record;
  }

  clear(): void {
    this.words.fill(0, 0, this.top);
    this.top = 2;
  }

  private grow(): void {
    if (this.words.length >= BUDGET.words) overBudget();
    const words = new Int32Array(this.words.length * 4);
    words.set(this.words);
    this.words = words;
    this.counts = new Float64Array(words.buffer);
  }
}
