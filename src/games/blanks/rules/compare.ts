import { isRefusal, type Refusal } from '../../../core/refusal.ts';
import type { Expression } from '../../../math/expression.ts';
import { numberOf } from './keypad.ts';
import { compareQuantities } from './quantity.ts';

/** −1, 0 or 1 as one expression without blanks is below, at or above another, in Master's arithmetic. */
export function compareValues(left: Expression, right: Expression): number | Refusal {
  const first = numberOf(left);
  if (isRefusal(first)) return first;
  const second = numberOf(right);
  return isRefusal(second) ? second : compareQuantities(first, second);
}
