import { isRefusal } from '../../../core/refusal.ts';
import type { BinaryOperator } from '../../../math/expression.ts';
import * as Q from '../../../math/rational.ts';
import { compareQuantities, MASTER, type Quantity } from '../rules/quantity.ts';
import { rationalOf } from '../rules/surd.ts';

export function whole(value: number | bigint): Quantity {
  return MASTER.of(Q.integer(value));
}

export function signOf(quantity: Quantity): number {
  return compareQuantities(quantity, whole(0));
}

/** The quantity as a whole number, if it is exactly one. */
export function wholeOf({ exact }: Quantity): bigint | undefined {
  const rational = exact && rationalOf(exact);
  return rational && Q.isInteger(rational) ? rational.numerator : undefined;
}

export function hasRoot({ exact }: Quantity): boolean {
  return !exact || !rationalOf(exact);
}

/** Nothing for a refused step. */
export function calculate(operator: BinaryOperator, left: Quantity, right: Quantity): Quantity | undefined {
  const result = MASTER.apply(operator, left, right);
  return isRefusal(result) ? undefined : result;
}

export function squareOf(quantity: Quantity): Quantity | undefined {
  return calculate('multiply', quantity, quantity);
}

export function divides(factor: bigint | undefined, multiple: bigint | undefined): boolean {
  return !!factor && multiple !== undefined && multiple % factor === 0n;
}

/** The step that works backward from a total and one operand to the other. A power has none. */
export function inverseStep<Operand>(
  operator: BinaryOperator,
  isUnknownFirst: boolean,
  known: Operand,
  total: Operand,
): [BinaryOperator, Operand, Operand] | undefined {
  if (operator === 'add') return ['subtract', total, known];
  if (operator === 'multiply') return ['divide', total, known];
  if (operator === 'subtract') return isUnknownFirst ? ['add', total, known] : ['subtract', known, total];
  if (operator === 'divide') return isUnknownFirst ? ['multiply', total, known] : ['divide', known, total];
  return undefined;
}

/** The one number that gives `total` together with `known`, if there is just one. */
export function solveFor(
  operator: BinaryOperator,
  isUnknownFirst: boolean,
  known: Quantity,
  total: Quantity,
): Quantity | undefined {
  if (operator === 'divide' && signOf(known) === 0) return undefined;
  const step = inverseStep(operator, isUnknownFirst, known, total);
  return step && calculate(...step);
}
