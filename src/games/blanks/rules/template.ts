import { isRefusal, orThrow, type Refusal, refuse } from '../../../core/refusal.ts';
import { worded } from '../../../language/say.ts';
import { type Equation, type Expression, leavesOf } from '../../../math/expression.ts';
import { parseSides } from '../../../math/parse.ts';
import { printEquation } from '../../../math/print.ts';
import type { BlanksLevel, BlanksPuzzle } from '../puzzle.ts';
import type { Calculator } from './arithmetic.ts';
import { type Choice, DIGITS, foreignPartOf, numberOf, readKeypad } from './keypad.ts';
import { MASTER, type Quantity, STANDARD } from './quantity.ts';

const MAX_BLANKS = 12;
const MAX_FILLINGS = 1e9;

/** A puzzle as read: the blanks are on the left, and the target is on the right. */
export interface Template extends Equation {
  readonly level: BlanksLevel;
  readonly blanks: number;
  readonly keypad: readonly Choice[];
  readonly target: Quantity;
}

const STANDARD_KEYPAD = orThrow(readKeypad(DIGITS));

/** With `choices` the puzzle is a Master one. */
export function readTemplate(equation: string, choices?: readonly string[]): Template | Refusal {
  if (typeof equation !== 'string') return refuse('syntax', 'The equation must be text, such as _*_+_=47');
  const sides = parseSides(equation, { negation: true, blanks: true });
  if (isRefusal(sides)) return sides;
  const { left, right } = sides;
  if (!right) return refuse('syntax', 'The equation needs “=” and a target, as in _*_+_=47');
  const foreign = foreignPartOf(left);
  if (foreign) return foreign;
  if (blanksOf(right).length > 0) {
    return refuse('syntax', 'The target cannot have a blank: blanks go on the left of “=”', right.span);
  }
  const blanks = blanksOf(left).length;
  if (blanks === 0) return refuse('syntax', 'The equation has no blank: write each one as _', left.span);
  if (blanks > MAX_BLANKS) {
    return refuse('limit', `An equation can have at most ${MAX_BLANKS} blanks, and this one has ${blanks}`);
  }
  const target = numberOf(right);
  if (isRefusal(target)) return { ...target, message: `The target has no value. ${worded(target.message)}` };
  const keypad = choices ? readKeypad(choices) : STANDARD_KEYPAD;
  if (isRefusal(keypad)) return keypad;
  if (keypad.length ** blanks > MAX_FILLINGS) {
    const size = `${blanks} blanks with ${keypad.length} choices make too many fillings`;
    return refuse('limit', `${size}: the limit is 1,000,000,000 (10^9)`);
  }
  return { left, right, level: choices ? 'master' : 'standard', blanks, keypad, target };
}

export function readPuzzle({ level, equation, choices }: BlanksPuzzle): Template | Refusal {
  return readTemplate(equation, level === 'master' ? choices : undefined);
}

export function puzzleOf(template: Template, count: number): BlanksPuzzle {
  const choices = template.keypad.map(({ text }) => text);
  return { game: 'blanks', level: template.level, equation: printEquation(template, 'ascii'), choices, count };
}

export function calculatorOf({ level }: Template): Calculator<Quantity> {
  return level === 'standard' ? STANDARD : MASTER;
}

/** The indexes of the blanks in a tree. */
export function blanksOf(expression: Expression): number[] {
  return leavesOf(expression).flatMap((leaf) => (leaf.kind === 'blank' ? [leaf.index] : []));
}
