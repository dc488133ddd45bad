import { filterHeap as heap } from './memory.ts';
import { powerOfTwoAbove } from './value-set.ts';

/**
 * Passes every code that it has admitted, and few others. A code is a signless residue or a hash. The filter is
 * `mask + 1` words of the heap, and a code sets two bits in one of them. A residue sets one in each half of the word:
 * close values share their second bit, which would otherwise pass for the first bit of a stranger.
 */
export interface Filter {
  readonly start: number;
  readonly mask: number;
}

const TOP_BIT = 1 << 31;

export function filterForEverything(): Filter {
  const start = heap.allocate(2);
  heap.words[start] = -1;
  return { start, mask: 0 };
}

export function newFilter(expectedSize: number): Filter {
  const size = powerOfTwoAbove(expectedSize + 1);
  const start = heap.allocate(size);
  // It is zero already, but a fresh page that is read before it is written costs two faults.
  heap.words.fill(0, start, start + size);
  return { start, mask: size - 1 };
}

// These take a filter's two numbers, which a hot loop keeps in variables of its own.

export const admit = (start: number, mask: number, code: number): void => {
  heap.words[(start + ((code >> 4) & mask)) | 0] |= (TOP_BIT >>> (code | 16)) | (TOP_BIT >>> (code >> 20));
};

export const passes = (start: number, mask: number, code: number): boolean => {
  const word = heap.words[(start + ((code >> 4) & mask)) | 0];
  return ((word << (code | 16)) & (word << (code >> 20))) < 0;
};
