import { BUDGET, overBudget } from './budget.ts';
import { borrowWords } from './scratch.ts';

const FIRST_ADDRESS = 8;

/**
 * Records of 32-bit words, addressed by offset. A search makes too many small records for objects: with those it
 * spends most of its time in the garbage collector.
 */
export class Heap {
  words: Int32Array;
  /** The same memory: the double at an even address `a` is `doubles[a / 2]`. */
  doubles: Float64Array;
  top = FIRST_ADDRESS;

  constructor() {
    this.words = borrowWords(4096);
    this.doubles = asDoubles(this.words);
  }

  /** A zeroed record. Its size must be even. The two arrays may be replaced, so do not hold them across this call. */
  allocate(size: number): number {
    const record = this.top;
    this.top += size;
    if (this.top > this.words.length) this.grow();
    return record;
  }

  /** Frees every record from this address on. */
  truncate(address = FIRST_ADDRESS): void {
    this.words.fill(0, address, this.top);
    this.top = address;
  }

  private grow(): void {
    if (this.top > BUDGET.words) overBudget();
    const words = borrowWords(Math.min(BUDGET.words, 3 * this.top) & ~1);
    words.set(this.words);
    this.words = words;
    this.doubles = asDoubles(words);
  }
}

export function asDoubles({ buffer, byteOffset, length }: Int32Array): Float64Array {
  return new Float64Array(buffer, byteOffset, length / 2);
}
