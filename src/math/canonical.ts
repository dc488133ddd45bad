import type { Expression, Leaf, Operation, Operator } from './expression.ts';
import { printFigures } from './numeral.ts';

/** The operands of one flattened sum or product. `inverse` holds those subtracted, or divided by. */
export interface Chain {
  readonly operator: 'add' | 'multiply';
  readonly direct: readonly Expression[];
  readonly inverse: readonly Expression[];
}

/** A game's policy: what tells leaves apart, and which operations flatten into chains. */
export interface KeyPolicy {
  leaf(leaf: Leaf): string;
  chainOf(operation: Operation): Chain | undefined;
}

const CHAIN_OPERATOR: Partial<Record<Operator, Chain['operator']>> = {
  add: 'add',
  subtract: 'add',
  multiply: 'multiply',
  divide: 'multiply',
};

/** `+ −` or `× ÷`, flattened through brackets: `a − (b − c)` adds a and c, and subtracts b. */
export function signedChainOf(top: Operation): Chain | undefined {
  const operator = CHAIN_OPERATOR[top.operator];
  if (!operator) return undefined;
  const direct: Expression[] = [];
  const inverse: Expression[] = [];
  const collect = (node: Expression, inverted: boolean): void => {
    if (node.kind === 'operation' && CHAIN_OPERATOR[node.operator] === operator) {
      collect(node.operands[0], inverted);
      collect(node.operands[1], inverted !== (node.operator !== operator));
    } else (inverted ? inverse : direct).push(node);
  };
  collect(top, false);
  return { operator, direct, inverse };
}

/** One run of `+`, or of `×`. A bracket or any other operator ends it. */
export function runOf(top: Operation): Chain | undefined {
  const { operator } = top;
  if (operator !== 'add' && operator !== 'multiply') return undefined;
  const collect = (node: Expression): Expression[] =>
    node.kind === 'operation' && node.operator === operator && !node.bracketed
      ? node.operands.flatMap(collect)
      : [node];
  return { operator, direct: top.operands.flatMap(collect), inverse: [] };
}

/** Text that two trees share exactly when the policy counts them as the same solution. */
export function canonicalKey(expression: Expression, policy: KeyPolicy): string {
  if (expression.kind !== 'operation') return policy.leaf(expression);
  const keysOf = (nodes: readonly Expression[]): string[] => nodes.map((node) => canonicalKey(node, policy));
  const chain = policy.chainOf(expression);
  if (!chain) return `${expression.operator}(${keysOf(expression.operands)})`;
  return `${chain.operator}[${keysOf(chain.direct).sort()}|${keysOf(chain.inverse).sort()}]`;
}

/** Signed chains, with leaves known by their face and mark. */
export const signedChainPolicy: KeyPolicy = {
  leaf: (leaf) => (leaf.kind === 'blank' ? `_${leaf.index}` : printFigures(leaf) + (leaf.mark ?? '')),
  chainOf: signedChainOf,
};
