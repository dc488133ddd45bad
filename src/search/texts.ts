import { infix } from '../math/print.ts';
import { CHAIN_OPERATORS, type Form } from './forms.ts';
import type { Address } from './handles.ts';
import { textHeap as heap } from './memory.ts';

/**
 * A piece of text, as the offset in bytes of a record: its size in bytes, and then its characters, all in 16 bits.
 * Strings joined with `+` would spend their time in the garbage collector.
 */
export type Text = Address<'text'>;

export const CHARACTER = 2;
/** Far more than any solution has: eight faces, their operators and their brackets. */
export const MAX_TEXT_BYTES = 2048;

const codeOf = (character: string): number => character.charCodeAt(0);
const [SPACE, OPEN, CLOSE] = [...' ()'].map(codeOf);
/** A space and then the operator's sign, in one word. */
const SIGNS = Int32Array.from(CHAIN_OPERATORS, (operator) => SPACE | (codeOf(infix(operator).trim()) << 16));
const decoder = new TextDecoder('utf-16le');

export const sizeOf = (text: Text): number => heap.bytes.getUint16(text, true);

/** Takes room for any text. */
const newText = (): Text => (heap.allocate(MAX_TEXT_BYTES / 4) << 2) as Text;

/** Keeps the last text of the heap, and gives back the room after its end. */
export const keep = (end: number): void => {
  heap.top = (end + 3) >> 2;
};

export function decode(start: number, end: number): string {
  return decoder.decode(new Uint8Array(heap.bytes.buffer, start, end - start));
}

export const stringOf = (text: Text): string => decode(text + CHARACTER, text + CHARACTER + sizeOf(text));

// These two write a text, and return where it ends.

export function writeLiteral(text: Text, written: string): number {
  for (let index = 0; index < written.length; index++)
    heap.bytes.setUint16(text + CHARACTER * (index + 1), written.charCodeAt(index), true);
  return close(text, text + CHARACTER * (written.length + 1), false);
}

export const writeJoined = (text: Text, left: Text, form: Form, right: Text, inBrackets: boolean): number => {
  const middle = copy(left, text + (inBrackets ? 2 * CHARACTER : CHARACTER));
  heap.bytes.setInt32(middle, SIGNS[form], true);
  heap.bytes.setUint16(middle + 2 * CHARACTER, SPACE, true);
  return close(text, copy(right, middle + 3 * CHARACTER), inBrackets);
};

export function joined(left: Text, form: Form, right: Text): Text {
  const text = newText();
  keep(writeJoined(text, left, form, right, false));
  return text;
}

export function bracketed(original: Text): Text {
  const text = newText();
  keep(close(text, copy(original, text + 2 * CHARACTER), true));
  return text;
}

const close = (text: Text, end: number, inBrackets: boolean): number => {
  if (inBrackets) {
    heap.bytes.setUint16(text + CHARACTER, OPEN, true);
    heap.bytes.setUint16(end, CLOSE, true);
  }
  const size = end - text - (inBrackets ? 0 : CHARACTER);
  heap.bytes.setUint16(text, size, true);
  return text + CHARACTER + size;
};

/**
 * Copies a text's characters and returns where they end. They go four at a time as doubles, since no sign that is used
 * has the bits of a NaN. Up to eleven more follow them, and whatever comes next writes over those.
 */
const copy = (text: Text, to: number): number => {
  const { bytes } = heap;
  const size = sizeOf(text);
  const from = text + CHARACTER;
  for (let done = 0; done < size; done += 24) {
    bytes.setFloat64(to + done, bytes.getFloat64(from + done, true), true);
    bytes.setFloat64(to + done + 8, bytes.getFloat64(from + done + 8, true), true);
    bytes.setFloat64(to + done + 16, bytes.getFloat64(from + done + 16, true), true);
  }
  return to + size;
};
