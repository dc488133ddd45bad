import { message } from '../../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../../core/refusal.ts';
import { plainDigits } from '../../../math/digits.ts';
import { parseExpression } from '../../../math/parse.ts';
import { type Choice, choiceOf, numberOf, splitList } from './keypad.ts';

export const MAX_CHOICES = 32;

const NUMBER_WITH_COMMA = /^[-−]?(\d{1,3}(,\d{3})+|\d+,[27]?5),?$/;
/** No key is written with a leading zero. */
const THOUSANDS = /\d+[,\s]0\d\d\b/;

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
  return choiceOf(parsed, quantity);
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
