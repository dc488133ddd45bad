import { isRefusal, type Refusal } from '../core/refusal.ts';
import type { Expression, Leaf, Operation, Operator } from './expression.ts';
import { valueOfFigures } from './numeral.ts';
import { OPERATORS } from './operators.ts';
import type { Rational } from './rational.ts';

/** A game's policy: what a leaf is worth and which steps are allowed. `right` repeats `left` for a unary operator. */
export interface Arithmetic<Value> {
  leaf(leaf: Leaf): Value;
  apply(operator: Operator, left: Value, right: Value): Value | Refusal;
}

export interface Step<Value> {
  readonly operation: Operation;
  readonly operands: readonly Value[];
  readonly result: Value | Refusal;
}

/** Plain exact arithmetic. It puts no bound on `^` and `!`, so check a stranger's operators first. */
export const exactArithmetic: Arithmetic<Rational> = {
  leaf(leaf) {
    if (leaf.kind === 'blank') throw new TypeError('A blank has no value');
    return valueOfFigures(leaf);
  },
  apply: (operator, left, right) => OPERATORS[operator].exact(left, right),
};

/** Works left to right and stops at the first refused step. Each step, a refused one too, is added to `steps`. */
export function evaluate<Value>(
  expression: Expression,
  arithmetic: Arithmetic<Value>,
  steps?: Step<Value>[],
): Value | Refusal {
  if (expression.kind !== 'operation') return arithmetic.leaf(expression);
  const operands: Value[] = [];
  for (const operand of expression.operands) {
    const value = evaluate(operand, arithmetic, steps);
    if (isRefusal(value)) return value;
    operands.push(value);
  }
  const result = arithmetic.apply(expression.operator, operands[0], operands[operands.length - 1]);
  steps?.push({ operation: expression, operands, result });
  return isRefusal(result) && expression.span ? { ...result, span: expression.span } : result;
}
