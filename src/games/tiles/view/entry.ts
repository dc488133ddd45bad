import { isRefusal, type Span } from '../../../core/refusal.ts';
import { OPERATORS } from '../../../math/operators.ts';
import { MAX_CHARACTERS } from '../../../math/parse.ts';
import { type Token, tokenize } from '../../../math/tokenize.ts';

/** The expression being written, with what it was before each edit. */
export interface Entry {
  readonly text: string;
  readonly caret: number;
  readonly before?: Entry;
}

/** One number, operator or bracket of an entry, or a character that is none of these. */
export interface Piece extends Span {
  readonly kind: Token['kind'] | 'unreadable';
  readonly shown: string;
  /** A twin's letter. */
  readonly mark?: string;
}

export const EMPTY_ENTRY: Entry = { text: '', caret: 0 };

/** What a dead `^` makes of the key that follows it. */
const RAISED = /[⁰¹²³⁴-⁹⁻⁽]+/g;

/** Unlike the parser, this reads on past a character that makes no sense, such as the start of `sqrt`. */
export function piecesOf(text: string): Piece[] {
  const tokens = tokenize(text);
  if (!isRefusal(tokens)) return tokens.slice(0, -1).map((token) => pieceOf(token, text));
  const { start, end } = tokens.span as Span;
  return [
    ...piecesOf(text.slice(0, start)),
    { kind: 'unreadable', shown: text.slice(start, end), start, end },
    ...piecesOf(' '.repeat(end) + text.slice(end)),
  ];
}

function pieceOf(token: Token, text: string): Piece {
  const { kind, start, end } = token;
  if (token.kind === 'numeral') {
    const shown = token.places ? text.slice(start, end) : `${token.value}`;
    return { kind, start, end, shown, mark: token.places ? undefined : token.mark };
  }
  const shown = kind in OPERATORS ? OPERATORS[kind as keyof typeof OPERATORS].symbol : text.slice(start, end);
  return { kind, start, end, shown };
}

function replace(entry: Entry, { start, end }: Span, written: string): Entry {
  // One character past the limit is kept, so that the rules refuse the entry and nothing is cut short unnoticed.
  const text = (entry.text.slice(0, start) + written + entry.text.slice(end)).slice(0, MAX_CHARACTERS + 1);
  return text === entry.text ? entry : { text, caret: Math.min(start + written.length, text.length), before: entry };
}

/** Leaves a space where two numbers would otherwise run together. */
function remove(entry: Entry, span: Span): Entry {
  const neighbors = entry.text.charAt(span.start - 1) + entry.text.charAt(span.end);
  return replace(entry, span, /\p{Nd}{2}/u.test(neighbors) ? ' ' : '');
}

function atCaret({ caret }: Entry): Span {
  return { start: caret, end: caret };
}

export function type(entry: Entry, typed: string): Entry {
  const written = typed.replace(RAISED, (raised) => `^${raised.normalize('NFKC')}`).replace(/\s+/g, ' ');
  // Some systems write two carets for a dead key that is pressed twice.
  const isSecondCaret = written.startsWith('^') && entry.text[entry.caret - 1] === '^';
  return replace(entry, atCaret(entry), written.slice(isSecondCaret ? 1 : 0).replace('^^', '^'));
}

/** Adds a whole tile or operator, spaced so that it never runs into its neighbors. */
export function place(entry: Entry, symbol: string): Entry {
  const isSpaced = entry.caret === 0 || entry.text[entry.caret - 1] === ' ';
  return replace(entry, atCaret(entry), `${isSpaced ? '' : ' '}${symbol} `);
}

/** Deletes the piece before the caret; of a number that is still being typed, only the last character. */
export function deleteBackward(entry: Entry): Entry {
  const { text, caret } = entry;
  const piece = piecesOf(text).findLast(({ start }) => start < caret);
  if (!piece) return entry;
  const isBeingTyped = piece.kind === 'numeral' && piece.end >= caret;
  return remove(entry, { start: isBeingTyped ? caret - 1 : piece.start, end: caret });
}

export function deleteForward(entry: Entry): Entry {
  const piece = piecesOf(entry.text).find(({ end }) => end > entry.caret);
  return piece ? remove(entry, { start: entry.caret, end: piece.end }) : entry;
}

export function clear(entry: Entry): Entry {
  return replace(entry, { start: 0, end: entry.text.length }, '');
}

export function undo(entry: Entry): Entry {
  return entry.before ?? entry;
}

/** Puts the caret after a piece, and after the space that follows it. */
export function moveAfter(entry: Entry, piece: Span | undefined): Entry {
  const caret = piece ? piece.end + (entry.text[piece.end] === ' ' ? 1 : 0) : 0;
  return { ...entry, caret };
}

/** Moves the caret over a number of pieces, backward if it is negative. */
export function moveBy(entry: Entry, pieceCount: number): Entry {
  const pieces = piecesOf(entry.text);
  const passed = pieces.filter(({ start }) => start < entry.caret).length;
  return moveAfter(entry, pieces[Math.min(passed + pieceCount, pieces.length) - 1]);
}

/** Whether the text can only be the start of another expression, as a number after `9 × 8` must be. */
export function startsAfresh({ text, caret }: Entry, written: string): boolean {
  const last = piecesOf(text).at(-1);
  const isOpenEnded =
    last && ['add', 'subtract', 'multiply', 'divide', 'modulo', 'power', 'root', 'open', 'equals'].includes(last.kind);
  return caret === text.length && !isOpenEnded && /^\s*[\p{Nd}([{（√s]/iu.test(written);
}
