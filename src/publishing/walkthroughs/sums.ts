import { isRefusal, type Refusal, type Span } from '../../core/refusal.ts';
import type { Expression } from '../../math/expression.ts';
import { parseExpression } from '../../math/parse.ts';
import { LABEL, NEARBY_CHARACTERS, OPERATOR_WORDS, POWER_WORDS, RUNS_ON } from './prose.ts';

export type Relation = '=' | '≠' | '<' | '≤' | '>' | '≥' | '≈';

export interface Side {
  readonly text: string;
  readonly expression: Expression;
  /** What was written where the expression has its blanks: letters, □, and numbers such as 0.5 or 1,000. */
  readonly standIns: readonly string[];
}

/** A stretch of mathematics in a sentence: `38 ≤ A × B ≤ 47` has three sides and two relations. */
export interface Sum extends Span {
  readonly text: string;
  readonly sides: readonly Side[] | Refusal;
  readonly relations: readonly Relation[];
  /** Not so with an operator in words, as in “5 times 8”, or where it may be no sum at all, as in “pages 3 - 4”. */
  readonly isTypeset: boolean;
}

const ASCII_RELATIONS: Readonly<Record<string, Relation>> = { '<=': '≤', '>=': '≥', '!=': '≠', '==': '=' };

export const RELATION = /([<>=]=|(?<=\s)!=|[=≠<≤>≥≈])/u;
const PUNCTUATED_NUMBER = String.raw`(?<!\d)(?:\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+\.\d+)`;
const LETTER = String.raw`(?<![\p{L}'’])[a-zA-Z](?![\p{L}'’])`;
const ATOM = String.raw`(?:${PUNCTUATED_NUMBER}|\d+|[¼-¾⅐-⅞□?_]|${LETTER})`;
const OPERAND = String.raw`(?:[(\[−–-]|√ ?|sqrt){0,16}${ATOM}(?:[)\]⁻⁰¹²³⁴-⁹]){0,16}(?: (?:${Object.keys(POWER_WORDS).join('|')})\b)?`;
const OPERATOR = String.raw`(?:\*\*|[-−–+×*·⋅x/÷^]|mod|${Object.keys(OPERATOR_WORDS).join('|')})`;
const JOINT = String.raw`(?:\s*(?:${RELATION.source}|${OPERATOR})\s*|(?=[(√])|(?<=\))(?=\d))`;
const SUM = new RegExp(`${OPERAND}(?:${JOINT}${OPERAND})*`, 'gu');

// Between two operands an x multiplies; anywhere else it is an unknown.
const TIMES_X = /(?<=[\w)□] ?)x(?= ?[\w(√□])/g;
const STAND_IN = new RegExp(`${PUNCTUATED_NUMBER}|[□?_]|${LETTER}`, 'gu');
const SYMBOLS = { ...OPERATOR_WORDS, ...POWER_WORDS };
const WORD = new RegExp(` ?(${Object.keys(SYMBOLS).join('|')})`, 'g');
const UNKNOWN = new RegExp(`[□?_]|${LETTER}`, 'u');
const WORTH_TYPESETTING = /[=≠<≤>≥≈+×*·⋅/÷^√−¼-¾⅐-⅞]|sqrt/u;
/** Unlike a date or a range such as 0-9, these are sums where a result follows in words. */
const MAY_HAVE_A_RESULT = new RegExp(String.raw`${WORD.source}|\s[-–]\s|\d ?x ?\d|[⁰¹²³⁴-⁹]|mod`, 'u');
const NAME_AND_DASH = /^(?:\d+|[A-Z])\s+[-–](?=\s)/;

/** Finds the mathematics in plain text. It needs no delimiters, so no sum can go unchecked for lack of them. */
export function findSums(text: string): Sum[] {
  const sums: Sum[] = [];
  const pattern = new RegExp(SUM);
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const { 0: run, index } = match;
    const dash = sentenceDash(
      text.slice(Math.max(0, index - NEARBY_CHARACTERS), index),
      run,
      text.slice(pattern.lastIndex),
    );
    const found = run.slice(0, dash).trimEnd();
    if (dash !== undefined) pattern.lastIndex = index + dash + 1;
    if (WORTH_TYPESETTING.test(found) || MAY_HAVE_A_RESULT.test(found)) {
      sums.push(readSum(text, withoutSentenceBrackets(found, index)));
    }
  }
  return sums;
}

/**
 * Where a hyphen or an en dash is punctuation, and no minus: after a label, as in “Case 1 – 8 × 8”, and between a
 * finished equation and a phrase that opens with a letter, as in “9 × 9 = 81 – a product that”.
 */
function sentenceDash(before: string, run: string, after: string): number | undefined {
  const label = LABEL.test(before) && NAME_AND_DASH.exec(run);
  if (label) return label[0].length - 1;
  const hasUnknown = (part: string): boolean => UNKNOWN.test(inSymbols(part));
  for (const { index } of run.matchAll(/–|(?<=\s)-(?=\s)/g)) {
    const sides = run.slice(0, index).split(RELATION);
    const last = sides[sides.length - 1];
    if (sides.length === 1 || !/[\d)²³]\s*$/.test(last) || hasUnknown(last)) continue;
    const [next] = run.slice(index + 1).split(/[-–]|[=≠<≤>≥≈]/);
    if (hasUnknown(next) && RUNS_ON.test(after)) return index;
  }
  return undefined;
}

function inSymbols(text: string): string {
  return text.replace(WORD, (_, word) => SYMBOLS[word]).replace(TIMES_X, '×');
}

/** In “(as 5 × 8 = 40)” and “(5 × 8 = 40)” the outer brackets belong to the sentence. */
function withoutSentenceBrackets(found: string, offset: number): Span {
  const parts = found.split(RELATION);
  const surplus = (part: string): number => part.split(/[([]/).length - part.split(/[)\]]/).length;
  const opening = Math.min(Math.max(surplus(parts[0]), 0), found.search(/[^([]/));
  const closing = Math.min(Math.max(-surplus(parts[parts.length - 1]), 0), found.length - found.search(/[)\]]*$/));
  return { start: offset + opening, end: offset + found.length - closing };
}

function readSum(sentence: string, span: Span): Sum {
  const text = sentence.slice(span.start, span.end);
  const parts = text.split(RELATION);
  const sides = parts.filter((_, index) => index % 2 === 0).map(readSide);
  const relations = parts.filter((_, index) => index % 2 === 1);
  return {
    ...span,
    text,
    isTypeset: WORTH_TYPESETTING.test(text) && text.search(WORD) < 0,
    sides: sides.find(isRefusal) ?? (sides as Side[]),
    relations: relations.map((written) => ASCII_RELATIONS[written] ?? (written as Relation)),
  };
}

function readSide(written: string): Side | Refusal {
  const text = written.trim();
  const standIns: string[] = [];
  const template = inSymbols(text).replace(STAND_IN, (standIn) => {
    standIns.push(standIn);
    return '□';
  });
  const expression = parseExpression(template, { negation: true, blanks: true });
  return isRefusal(expression) ? expression : { text, expression, standIns };
}
