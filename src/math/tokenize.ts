import { message } from '../core/message.ts';
import { type Refusal, refuse, type Span } from '../core/refusal.ts';
import { plainDigits } from './digits.ts';
import type { Operator } from './expression.ts';

export type Token = Span &
  /** `digits` counts leading zeros too. */
  (
    | { readonly kind: 'numeral'; readonly value: bigint; readonly digits: number; readonly mark?: string }
    /** `½` */
    | { readonly kind: 'fraction'; readonly top: bigint; readonly bottom: bigint }
    /** `²`, `⁻¹` */
    | { readonly kind: 'superscript'; readonly value: bigint }
    | { readonly kind: 'open' | 'close'; readonly shape: number }
    | { readonly kind: Exclude<Operator, 'negate'> | 'blank' | 'equals' | 'end' }
  );

const OPENING = '([{';
const CLOSING = ')]}';
const FRACTION_SLASH = '⁄';

const SPELLINGS = [
  ['power', /\^|\*\*|ˆ/y],
  ['add', /[+➕]/y],
  ['subtract', /[-−–—‐‑‒―ーｰ➖]/y],
  ['multiply', /[*x×·⋅∙•∗✕✖]/iy],
  ['divide', /[/:÷∕⁄➗]/y],
  ['modulo', /%|mod/iy],
  ['root', /√|sqrt/iy],
  ['factorial', /[!❗]/y],
  ['blank', /_+|[□☐▢◻?]/y],
  ['equals', /=/y],
] as const;

// Zero-width and direction marks come along with pasted text, and a variation selector with an emoji.
const SPACE = /[\s\p{Cf}\p{Variation_Selector}]+/uy;
const NUMERAL = /(\p{Nd}+)(?:\s*([a-hA-H]))?/uy;
const SUPERSCRIPT = /⁻?[⁰¹²³⁴-⁹]+/y;
const VULGAR_FRACTION = /[¼-¾⅐-⅞]/y;
const FULL_WIDTH = /[！-～]/g;

/** Reads people's spellings into tokens that remember their place. The last token is always `end`. */
export function tokenize(typed: string): Token[] | Refusal<'syntax'> {
  const text = typed.replace(FULL_WIDTH, (character) => character.normalize('NFKC'));
  const tokens: Token[] = [];
  for (let start = 0; start < text.length; ) {
    const space = matchAt(SPACE, text, start);
    if (space) {
      start += space[0].length;
      continue;
    }
    const token = tokenAt(text, start);
    if (!token) return unreadable(text, start);
    tokens.push(token);
    start = token.end;
  }
  tokens.push({ kind: 'end', start: text.length, end: text.length });
  return tokens;
}

function matchAt(pattern: RegExp, text: string, start: number): RegExpExecArray | null {
  pattern.lastIndex = start;
  return pattern.exec(text);
}

function tokenAt(text: string, start: number): Token | undefined {
  const spanOf = (written: string): Span => ({ start, end: start + written.length });
  const numeral = matchAt(NUMERAL, text, start);
  if (numeral) {
    const written = plainDigits(numeral[1]);
    const mark = numeral[2]?.toLowerCase();
    return { kind: 'numeral', value: BigInt(written), digits: written.length, mark, ...spanOf(numeral[0]) };
  }
  const character = text[start];
  if (OPENING.includes(character)) return { kind: 'open', shape: OPENING.indexOf(character), ...spanOf(character) };
  if (CLOSING.includes(character)) return { kind: 'close', shape: CLOSING.indexOf(character), ...spanOf(character) };
  for (const [kind, pattern] of SPELLINGS) {
    const match = matchAt(pattern, text, start);
    if (match) return { kind, ...spanOf(match[0]) };
  }
  const raised = matchAt(SUPERSCRIPT, text, start)?.[0];
  if (raised)
    return { kind: 'superscript', value: BigInt(raised.normalize('NFKC').replace('−', '-')), ...spanOf(raised) };
  if (!matchAt(VULGAR_FRACTION, text, start)) return undefined;
  const [top, bottom] = character.normalize('NFKC').split(FRACTION_SLASH).map(BigInt);
  return { kind: 'fraction', top, bottom, ...spanOf(character) };
}

function unreadable(text: string, start: number): Refusal<'syntax'> {
  const [character] = text.slice(start, start + 2);
  const inNumber = /[.,٫٬]\p{Nd}/u.test(text.slice(start, start + 2));
  const reason = inNumber
    ? message('math.separatorInNumber', { typed: character, thousand: '1000', half: '1/2' })
    : message('math.unreadable', { typed: character });
  return refuse('syntax', reason, { start, end: start + character.length });
}
