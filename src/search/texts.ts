import { infix } from '../math/print.ts';
import { CHAIN_OPERATORS, type Form } from './forms.ts';
import type { Address } from './handles.ts';
import { Heap } from './heap.ts';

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

/** Texts laid end to end. Strings joined with `+` would spend their time in the garbage collector. */
export class Texts {
  private readonly heap = new Heap();
  private bytes = new DataView(new ArrayBuffer(0));
  /** A new text must start before this, or else the heap has to grow. */
  private limit = 0;
  /** Where the next text will start. Setting it back frees those after it. */
  end: number = 4 * CHARACTER;

  literal(written: string): Text {
    if (this.end >= this.limit) this.grow();
    const { bytes, end } = this;
    for (let index = 0; index < written.length; index++)
      bytes.setUint16(end + CHARACTER * (index + 1), written.charCodeAt(index), true);
    return this.close(end + CHARACTER * (written.length + 1));
  }

  joined(left: Text, form: Form, right: Text, inBrackets: boolean): Text {
    if (this.end >= this.limit) this.grow();
    const { bytes } = this;
    const start = this.end + CHARACTER;
    bytes.setUint16(start, OPEN, true);
    const middle = copy(bytes, left, inBrackets ? start + CHARACTER : start);
    bytes.setInt32(middle, SIGNS[form], true);
    bytes.setUint16(middle + 2 * CHARACTER, SPACE, true);
    const end = copy(bytes, right, middle + 3 * CHARACTER);
    bytes.setUint16(end, CLOSE, true);
    return this.close(inBrackets ? end + CHARACTER : end);
  }

  /** A new text with the same characters. */
  repeated(text: Text, inBrackets: boolean): Text {
    if (this.end >= this.limit) this.grow();
    const { bytes } = this;
    const start = this.end + CHARACTER;
    bytes.setUint16(start, OPEN, true);
    const end = copy(bytes, text, inBrackets ? start + CHARACTER : start);
    bytes.setUint16(end, CLOSE, true);
    return this.close(inBrackets ? end + CHARACTER : end);
  }

  /** All from one text to a later one as a single string, of which `slice` cuts out any text between. */
  decode(first: Text, last: Text): string {
    const { buffer, byteOffset } = this.bytes;
    const size = last + CHARACTER + this.bytes.getUint16(last, true) - first;
    return decoder.decode(new Uint8Array(buffer, byteOffset + first, size));
  }

  slice(decoded: string, first: Text, text: Text): string {
    const start = text + CHARACTER - first;
    return decoded.slice(start >> 1, (start + this.bytes.getUint16(text, true)) >> 1);
  }

  private close(end: number): Text {
    const text = this.end as Text;
    this.bytes.setUint16(text, end - text - CHARACTER, true);
    this.end = end;
    return text;
  }

  private grow(): void {
    const { heap } = this;
    heap.allocate(heap.words.length + 2 - heap.top);
    const { buffer, byteOffset, byteLength } = heap.words;
    this.bytes = new DataView(buffer as ArrayBuffer, byteOffset, byteLength);
    this.limit = byteLength - MAX_TEXT_BYTES;
  }
}

/**
 * Copies a text's characters and returns where they end. They go four at a time as doubles, since no sign that is used
 * has the bits of a NaN. Up to eleven more follow them, and whatever comes next writes over those.
 */
function copy(bytes: DataView, text: Text, to: number): number {
  const size = bytes.getUint16(text, true);
  const from = text + CHARACTER;
  for (let done = 0; done < size; done += 24) {
    bytes.setFloat64(to + done, bytes.getFloat64(from + done, true), true);
    bytes.setFloat64(to + done + 8, bytes.getFloat64(from + done + 8, true), true);
    bytes.setFloat64(to + done + 16, bytes.getFloat64(from + done + 16, true), true);
  }
  return to + size;
}
