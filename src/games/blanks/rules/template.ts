import { orThrow } from '../../../core/refusal.ts';
import { type Equation, type Expression, leavesOf } from '../../../math/expression.ts';
import { parseSides } from '../../../math/parse.ts';
import { printEquation } from '../../../math/print.ts';
import type { BlanksLevel, BlanksPuzzle } from '../puzzle.ts';
import type { Calculator } from './arithmetic.ts';
import { type Choice, choiceOf, DIGITS, numberOf, parseNumber } from './keypad.ts';
import { MASTER, type Quantity, STANDARD } from './quantity.ts';

/** A puzzle as read: the blanks are on the left, and the target is on the right. */
export interface Template extends Equation {
  readonly level: BlanksLevel;
  readonly blanks: number;
  readonly keypad: readonly Choice[];
  readonly target: Quantity;
}

/** For a puzzle that a workshop made, and that therefore reads. Any other goes through `readPuzzle`. */
export function templateOf({ level, equation, choices }: BlanksPuzzle): Template {
  const { left, right } = orThrow(parseSides(equation, { negation: true, blanks: true, decimals: true })) as Equation;
  const keypad = (level === 'master' ? choices : DIGITS).map((text) => {
    const parsed = orThrow(parseNumber(text));
    return choiceOf(parsed, orThrow(numberOf(parsed)));
  });
  return inDecimals({ left, right, level, blanks: blanksOf(left).length, keypad, target: orThrow(numberOf(right)) });
}

/** With decimal keys and no fractions, even `3 ÷ 4` is worked out as a decimal. */
export function inDecimals(template: Template): Template {
  if (!hasDecimalKeys(template) || hasFractionKeys(template)) return template;
  const keypad = template.keypad.map((key) => ({ ...key, quantity: { ...key.quantity, isDecimal: true } }));
  return { ...template, keypad, target: { ...template.target, isDecimal: true } };
}

export function hasDecimalKeys({ keypad }: Template): boolean {
  return keypad.some(({ text }) => text.includes('.'));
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

export function hasFractionKeys({ keypad }: Template): boolean {
  return keypad.some(({ label }) => label.includes('/'));
}
