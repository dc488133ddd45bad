import type { Step } from '../math/evaluate.ts';
import { isInteger, type Rational } from '../math/rational.ts';
import { isRefusal } from '../math/refusal.ts';
import type { Filters } from './game.ts';

/** Without a range, any value is within. */
export function isWithin(value: number, range: Filters['numbers']): boolean {
  return !range || (value >= range.from && value <= range.to);
}

/** Whether worked steps keep to a teacher's operators, and avoid the negatives or fractions that were ruled out. */
export function stepsFitTopic(
  steps: readonly Step<Rational>[],
  { operators, noNegatives, noFractions }: Filters,
): boolean {
  return steps.every(
    ({ operation, result }) =>
      !isRefusal(result) &&
      (operators?.includes(operation.operator) ?? true) &&
      !(noNegatives && result.numerator < 0n) &&
      !(noFractions && !isInteger(result)),
  );
}
