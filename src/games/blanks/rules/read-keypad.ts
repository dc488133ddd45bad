import { message } from '../../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../../core/refusal.ts';
import { plainDigits } from '../../../math/digits.ts';
import { type Choice, choiceOf, numberOf, parseNumber, splitList } from './keypad.ts';

export const MAX_CHOICES = 32;

const INNER_COMMA = /(?<=\d),(?=\d)/g;
/** `0,5` or `1,000,000`, but not `1,2,3`. */
const NUMBER_WITH_COMMA = /^[^,]*\d,\d[^,]*$|^[-−]?\d{1,3}(,\d{3})+$/;
/** No key begins with a spare zero, so in `1 000 500` or `0,05,2` something that looks like a separator is none. */
const BEFORE_SPARE_ZERO = /\d+[, ]0\d+/;

/**
 * The keys of a keypad. Where semicolons or spaces part them, a comma is a decimal mark. Where commas do, one that may
 * also be part of a number, as in `0,5, 2` or `1,000, 500`, is asked about.
 */
export function splitKeypad(text: string): string[] | Refusal {
  const plain = plainDigits(text)
    .replace(/[，、،]/g, ',')
    .replace(/\s+/g, ' ')
    .trim();
  const items = splitList(plain);
  if (/[;；؛]/.test(plain)) return items;
  const areAllInner = !plain.replace(INNER_COMMA, '').includes(',');
  const wider = areAllInner
    ? splitList(plain.replaceAll(',', '\0')).map((item) => item.replaceAll('\0', ','))
    : plain.split(/ ?, /);
  const doubtful = wider.length > 1 && wider.find((item) => NUMBER_WITH_COMMA.test(item));
  // In `0,5 2` the commas cannot part the keys, but in `0,5 √2` they could.
  if (doubtful && areAllInner && items.map(parseNumber).some(isRefusal)) return wider;
  if (doubtful) return askAbout(doubtful);
  const spare = items.some((item) => /^0\d/.test(item)) && BEFORE_SPARE_ZERO.exec(plain);
  if (spare) return askAbout(spare[0]);
  const hasTwoZeros = items.filter((item) => item === '0').length > 1 && /\b0,\d+/.exec(plain);
  return hasTwoZeros ? askAbout(hasTwoZeros[0]) : items;
}

function askAbout(typed: string): Refusal {
  const isGrouped = /^[-−]?[1-9]\d{0,2}([, ]\d{3})+$/.test(typed);
  const readings = { one: isGrouped ? typed.replace(/[, ]/g, '') : typed, several: typed.replace(/[, ]/g, '; ') };
  return refuse('choices', message('blanks.keypad.twoReadings', { typed: typed.slice(0, 40), ...readings }));
}

function readChoice(typed: string): Choice | Refusal {
  const invalid = ({ message: reason }: Refusal): Refusal =>
    refuse('choices', message('blanks.keypad.invalidChoice', { typed: typed.slice(0, 40), reason }));
  if (typed.trim() === '') return refuse('choices', message('blanks.keypad.emptyChoice'));
  const parsed = parseNumber(typed);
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
