import { message } from '../../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../../core/refusal.ts';
import { plainDigits } from '../../../math/digits.ts';
import { evaluate } from '../../../math/evaluate.ts';
import { type Expression, leavesOf, mapLeaves, nodesOf } from '../../../math/expression.ts';
import { OPERATORS } from '../../../math/operators.ts';
import { parseExpression } from '../../../math/parse.ts';
import { print } from '../../../math/print.ts';
import { integer } from '../../../math/rational.ts';
import { isTooLarge } from './arithmetic.ts';
import { arithmeticOf, MASTER, type Quantity } from './quantity.ts';

export const MAX_CHOICES = 32;
export const DIGITS: readonly string[] = [...'0123456789'];

/** Not the spaces in `1 / 2`, `sqrt 2` or `1 − √2`, but the one in `1 −2`. */
const SPACE_BETWEEN_NUMBERS = /(?<![-−+*×/÷^√(t]) (?![+*×/÷^)]|[-−] )/i;

const NUMBER_WITH_COMMA = /^[-−]?(\d{1,3}(,\d{3})+|\d+,[27]?5),?$/;
/** No key is written with a leading zero. */
const THOUSANDS = /\d+[,\s]0\d\d\b/;

/** One key. It is known by how it is written, so `2` and `√4` are two choices. */
export interface Choice {
  /** In ASCII, as in puzzles and moves: `sqrt(2)`. */
  readonly text: string;
  /** For people: `√2`. */
  readonly label: string;
  readonly expression: Expression;
  readonly quantity: Quantity;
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
    .replace(/(?<![/^√]\d*)(\d+) × √/g, '$1√');
}

/** Refuses what the shared parser reads but Blanks does not have. */
export function foreignPartOf(expression: Expression): Refusal | undefined {
  for (const node of nodesOf(expression)) {
    if (node.kind === 'numeral' && isTooLarge(integer(node.value))) {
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

/** Splits a list at semicolons, or else at commas, or else at spaces. So `0,5; 2` is never read as 0, 5 and 2. */
export function splitList(text: string): string[] {
  const plain = text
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

/**
 * Like `splitList`, but a comma that may be part of a number, as in `1,000, 500` or `0,5, 2`, does not split. The
 * number is then refused by name, where a keypad with other keys would have passed unnoticed.
 */
export function splitKeypad(text: string): string[] {
  const items = splitList(text);
  if (/[;；؛]/.test(text)) return items;
  const spaced = plainDigits(text.normalize('NFKC')).trim().split(/,\s+/);
  const doubtful =
    (spaced.length > 1 && spaced.find((item) => NUMBER_WITH_COMMA.test(item))) || THOUSANDS.exec(text)?.[0];
  return doubtful ? [doubtful] : items;
}

function readChoice(typed: string): Choice | Refusal {
  const invalid = ({ message: reason }: Refusal): Refusal =>
    refuse('choices', message('blanks.keypad.invalidChoice', { typed: typed.slice(0, 40), reason }));
  if (typed.trim() === '') return refuse('choices', message('blanks.keypad.emptyChoice'));
  const parsed = parseExpression(typed, { negation: true });
  if (isRefusal(parsed)) return invalid(parsed);
  const quantity = numberOf(parsed);
  if (isRefusal(quantity)) return invalid(quantity);
  return { text: spellingOf(parsed), label: labelOf(parsed), expression: withoutBrackets(parsed), quantity };
}

export function readKeypad(typed: readonly string[]): Choice[] | Refusal {
  if (typed.length === 0) return refuse('choices', message('blanks.keypad.empty'));
  if (typed.length > MAX_CHOICES) {
    return refuse('limit', message('blanks.keypad.tooManyChoices', { limit: MAX_CHOICES, choices: typed.length }));
  }
  const keypad: Choice[] = [];
  for (const text of typed) {
    const choice = readChoice(text);
    if (isRefusal(choice)) return choice;
    if (keypad.some((earlier) => earlier.text === choice.text)) {
      return refuse('choices', message('blanks.keypad.repeatedChoice', { choice: choice.text }));
    }
    keypad.push(choice);
  }
  return keypad;
}
