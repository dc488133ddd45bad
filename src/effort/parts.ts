import { isRefusal } from '../core/refusal.ts';
import { evaluate, exactArithmetic } from '../math/evaluate.ts';
import type { Expression, Operation } from '../math/expression.ts';
import { toNumber } from '../math/rational.ts';

/**
 * An expression with its writing taken out: sums and products are flat lists, and their members are magnitudes. It is
 * the shape of an `Idea`, in doubles and with no key, since a board's thousands of ideas are each rated in microseconds.
 */
export interface Part {
  readonly kind: 'tile' | 'sum' | 'product' | 'modulo' | 'power' | 'root' | 'factorial';
  readonly source: Expression;
  /** The terms, the factors or the operands. */
  readonly members: Part[];
  /** As written, with its sign. */
  value: number;
  /** Within a sum, it pushes against the sum's own sign. Within a product, it divides. */
  inverse: boolean;
}

/** Values beyond the range of doubles are cut to this, so that no cost is infinite. */
const MAX_VALUE = 1e300;
const NO_MEMBERS: Part[] = [];

/** The exact value as a double, so that a whole number is whole however it was reached. */
export function worthOf(expression: Expression): number {
  const value = evaluate(expression, exactArithmetic);
  if (isRefusal(value)) throw new RangeError('An expression with no value has no effort', { cause: value });
  return Math.max(-MAX_VALUE, Math.min(MAX_VALUE, toNumber(value)));
}

/** Doubles are exact on whole numbers, which nearly all steps have. The rest are worked out as fractions. */
function resultOf(step: Operation, left: number, right: number): number {
  let result = Number.NaN;
  if (step.operator === 'add') result = left + right;
  else if (step.operator === 'subtract') result = left - right;
  else if (step.operator === 'multiply') result = left * right;
  else if (step.operator === 'divide') result = left / right;
  const isExact = Number.isSafeInteger(left) && Number.isSafeInteger(right) && Number.isSafeInteger(result);
  return isExact ? result : worthOf(step);
}

export function chainOf(expression: Expression): 'sum' | 'product' | undefined {
  if (expression.kind !== 'operation') return undefined;
  const { operator, operands } = expression;
  if (operator === 'add' || operator === 'subtract') return 'sum';
  if (operator === 'multiply' || operator === 'divide') return 'product';
  return operator === 'negate' ? chainOf(operands[0]) : undefined;
}

/** Adds to `chain` the members that stand in `expression`, and gives its value. */
function gather(chain: Part, expression: Expression, inverse: boolean): number {
  if (expression.kind !== 'operation' || chainOf(expression) !== chain.kind) {
    const member = partOf(expression);
    member.inverse = inverse;
    chain.members.push(member);
    return member.value;
  }
  const { operator, operands } = expression;
  if (operator === 'negate') return -gather(chain, operands[0], inverse !== (chain.kind === 'sum'));
  const left = gather(chain, operands[0], inverse);
  const right = gather(chain, operands[1], inverse !== (operator === 'subtract' || operator === 'divide'));
  return resultOf(expression, left, right);
}

export function partOf(source: Expression): Part {
  if (source.kind !== 'operation') {
    const value = source.kind === 'numeral' ? Number(source.value) : worthOf(source);
    return { kind: 'tile', source, members: NO_MEMBERS, value, inverse: false };
  }
  const { operator, operands } = source;
  if (operator === 'negate') {
    const part = partOf(operands[0]);
    part.value = -part.value;
    return part;
  }
  if (operator === 'modulo' || operator === 'power' || operator === 'root' || operator === 'factorial') {
    return { kind: operator, source, members: operands.map(partOf), value: worthOf(source), inverse: false };
  }
  const kind = operator === 'add' || operator === 'subtract' ? 'sum' : 'product';
  const chain: Part = { kind, source, members: [], value: 0, inverse: false };
  chain.value = gather(chain, source, false);
  if (kind === 'sum') {
    for (const term of chain.members) {
      const pushesDown = term.inverse ? term.value > 0 : term.value < 0;
      term.inverse = term.value !== 0 && pushesDown !== chain.value < 0;
    }
  }
  return chain;
}
