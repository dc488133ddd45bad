import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';

/** Seeded randomness, the same in Node and in browsers. */
export interface Random {
  /** From 0 up to, but not including, 1. */
  fraction(): number;
  /** A whole number from `from` to `to`, both included. */
  between(from: number, to: number): number;
  pick<Item>(items: readonly Item[]): Item;
  shuffled<Item>(items: readonly Item[]): Item[];
}

/** A hash of the seed and a counter, so that published puzzles tell nothing about the seed or the puzzles to come. */
export function seededRandom(seed: string): Random {
  let blocks = 0;
  let block = new DataView(new ArrayBuffer(0));
  let offset = 0;

  const fraction = (): number => {
    if (offset === block.byteLength) {
      block = new DataView(sha256(utf8ToBytes(`${blocks++}:${seed}`)).buffer as ArrayBuffer);
      offset = 0;
    }
    offset += 4;
    return block.getUint32(offset - 4) / 2 ** 32;
  };
  const between = (from: number, to: number): number => from + Math.floor(fraction() * (to - from + 1));

  return {
    fraction,
    between,
    pick: (items) => items[between(0, items.length - 1)],
    shuffled: (items) =>
      items
        .map((item) => ({ item, rank: fraction() }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ item }) => item),
  };
}
