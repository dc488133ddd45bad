import { message } from '../../../core/message.ts';
import { isRefusal, orThrow, type Refusal, refuse } from '../../../core/refusal.ts';
import { parseSides } from '../../../math/parse.ts';
import type { BlanksPuzzle } from '../puzzle.ts';
import { DIGITS, foreignPartOf, numberOf } from './keypad.ts';
import { readKeypad } from './read-keypad.ts';
import { blanksOf, inDecimals, type Template } from './template.ts';

const MAX_BLANKS = 12;
const MAX_FILLINGS = 1e9;

export const EXAMPLE_EQUATION = '_*_+_=47';

const STANDARD_KEYPAD = orThrow(readKeypad(DIGITS));

/** With `choices` the puzzle is a Master one. */
export function readTemplate(equation: string, choices?: readonly string[]): Template | Refusal {
  if (typeof equation !== 'string')
    return refuse('syntax', message('blanks.template.notText', { example: EXAMPLE_EQUATION }));
  const sides = parseSides(equation, { negation: true, blanks: true, decimals: !!choices });
  if (isRefusal(sides)) return sides;
  const { left, right } = sides;
  if (!right) return refuse('syntax', message('blanks.template.noTarget', { example: EXAMPLE_EQUATION }));
  const foreign = foreignPartOf(left);
  if (foreign) return foreign;
  if (blanksOf(right).length > 0) {
    return refuse('syntax', message('blanks.template.blankInTarget'), right.span);
  }
  const blanks = blanksOf(left).length;
  if (blanks === 0) return refuse('syntax', message('blanks.template.noBlank', { blank: '_' }), left.span);
  if (blanks > MAX_BLANKS) {
    return refuse('limit', message('blanks.template.tooManyBlanks', { limit: MAX_BLANKS, blanks }));
  }
  const target = numberOf(right);
  if (isRefusal(target))
    return { ...target, message: message('blanks.template.targetHasNoValue', { reason: target.message }) };
  const keypad = choices ? readKeypad(choices) : STANDARD_KEYPAD;
  if (isRefusal(keypad)) return keypad;
  if (keypad.length ** blanks > MAX_FILLINGS) {
    const size = { blanks, choices: keypad.length, limit: MAX_FILLINGS, power: `10^${Math.log10(MAX_FILLINGS)}` };
    return refuse('limit', message('blanks.template.tooManyFillings', size));
  }
  return inDecimals({ left, right, level: choices ? 'master' : 'standard', blanks, keypad, target });
}

export function readPuzzle({ level, equation, choices }: BlanksPuzzle): Template | Refusal {
  return readTemplate(equation, level === 'master' ? choices : undefined);
}
