import { listed, message, type Text } from '../../../core/message.ts';
import { boundedArithmetic } from '../../../math/bounded.ts';
import { signedChainOf } from '../../../math/canonical.ts';
import { evaluate, type Step } from '../../../math/evaluate.ts';
import type { Expression, Operation } from '../../../math/expression.ts';
import { print } from '../../../math/print.ts';
import * as Q from '../../../math/rational.ts';
import { usesNewOperator } from './board.ts';

type ValueOf = (node: Expression) => Q.Rational;

/** Why an accepted expression is padded, or nothing if it is not. Trees with the same key get the same answer. */
export function paddingOf(expression: Expression): Text | undefined {
  const steps: Step<Q.Rational>[] = [];
  evaluate(expression, boundedArithmetic, steps);
  const results = new Map(steps.map(({ operation, result }) => [operation, result as Q.Rational]));
  const worth: ValueOf = (node) =>
    node.kind === 'operation' ? (results.get(node) as Q.Rational) : boundedArithmetic.leaf(node);
  for (const part of partsOf(expression)) {
    if (part.kind !== 'operation') continue;
    const reason = cancellingTerms(part, worth) ?? disguisedSum(part, worth) ?? roundTrip(part, worth);
    if (reason) return reason;
  }
  return undefined;
}

/** The tiles, whole chains and sealed operations, each after those inside it. */
function partsOf(node: Expression): Expression[] {
  if (node.kind !== 'operation') return [node];
  const chain = signedChainOf(node);
  const inside = chain ? [...chain.direct, ...chain.inverse] : node.operands;
  return [...inside.flatMap(partsOf), node];
}

function cancellingTerms(part: Operation, worth: ValueOf): Text | undefined {
  const chain = signedChainOf(part);
  if (!chain) return undefined;
  const isSum = chain.operator === 'add';
  const [neutral, combine, invert] = isSum ? [Q.ZERO, Q.add, Q.negate] : [Q.ONE, Q.multiply, Q.reciprocal];
  const terms = [...chain.direct, ...chain.inverse];
  const values = [...chain.direct.map(worth), ...chain.inverse.map((term) => invert(worth(term)))];
  const totals = [neutral];
  for (let chosen = 1; chosen < 2 ** terms.length - 1; chosen++) {
    const last = 31 - Math.clz32(chosen);
    totals[chosen] = combine(totals[chosen - 2 ** last], values[last]);
    if (!Q.equals(totals[chosen], neutral)) continue;
    const names = terms.filter((_, index) => (chosen >> index) & 1).map((term) => print(term));
    if (names.length === 1)
      return isSum
        ? message('tiles.padding.zeroTerm', { part: names[0], zero: 0 })
        : message('tiles.padding.unitFactor', { part: names[0], one: 1 });
    return message('tiles.padding.cancelling', { parts: listed(names) });
  }
  return undefined;
}

function disguisedSum(part: Operation, worth: ValueOf): Text | undefined {
  if (part.operator !== 'modulo') return undefined;
  const [dividend, divisor] = part.operands.map(worth);
  if (Q.equals(worth(part), Q.add(dividend, divisor))) return message('tiles.padding.addition', { part: print(part) });
  return Q.equals(worth(part), Q.subtract(dividend, divisor))
    ? message('tiles.padding.subtraction', { part: print(part) })
    : undefined;
}

function roundTrip(part: Operation, worth: ValueOf): Text | undefined {
  if (!usesNewOperator(part)) return undefined;
  const size = Q.absolute(worth(part));
  const start = partsOf(part).find((inner) => inner !== part && Q.equals(Q.absolute(worth(inner)), size));
  return start && message('tiles.padding.roundTrip', { part: print(part), start: print(start) });
}
