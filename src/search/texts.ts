import { infix } from '../math/print.ts';
import { CHAIN_OPERATORS, type Form } from './forms.ts';
import type { Address } from './handles.ts';
import { textHeap as heap } from './memory.ts';

/** A piece of text, as the offset in bytes of a record: its size in bytes, and then its characters, all in 16 bits. */
export type Text = Address<'text'>;

const CHARACTER = 2;
/** Far more than any solution has: eight faces, their operators and their brackets. */
const MAX_TEXT_BYTES = 2048;

const codeOf = (character: string): number => character.charCodeAt(0);
const [SPACE, OPEN, CLOSE] = [...' ()'].map(codeOf);
/** A space and then the operator's sign, in one word. */
const SIGNS = Int32Array.from(CHAIN_OPERATORS, (operator) => SPACE | (codeOf(infix(operator).trim()) << 16));
const decoder = new TextDecoder('utf-16le');

// Texts lie end to end. Strings joined with `+` would spend their time in the garbage collector.

export function literal(written: string): Text {
  const text = open();
  for (let index = 0; index < written.length; index++)
    heap.bytes.setUint16(text + CHARACTER * (index + 1), written.charCodeAt(index), true);
  return close(text, text + CHARACTER * (written.length + 1), false);
}

export function joined(left: Text, form: Form, right: Text, inBrackets: boolean): Text {
  const text = open();
  const middle = copy(left, text + (inBrackets ? 2 * CHARACTER : CHARACTER));
  heap.bytes.setInt32(middle, SIGNS[form], true);
  heap.bytes.setUint16(middle + 2 * CHARACTER, SPACE, true);
  return close(text, copy(right, middle + 3 * CHARACTER), inBrackets);
}

/** A new text with the same characters. */
export function repeated(original: Text, inBrackets: boolean): Text {
  const text = open();
  return close(text, copy(original, text + (inBrackets ? 2 * CHARACTER : CHARACTER)), inBrackets);
}

/** All from one text to a later one as a single string, out of which `slice` cuts any text between. */
export function decode(first: Text, last: Text): string {
  return decoder.decode(new Uint8Array(heap.bytes.buffer, first, last + CHARACTER + sizeOf(last) - first));
}

export function slice(decoded: string, first: Text, text: Text): string {
  const start = text + CHARACTER - first;
  return decoded.slice(start >> 1, (start + sizeOf(text)) >> 1);
}

const sizeOf = (text: Text): number => heap.bytes.getUint16(text, true);

/** Takes room for any text, and `close` gives back what was not needed. */
const open = (): Text => (heap.allocate(MAX_TEXT_BYTES / 4) << 2) as Text;

const close = (text: Text, end: number, inBrackets: boolean): Text => {
  if (inBrackets) {
    heap.bytes.setUint16(text + CHARACTER, OPEN, true);
    heap.bytes.setUint16(end, CLOSE, true);
  }
  const size = end - text - (inBrackets ? 0 : CHARACTER);
  heap.bytes.setUint16(text, size, true);
  heap.top = (text + size + CHARACTER + 3) >> 2;
  return text;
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
