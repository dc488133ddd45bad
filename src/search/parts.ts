import { type Shape, shapeOfTerm } from './arrangement.ts';
import type { Derivation } from './derivations.ts';
import type { ChainKind } from './forms.ts';
import { type Address, NONE, type Packed } from './handles.ts';
import type { Item } from './items.ts';
import { partHeap as heap } from './memory.ts';
import { NEGATIVE, POSITIVE, type Sign } from './signs.ts';
import type { Subset } from './subsets.ts';
import type { Value } from './values.ts';

/** All the keys that make one magnitude from one subset of the tiles, as the address of a record. */
export type Part = Address<'part'>;
/** Those of one sign. Zero is positive. */
export type SignedPart = Address<'signed part'>;

/** Something that a part may have: its single terms of one kind, its runs of one kind, or its keys. */
export type List = Packed<'list'>;
export const termsOf = (kind: ChainKind): List => kind;
export const runsOf = (kind: ChainKind): List => 2 + kind;
export const KEYS: List = 4;

/** In place of the first item of a list that has some. An empty list has `NONE`. */
export const UNWRITTEN = 1 as Item;

// A part, which its derivations follow. Only counts.ts fills one in.
/** A double for each sign. */
export const KEY_COUNTS = 0;
export const SUBSET = 4;
export const VALUE = 5;
export const DERIVATIONS_END = 6;
/** The magnitude if it is 0 or 1 and identities are refused, and otherwise 2. */
export const UNIT = 7;
/** For each list and sign, its first item. */
const HEADS = 8;
// For each kind, its entries among the heap's doubles. Those of single terms come first.
export const ENTRIES = 18;
export const TERMS_END = 20;
export const ENTRIES_END = 22;
export const PART_SIZE = 24;

export const withSign = (part: Part, sign: Sign): SignedPart => (part + sign) as SignedPart;
export const opposite = (part: SignedPart): SignedPart => (part ^ NEGATIVE) as SignedPart;
export const signOf = (part: SignedPart): Sign => part & NEGATIVE;
export const unsigned = (part: SignedPart): Part => (part & ~NEGATIVE) as Part;

export const subsetOf = (part: Part): Subset => heap.words[part + SUBSET];
export const valueIn = (part: Part): Value => heap.words[part + VALUE] as Value;
export const firstDerivation = (part: Part): Derivation => (part + PART_SIZE) as Derivation;
export const derivationsEnd = (part: Part): Derivation => heap.words[part + DERIVATIONS_END] as Derivation;

export const keyCount = (part: SignedPart): number => heap.doubles[((unsigned(part) + KEY_COUNTS) >> 1) + signOf(part)];

export const headOf = (part: SignedPart, list: List): Item => heap.words[part + HEADS + 2 * list] as Item;

export const setHead = (part: SignedPart, list: List, head: Item): void => {
  heap.words[part + HEADS + 2 * list] = head;
};

export const has = (part: SignedPart, list: List): boolean => heap.words[part + HEADS + 2 * list] !== NONE;

export const hasEitherSign = (part: Part, list: List): boolean =>
  (heap.words[part + HEADS + 2 * list + POSITIVE] | heap.words[part + HEADS + 2 * list + NEGATIVE]) !== NONE;

export const termShape = (part: SignedPart, kind: ChainKind): Shape => {
  const unit = heap.words[unsigned(part) + UNIT];
  return shapeOfTerm(kind, signOf(part) === POSITIVE ? unit : 0 - unit);
};

/** Where the parts of one search lie. */
export class Parts {
  /** Stands for every part that has no derivation. */
  readonly empty = heap.allocate(PART_SIZE) as Part;

  /** How many words the parts take up. */
  get size(): number {
    return heap.top - this.empty;
  }

  clear(): void {
    heap.truncate(this.empty + PART_SIZE);
  }
}
