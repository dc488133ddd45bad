import fc from 'fast-check';
import { isRefusal } from '../../../src/core/refusal.ts';
import { hasLongNumber } from '../../../src/games/blanks/rules/brief.ts';
import { valueOfFilling } from '../../../src/games/blanks/rules/filling.ts';
import { printQuantity } from '../../../src/games/blanks/rules/quantity.ts';
import { readTemplate } from '../../../src/games/blanks/rules/read-template.ts';

const KEYS = '0 1 2 3 9 -1 -2 1/2 2/4 -2/3 sqrt(2) sqrt(3) sqrt(4) sqrt(8) -sqrt(2) 1+sqrt(2) 9^150 (1/9)^400'.split(
  ' ',
);
const MAX_FILLINGS = 4100;

const leaf = fc.oneof(
  { weight: 5, arbitrary: fc.constant('_') },
  { weight: 1, arbitrary: fc.constantFrom('0', '1', '2', '9', '(1/2)', 'sqrt(2)', '(-1)') },
);

/** Text, not trees, so that runs and brackets arise as they do when people type. */
function expression(depth, operators) {
  if (depth === 0) return leaf;
  const inner = expression(depth - 1, operators);
  const joined = fc.tuple(inner, fc.constantFrom(...operators), inner).map((parts) => parts.join(''));
  return fc.oneof(
    { weight: 2, arbitrary: leaf },
    { weight: 6, arbitrary: joined },
    { weight: 2, arbitrary: joined.map((text) => `(${text})`) },
    { weight: 1, arbitrary: inner.map((text) => `sqrt(${text})`) },
  );
}

/** Puzzles of every shape, most of them with the value of one of their own fillings as the target. */
export const puzzles = fc
  .record({
    left: fc.oneof(expression(2, '+-*/^'), expression(3, '++--**/^'), expression(3, '+*')),
    keys: fc.option(fc.shuffledSubarray(KEYS, { minLength: 1, maxLength: 6 }), { nil: undefined, freq: 4 }),
    places: fc.array(fc.nat(9), { minLength: 8, maxLength: 8 }),
  })
  .filter(({ left }) => left.includes('_'))
  .map(({ left, keys, places }) => {
    const blanks = left.split('_').length - 1;
    const room = Math.floor(MAX_FILLINGS ** (1 / blanks));
    const choices = keys || room < 10 ? (keys ?? KEYS).slice(0, room) : undefined;
    const template = readTemplate(`${left}=0`, choices);
    const filling = places.slice(0, blanks).map((place) => place % template.keypad.length);
    const value = valueOfFilling(template, filling);
    const printed = isRefusal(value) ? undefined : printQuantity(value);
    const target = !printed || printed.includes('≈') || hasLongNumber(printed) ? places[7] : printed;
    return { equation: `${left}=${target}`, choices };
  });
