import { message } from '../../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../../core/refusal.ts';
import { evaluate, exactArithmetic, type Step } from '../../../math/evaluate.ts';
import type { Expression, Operator } from '../../../math/expression.ts';
import { OPERATORS } from '../../../math/operators.ts';
import { infix, printValue } from '../../../math/print.ts';
import { isInteger, type Rational } from '../../../math/rational.ts';
import type { RuleSet } from '../puzzle.ts';

/** A fraction or a negative number is bracketed, so that `8 ÷ (1/3)` cannot be misread. */
export function printOperand(value: Rational): string {
  return isInteger(value) && value.numerator >= 0n ? printValue(value) : `(${printValue(value)})`;
}

export function printStep(operator: Operator, [left, right]: readonly Rational[]): string {
  return printOperand(left) + infix(operator) + printOperand(right);
}

/** A line of working: `100 + 3 = 103`. */
export function printLine({ operation, operands, result }: Step<Rational>): string {
  return `${printStep(operation.operator, operands)} = ${printValue(result as Rational)}`;
}

/** What two numbers become. A step that does nothing, such as `× 1`, is harmless and so allowed. */
export function takeStep(rules: RuleSet, operator: Operator, left: Rational, right: Rational): Rational | Refusal {
  const result = OPERATORS[operator].exact(left, right);
  if (isRefusal(result) || rules === '24') return result;
  const step = printStep(operator, [left, right]);
  if (!isInteger(result)) return refuse('not-whole', message('reach.notWhole', { step }));
  const isPositive = [left, right, result].every(({ numerator }) => numerator > 0n);
  return isPositive ? result : refuse('not-positive', message('reach.notPositive', { step, zero: 0 }));
}

/** The steps of an expression that has passed the rules, in the order that they are worked. */
export function stepsOf(expression: Expression): Step<Rational>[] {
  const steps: Step<Rational>[] = [];
  evaluate(expression, exactArithmetic, steps);
  return steps;
}
