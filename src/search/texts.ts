import { infix } from '../math/print.ts';
import { CHAIN_OPERATORS, type Form } from './forms.ts';
import type { Address } from './handles.ts';
import { Heap } from './heap.ts';

/** A piece of text, as the address of a record. */
export type Text = Address<'text'>;

// A text: a chain operator's form and its two operands, one text in brackets, or a length and then that many characters.
const KIND = 0;
const FIRST = 1;
const SECOND = 2;
const TEXT_SIZE = 4;
const BRACKETED = CHAIN_OPERATORS.length;
const LITERAL = BRACKETED + 1;

const codeOf = (character: string): number => character.charCodeAt(0);
const SYMBOLS = Uint16Array.from(CHAIN_OPERATORS, (operator) => codeOf(infix(operator).trim()));
const [SPACE, OPEN, CLOSE, NEWLINE] = [...' ()\n'].map(codeOf);

/** Far more than any solution has: eight faces, their operators and their brackets. */
const MAX_TEXT_LENGTH = 1024;
const characters = new Uint16Array(32 * MAX_TEXT_LENGTH);
const decoder = new TextDecoder('utf-16le');

/** Texts that share their parts. Strings joined with `+` would too, but the garbage collector has to copy those. */
export class Texts {
  private readonly heap = new Heap();

  literal(written: string): Text {
    const text = this.heap.allocate((SECOND + written.length + 1) & ~1) as Text;
    const { words } = this.heap;
    words[text + KIND] = LITERAL;
    words[text + FIRST] = written.length;
    for (let index = 0; index < written.length; index++) words[text + SECOND + index] = written.charCodeAt(index);
    return text;
  }

  joined(left: Text, form: Form, right: Text): Text {
    const text = this.heap.allocate(TEXT_SIZE) as Text;
    const { words } = this.heap;
    words[text + KIND] = form;
    words[text + FIRST] = left;
    words[text + SECOND] = right;
    return text;
  }

  bracketed(inside: Text): Text {
    return this.joined(inside, BRACKETED, inside);
  }

  /** Spells the texts out, many to one call of the decoder. */
  toStrings(texts: readonly Text[]): string[] {
    const strings: string[] = [];
    let end = 0;
    for (let index = 0; index < texts.length; index++) {
      end = spell(this.heap.words, texts[index], end);
      characters[end++] = NEWLINE;
      if (end < characters.length - MAX_TEXT_LENGTH && index < texts.length - 1) continue;
      for (const line of decoder.decode(characters.subarray(0, end - 1)).split('\n')) strings.push(line);
      end = 0;
    }
    return strings;
  }
}

/** Writes a text into `characters`, and returns where it ends. */
function spell(words: Int32Array, text: Text, start: number): number {
  const kind = words[text + KIND];
  const first = words[text + FIRST];
  if (kind === LITERAL) {
    for (let index = 0; index < first; index++) characters[start + index] = words[text + SECOND + index];
    return start + first;
  }
  if (kind === BRACKETED) {
    characters[start] = OPEN;
    const end = spell(words, first as Text, start + 1);
    characters[end] = CLOSE;
    return end + 1;
  }
  const middle = spell(words, first as Text, start);
  characters[middle] = SPACE;
  characters[middle + 1] = SYMBOLS[kind];
  characters[middle + 2] = SPACE;
  return spell(words, words[text + SECOND] as Text, middle + 3);
}
