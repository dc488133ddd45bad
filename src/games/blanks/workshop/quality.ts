import { message, type Text } from '../../../core/message.ts';
import { signedChainOf } from '../../../math/canonical.ts';
import type { Step } from '../../../math/evaluate.ts';
import { IDENTITIES } from '../../../math/identities.ts';
import { signOf, whole } from '../explain/numbers.ts';
import { type Filling, keyMaker, printFilled, stepsOfFilling } from '../rules/filling.ts';
import { MASTER, type Quantity } from '../rules/quantity.ts';
import { blanksOf, type Template } from '../rules/template.ts';

export const MIN_SOLUTIONS = 2;
export const MAX_SOLUTIONS = 8;
export const MAX_TARGET = 999;

export function isPublishable(count: number): boolean {
  return count >= MIN_SOLUTIONS && count <= MAX_SOLUTIONS;
}

/** A step such as `× 1` or `+ 0`. */
function doesNothing({ operation, operands }: Step<Quantity>): boolean {
  return IDENTITIES[operation.operator].some(({ operand, value }) => MASTER.same(operands[operand], whole(value)));
}

/** A step between blanks that comes out the same for any x: `0 × x`, `0 ÷ x`, `x^0`, `1^x`, `x − x`, `x ÷ x`. */
function ignoresItsOperands({ operation, operands }: Step<Quantity>): boolean {
  const [left, right] = operands;
  if (operation.operands.some((operand) => blanksOf(operand).length === 0)) return false;
  const hasZero = operands.some((operand) => signOf(operand) === 0);
  switch (operation.operator) {
    case 'multiply':
      return hasZero;
    case 'power':
      return hasZero || MASTER.same(left, whole(1));
    case 'divide':
      return hasZero || MASTER.same(left, right);
    default:
      return operation.operator === 'subtract' && MASTER.same(left, right);
  }
}

/** Two solutions that differ only as `5 − 2 + 3` and `3 − 2 + 5` do, which players take for one. */
function lookalikesIn(template: Template, solutions: readonly Filling[]): Filling[] | undefined {
  const keys = solutions.map(keyMaker(template, signedChainOf));
  const repeated = keys.find((key, position) => keys.indexOf(key) < position);
  return repeated === undefined ? undefined : solutions.filter((_, position) => keys[position] === repeated);
}

/** What would make a puzzle with these few solutions less fun. */
export function blemishesOf(template: Template, solutions: readonly Filling[]): Text[] {
  const blemishes: Text[] = [];
  const worked = solutions.map((solution) => stepsOfFilling(template, solution));
  const empty = solutions.find((_, position) => worked[position].some(ignoresItsOperands));
  if (empty) blemishes.push(message('blanks.blemish.emptyStep', { solution: printFilled(template, empty) }));
  if (worked.filter((steps) => steps.some(doesNothing)).length * 2 > solutions.length) {
    blemishes.push(message('blanks.blemish.idleSteps', { product: '× 1', sum: '+ 0' }));
  }
  const [first, second] = (lookalikesIn(template, solutions) ?? []).map((solution) => printFilled(template, solution));
  if (first) blemishes.push(message('blanks.blemish.lookalikes', { first, second }));
  return blemishes;
}
