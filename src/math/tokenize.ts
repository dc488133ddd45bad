import { message } from '../core/message.ts';
import { isRefusal, type Refusal, refuse, type Span } from '../core/refusal.ts';
import { plainDigits } from './digits.ts';
import type { Operator } from './expression.ts';
import { readFigures, type TypedFigures } from './numeral.ts';

export type Token = Span &
  (
    | (TypedFigures & { readonly kind: 'numeral'; readonly mark?: string })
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
  ['multiply', /[*x×·⋅∙•∗٭✕✖]/iy],
  ['divide', /[/:÷∶∕⁄➗]/y],
  ['modulo', /[%٪]|mod/iy],
  ['root', /√|sqrt/iy],
  ['factorial', /[!❗]/y],
  ['blank', /_+|[□☐▢◻?؟]/y],
  ['equals', /=/y],
] as const;

// Zero-width and direction marks come along with pasted text, and a variation selector with an emoji.
const SPACE = /[\s\p{Cf}\p{Variation_Selector}]+/uy;
const NUMERAL = /([.٫]?\p{Nd}(?:\p{Cf}*(?:[.,،٫]\p{Cf}*|[٬'’\u2009\u202f](?=\p{Nd}{3}))?\p{Nd})*)(?:\s*([a-hA-H]))?/uy;
/** An ordinary space groups digits only where it cannot part two numbers: in `1 000 500`, or in a target. */
const GROUPING_SPACE = /[ \u00a0](?<=\d.)(?:(?=(?:\d{3}\s)*0\d\d)|(?=\d{3})(?<=(?:=[-−\s]*|\s0)[\s\d]*))/g;
const SUPERSCRIPT = /⁻?[⁰¹²³⁴-⁹]+/y;
const VULGAR_FRACTION = /[¼-¾⅐-⅞]/y;
const FULL_WIDTH = /[！-～]/g;

/** Reads people's spellings into tokens that remember their place. The last token is always `end`. */
export function tokenize(typed: string): Token[] | Refusal<'syntax'> {
  const text = typed.replace(FULL_WIDTH, (character) => character.normalize('NFKC')).replace(GROUPING_SPACE, '\u202f');
  const tokens: Token[] = [];
  for (let start = 0; start < text.length; ) {
    const space = matchAt(SPACE, text, start);
    if (space) {
      start += space[0].length;
      continue;
    }
    const token = tokenAt(text, start);
    if (isRefusal(token)) return token;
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

function tokenAt(text: string, start: number): Token | Refusal<'syntax'> {
  const spanOf = (written: string): Span => ({ start, end: start + written.length });
  const numeral = matchAt(NUMERAL, text, start);
  if (numeral) {
    const figures = readFigures(plainDigits(numeral[1]).replace(/\s/g, ' '));
    if (!figures) return refuse('syntax', message('math.notNumber', { typed: numeral[1] }), spanOf(numeral[1]));
    const mark = numeral[2]?.toLowerCase();
    return { kind: 'numeral', ...figures, mark, ...spanOf(numeral[0]) };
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
  if (!matchAt(VULGAR_FRACTION, text, start)) {
    const [typed] = text.slice(start, start + 2);
    return refuse('syntax', message('math.unreadable', { typed }), spanOf(typed));
  }
  const [top, bottom] = character.normalize('NFKC').split(FRACTION_SLASH).map(BigInt);
  return { kind: 'fraction', top, bottom, ...spanOf(character) };
}
