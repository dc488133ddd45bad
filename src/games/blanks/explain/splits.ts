import { canonicalKey, runOf, signedChainOf } from '../../../math/canonical.ts';
import { type BinaryOperator, constant, type Expression, type Operation, operation } from '../../../math/expression.ts';
import { printFigures } from '../../../math/numeral.ts';
import { print } from '../../../math/print.ts';
import { blanksOf } from '../rules/template.ts';
import type { Goal, Split } from './claims.ts';

type Cut = readonly [operator: BinaryOperator, left: Expression, right: Expression];

export function joined(operator: BinaryOperator, operands: readonly Expression[]): Expression {
  return operands.reduce((left, right) => operation(operator, left, right));
}

export function isSum(operator: string): boolean {
  return operator === 'add' || operator === 'subtract';
}

/** Each term against the rest. */
function cutsOfSum(direct: readonly Expression[], inverse: readonly Expression[]): Cut[] {
  const net = (added: Expression[], subtracted: readonly Expression[]): Expression =>
    joined('subtract', [joined('add', added), ...subtracted]);
  const without = (terms: readonly Expression[], term: Expression): Expression[] => terms.filter((one) => one !== term);
  const added = direct.map(
    (term): Cut =>
      direct.length > 1
        ? ['add', term, net(without(direct, term), inverse)]
        : ['subtract', term, joined('add', inverse)],
  );
  return [...added, ...inverse.map((term): Cut => ['subtract', net([...direct], without(inverse, term)), term])];
}

function cutsOf(node: Operation): Cut[] {
  const { operator, operands } = node;
  if (operator === 'root' || operator === 'factorial') return [];
  if (operator === 'negate') return [['subtract', constant(0), operands[0]]];
  const sum = isSum(operator) && signedChainOf(node);
  if (sum) return cutsOfSum(sum.direct, sum.inverse);
  // Quotients stay as they are written, since in Standard each of them must be whole.
  const factors = runOf(node)?.direct;
  if (!factors) return [[operator, operands[0], operands[1]]];
  return factors.map((factor, position) => ['multiply', factor, joined('multiply', factors.toSpliced(position, 1))]);
}

/** The ways to see a goal as two operands, with blanks in the part. Of those that look alike, only the first. */
export function splitsOf({ expression, total }: Goal): Split[] {
  if (expression.kind !== 'operation') return [];
  const splits = new Map<string, Split>();
  for (const [operator, left, right] of cutsOf(expression)) {
    for (const isPartFirst of [true, false]) {
      const [part, other] = isPartFirst ? [left, right] : [right, left];
      const side = operator === 'add' || operator === 'multiply' || isPartFirst;
      const look = `${operator} ${side} ${print(part)}`;
      if (blanksOf(part).length > 0 && !splits.has(look))
        splits.set(look, { operator, part, other, isPartFirst, total });
    }
  }
  return [...splits.values()];
}

/** The other operands of the goal's run, if the part can change places with each and leave the same solution. */
export function rivalsOf(part: Expression, goal: Expression, whole: Expression): Expression[] {
  const operands = (goal.kind === 'operation' && runOf(goal)?.direct) || [];
  const own = blanksOf(part);
  const keyAfterSwap = (rival: Expression): string => {
    const theirs = blanksOf(rival);
    const swapped = (index: number): number => theirs[own.indexOf(index)] ?? own[theirs.indexOf(index)] ?? index;
    return canonicalKey(whole, {
      leaf: (leaf) => (leaf.kind === 'blank' ? `_${swapped(leaf.index)}` : printFigures(leaf)),
      chainOf: runOf,
    });
  };
  const canSwap = (operand: Expression): boolean =>
    blanksOf(operand).length === own.length && keyAfterSwap(operand) === keyAfterSwap(part);
  const areAlike = operands.includes(part) && operands.every(canSwap);
  return areAlike ? operands.filter((operand) => operand !== part) : [];
}
