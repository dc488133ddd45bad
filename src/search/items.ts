import type { Shape } from './arrangement.ts';
import { type Address, NONE, type Packed } from './handles.ts';
import { textHeap as heap } from './memory.ts';
import type { SignedPart } from './parts.ts';
import { MAX_TEXT_BYTES, type Text } from './texts.ts';

/** A key, or a run written left to right, as the address of a record that its text follows. */
export type Item = Address<'item'>;

/** An item's binding, the two bits below, and its shape. */
export type Traits = Packed<'traits'>;
const BINDING_BITS = 7;
/** The text of the run has an identity. */
export const FLAWED: Traits = 8;
/** Its value is neutral, so it makes an identity beside `+` or `×`. */
export const NEUTRAL: Traits = 16;
const SHAPE_SHIFT = 5;

export const traitsOfShape = (shape: Shape): Traits => shape << SHAPE_SHIFT;

const NEXT = 0;
const TRAITS = 1;
/** A run without its last term, or `NONE` for a single term. */
const REST = 2;
/** A single term is its own last, and has its part in this place. */
const LAST = 3;
const ITEM_SIZE = 4;

/** Its text must then be written and kept. */
export const newItem = (next: Item, traits: Traits, rest: Item, last: Item | SignedPart): Item => {
  const item = heap.allocate(ITEM_SIZE + MAX_TEXT_BYTES / 4) as Item;
  heap.words[item + NEXT] = next;
  heap.words[item + TRAITS] = traits;
  heap.words[item + REST] = rest;
  heap.words[item + LAST] = last;
  return item;
};

export const after = (item: Item): Item => heap.words[item + NEXT] as Item;
export const textOf = (item: Item): Text => ((item + ITEM_SIZE) << 2) as Text;
export const traitsOf = (item: Item): Traits => heap.words[item + TRAITS];
export const bindingOf = (item: Item): number => traitsOf(item) & BINDING_BITS;
export const shapeOf = (run: Item): Shape => traitsOf(run) >> SHAPE_SHIFT;
export const restOf = (run: Item): Item => heap.words[run + REST] as Item;
export const lastOf = (run: Item): Item => (restOf(run) === NONE ? run : (heap.words[run + LAST] as Item));
export const partOf = (term: Item): SignedPart => heap.words[term + LAST] as SignedPart;
