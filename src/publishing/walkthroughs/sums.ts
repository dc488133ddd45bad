import type { Expression } from '../../math/expression.ts';
import { parseExpression } from '../../math/parse.ts';
import { isRefusal, type Refusal, type Span } from '../../math/refusal.ts';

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
}

const ASCII_RELATIONS: Readonly<Record<string, Relation>> = { '<=': '≤', '>=': '≥', '!=': '≠', '==': '=' };

export const RELATION = /([<>=]=|(?<=\s)!=|[=≠<≤>≥≈])/u;
const PUNCTUATED_NUMBER = String.raw`(?<!\d)(?:\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+\.\d+)`;
const LETTER = String.raw`(?<![\p{L}'’])[a-zA-Z](?![\p{L}'’])`;
const ATOM = String.raw`(?:${PUNCTUATED_NUMBER}|\d+|[¼-¾⅐-⅞□?_]|${LETTER})`;
const OPERAND = String.raw`(?:[(\[−–-]|√ ?|sqrt){0,16}${ATOM}(?:[)\]⁻⁰¹²³⁴-⁹]){0,16}`;
const OPERATOR = String.raw`(?:\*\*|[-−–+×*·⋅x/÷^]|mod)`;
const JOINT = String.raw`(?:\s*(?:${RELATION.source}|${OPERATOR})\s*|(?=[(√])|(?<=\))(?=\d))`;
const SUM = new RegExp(`${OPERAND}(?:${JOINT}${OPERAND})*`, 'gu');

// Between two operands an x multiplies; anywhere else it is an unknown.
const TIMES_X = /(?<=[\w)□] ?)x(?= ?[\w(√□])/g;
const STAND_IN = new RegExp(`${PUNCTUATED_NUMBER}|[□?_]|${LETTER}`, 'gu');
const WORTH_TYPESETTING = /[=≠<≤>≥≈+×*·⋅/÷^√−¼-¾⅐-⅞]|sqrt/u;

/** Finds the mathematics in plain text. It needs no delimiters, so no sum can go unchecked for lack of them. */
export function findSums(text: string): Sum[] {
  return [...text.matchAll(SUM)]
    .filter(([found]) => WORTH_TYPESETTING.test(found))
    .map((match) => readSum(text, withoutSentenceBrackets(match[0], match.index)));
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
    sides: sides.find(isRefusal) ?? (sides as Side[]),
    relations: relations.map((written) => ASCII_RELATIONS[written] ?? (written as Relation)),
  };
}

function readSide(written: string): Side | Refusal {
  const text = written.trim();
  const standIns: string[] = [];
  const template = text.replace(TIMES_X, '×').replace(STAND_IN, (standIn) => {
    standIns.push(standIn);
    return '□';
  });
  const expression = parseExpression(template, { negation: true, blanks: true });
  return isRefusal(expression) ? expression : { text, expression, standIns };
}
