import { textHeap as heap } from './memory.ts';
import { CHARACTER, decode, MAX_TEXT_BYTES, sizeOf, type Text } from './texts.ts';

/** Strings are cut from blocks of about this size. Smaller ones would be copied again by the garbage collector. */
const BLOCK_BYTES = 6_000_000;
/** Whole blocks of lines are best while they stay in the processor's cache. */
const LINES_BYTES = 60_000;
const USUAL_TEXT_BYTES = 80;
const LINE_BREAK = '\n'.charCodeAt(0);

const textAfter = (text: Text): Text => (text + CHARACTER + sizeOf(text)) as Text;

/** Turns texts into strings. They are written end to end, and decoded a block at a time. */
export class Listing {
  /** Where the next text is to be written. */
  next: Text;
  private readonly start: Text;
  private readonly limit: number;
  private readonly asLines: boolean;
  private strings: string[];
  private count = 0;

  /** With `asLines`, each string has many texts, a line each. */
  constructor(expectedCount: number, asLines = false) {
    this.asLines = asLines;
    const room = Math.min(asLines ? LINES_BYTES : BLOCK_BYTES, USUAL_TEXT_BYTES * expectedCount);
    this.start = (heap.allocate((room + MAX_TEXT_BYTES) / 4) << 2) as Text;
    this.next = this.start;
    this.limit = this.start + room;
    this.strings = new Array(asLines ? 0 : expectedCount);
  }

  /** Keeps the text at `next`. */
  keep(end: number): void {
    this.next = end as Text;
    if (end > this.limit) this.cut();
  }

  /** The strings of all the texts since it was last called. */
  take(): string[] {
    this.cut();
    const { strings } = this;
    strings.length = this.count;
    this.strings = [];
    this.count = 0;
    return strings;
  }

  private cut(): void {
    const { start, next } = this;
    if (next === start) return;
    this.next = start;
    if (this.asLines) this.strings[this.count++] = linesOf(start, next);
    else this.count = sliceInto(this.strings, this.count, start, next);
  }
}

/** Each text's size gives way to a line break. */
function linesOf(start: Text, end: number): string {
  for (let text = start; text < end; ) {
    const next = textAfter(text);
    heap.bytes.setUint16(text, LINE_BREAK, true);
    text = next;
  }
  return decode(start + CHARACTER, end);
}

/** Returns the index after the last string. */
function sliceInto(strings: string[], index: number, start: Text, end: number): number {
  const block = decode(start, end);
  let count = index;
  for (let text = start; text < end; text = textAfter(text))
    strings[count++] = block.slice((text + CHARACTER - start) >> 1, (textAfter(text) - start) >> 1);
  return count;
}
