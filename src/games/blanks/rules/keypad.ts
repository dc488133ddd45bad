import { message } from '../../../core/message.ts';
import { type Refusal, refuse } from '../../../core/refusal.ts';
import { evaluate } from '../../../math/evaluate.ts';
import { type Expression, leavesOf, mapLeaves, nodesOf } from '../../../math/expression.ts';
import { valueOfFigures } from '../../../math/numeral.ts';
import { OPERATORS } from '../../../math/operators.ts';
import { parseExpression } from '../../../math/parse.ts';
import { print } from '../../../math/print.ts';
import { isTooLarge } from './arithmetic.ts';
import { arithmeticOf, MASTER, type Quantity } from './quantity.ts';

export const DIGITS: readonly string[] = [...'0123456789'];

/** Not the spaces in `1 / 2`, `sqrt 2` or `1 − √2`, but the one in `1 −2`. */
const SPACE_BETWEEN_NUMBERS = /(?<![-−+*×·⋅x/÷:^√(t]) (?![+*×·⋅x/÷:^)]|[-−] )/i;

/** One key. It is known by how it is written, so `2` and `√4` are two choices. */
export interface Choice {
  /** In ASCII, as in puzzles and moves: `sqrt(2)`. */
  readonly text: string;
  /** For people: `√2`. */
  readonly label: string;
  readonly expression: Expression;
  readonly quantity: Quantity;
}

/** One item of a list, in which a space can only group digits. */
export function parseNumber(text: string): Expression | Refusal {
  return parseExpression(text.replace(/(?<=\d) (?=\d{3})/g, '\u202f'), { negation: true, decimals: true });
}

/** The one spelling of a number, whatever brackets it was typed with. */
export function spellingOf(expression: Expression): string {
  return print(withoutBrackets(expression), 'ascii');
}

function withoutBrackets(expression: Expression): Expression {
  return mapLeaves(expression, (leaf) => leaf, 'drop');
}

/** `3/4`, `2√2`: a number as people write one, with no spaces around `÷`. */
export function labelOf(expression: Expression): string {
  return print(withoutBrackets(expression))
    .replaceAll(' ÷ ', '/')
    .replace(/(?<![/^√][\d.]*)(\d+) × √/g, '$1√');
}

/** Refuses what the shared parser reads but Blanks does not have. */
export function foreignPartOf(expression: Expression): Refusal | undefined {
  for (const node of nodesOf(expression)) {
    if (node.kind === 'numeral' && isTooLarge(valueOfFigures(node))) {
      return refuse('limit', message('blanks.template.numberTooLarge'), node.span);
    }
    if (node.kind !== 'operation') continue;
    if (node.operator === 'modulo' || node.operator === 'factorial') {
      const signs = { symbol: OPERATORS[node.operator].symbol, operators: '+ − × ÷ ^', root: '√' };
      return refuse('operator', message('blanks.template.foreignOperator', signs), node.span);
    }
    if (node.operator === 'negate' && leavesOf(node)[0].kind === 'blank') {
      return refuse('syntax', message('blanks.template.negatedBlank', { example: '0 − □' }), node.span);
    }
  }
  return undefined;
}

/** The value of an expression without blanks. */
export function numberOf(expression: Expression): Quantity | Refusal {
  return foreignPartOf(expression) ?? evaluate(expression, arithmeticOf(MASTER));
}

export function choiceOf(parsed: Expression, quantity: Quantity): Choice {
  return { text: spellingOf(parsed), label: labelOf(parsed), expression: withoutBrackets(parsed), quantity };
}

/** Splits a list at semicolons, or else at commas, or else at spaces. So `0,5; 2` is never read as 0, 5 and 2. */
export function splitList(text: string): string[] {
  const plain = text
    .replace(/\p{Cf}/gu, '')
    .replace(/[，、،]/g, ',')
    .replace(/[；؛]/g, ';')
    .replace(/\s+/g, ' ')
    .trim();
  const separator = [';', ','].find((candidate) => plain.includes(candidate)) ?? SPACE_BETWEEN_NUMBERS;
  return plain
    .replace(/[,;]$/, '')
    .split(separator)
    .map((item) => item.trim());
}
