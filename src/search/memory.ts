/**
 * Where searches keep their records. They make too many small ones for objects: with those, most of the time goes to
 * the garbage collector. All searches use the same few blocks, as a stack, and none reads what another left there.
 */
import { BUDGET, overBudget } from './budget.ts';

const FIRST_ADDRESS = 8;
const MEGABYTE = 2 ** 20;

/** Records of 32-bit words, addressed by offset. Its three arrays may be replaced whenever it is asked for room. */
export class Heap {
  words: Int32Array;
  /** The same memory: the double at an even address `a` is `doubles[a / 2]`. */
  doubles: Float64Array;
  bytes: DataView;
  top = FIRST_ADDRESS;
  private readonly usualBytes: number;

  constructor(megabytes: number) {
    this.usualBytes = megabytes * MEGABYTE;
    const buffer = new ArrayBuffer(this.usualBytes);
    this.words = new Int32Array(buffer);
    this.doubles = new Float64Array(buffer);
    this.bytes = new DataView(buffer);
  }

  /** A record, whose size must be even. It is zeroed, as long as only `truncate` has freed any. */
  allocate(size: number): number {
    const record = this.top;
    this.top = record + size;
    if (record + size > this.words.length) this.grow();
    return record;
  }

  /** Frees every record from this address on. */
  truncate(address: number): void {
    if (address === FIRST_ADDRESS && this.bytes.byteLength > this.usualBytes) this.moveTo(this.usualBytes, 0);
    else if (address < this.top) this.words.fill(0, address, this.top);
    this.top = address;
  }

  private grow(): void {
    if (this.top > BUDGET.words) overBudget();
    this.moveTo(8 * Math.min(BUDGET.words / 2, 2 * this.top), this.words.length);
  }

  private moveTo(byteLength: number, wordsKept: number): void {
    const buffer = new ArrayBuffer(byteLength);
    new Int32Array(buffer).set(this.words.subarray(0, wordsKept));
    this.words = new Int32Array(buffer);
    this.doubles = new Float64Array(buffer);
    this.bytes = new DataView(buffer);
  }
}

// V8 compiles the arrays of a constant into the code that uses them, which takes a third off its time, until one of
// them is first replaced. So each is large enough for any ordinary board. Memory that is never touched costs nothing.
export const valueHeap = new Heap(4);
export const partHeap = new Heap(10);
export const filterHeap = new Heap(10);
export const hitHeap = new Heap(4);
export const pendingHeap = new Heap(1);
export const textHeap = new Heap(16);
const looseHeap = new Heap(6);

const HEAPS = [valueHeap, partHeap, filterHeap, hitHeap, pendingHeap, textHeap, looseHeap];

/** Zeroed words in an array of their own. Fresh memory costs a page fault for every 4 kB, so it is the last resort. */
export function borrowWords(length: number): Int32Array {
  const size = (length + 1) & ~1;
  if (looseHeap.top + size > looseHeap.words.length) return new Int32Array(length);
  return new Int32Array(looseHeap.words.buffer, 4 * looseHeap.allocate(size), length);
}

export function borrowDoubles(length: number): Float64Array {
  const { buffer, byteOffset } = borrowWords(2 * length);
  return new Float64Array(buffer, byteOffset, length);
}

/** Frees all that the work allocates or borrows. Until it ends, no search that was opened before it may be used. */
export function withMemory<Result>(work: () => Result): Result {
  const tops = HEAPS.map(({ top }) => top);
  try {
    return work();
  } finally {
    for (let index = 0; index < HEAPS.length; index++) HEAPS[index].truncate(tops[index]);
  }
}
