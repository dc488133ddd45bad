import type { Span } from '../core/refusal.ts';
import type { Figures } from './numeral.ts';

export type UnaryOperator = 'negate' | 'root' | 'factorial';
export type BinaryOperator = 'add' | 'subtract' | 'multiply' | 'divide' | 'modulo' | 'power';
export type Operator = UnaryOperator | BinaryOperator;

interface Written {
  /** Where the parser found it, its own brackets left out. */
  readonly span?: Span;
  /** It stood in brackets. Printers keep them; `mapLeaves` can drop them. */
  readonly bracketed?: boolean;
}

export interface Numeral extends Written, Figures {
  readonly kind: 'numeral';
  /** The letter that tells twins apart: `a` in `5a`. */
  readonly mark?: string;
}

export interface Blank extends Written {
  readonly kind: 'blank';
  /** Counted from 0, left to right. */
  readonly index: number;
}

export interface Operation extends Written {
  readonly kind: 'operation';
  readonly operator: Operator;
  /** One for a unary operator; left and right for a binary one. */
  readonly operands: readonly Expression[];
}

export type Leaf = Numeral | Blank;
export type Expression = Leaf | Operation;

export interface Equation {
  readonly left: Expression;
  readonly right: Expression;
}

export function operation(operator: Operator, ...operands: Expression[]): Operation {
  return { kind: 'operation', operator, operands };
}

/** A whole number as a tree; a negative one is the negation of a numeral. */
export function constant(value: bigint | number): Expression {
  return value < 0 ? operation('negate', constant(-value)) : { kind: 'numeral', value: BigInt(value) };
}

/** Every node, left to right, each operation after its operands. */
export function nodesOf(expression: Expression, nodes: Expression[] = []): Expression[] {
  if (expression.kind === 'operation') for (const operand of expression.operands) nodesOf(operand, nodes);
  nodes.push(expression);
  return nodes;
}

export function leavesOf(expression: Expression): Leaf[] {
  return nodesOf(expression).filter((node) => node.kind !== 'operation');
}

export function operationsOf(expression: Expression): Operation[] {
  return nodesOf(expression).filter((node) => node.kind === 'operation');
}

/** The same tree with each leaf replaced, left to right. */
export function mapLeaves(
  expression: Expression,
  replace: (leaf: Leaf) => Expression,
  brackets: 'keep' | 'drop' = 'keep',
): Expression {
  const mapped =
    expression.kind === 'operation'
      ? { ...expression, operands: expression.operands.map((operand) => mapLeaves(operand, replace, brackets)) }
      : replace(expression);
  return brackets === 'drop' && mapped.bracketed ? { ...mapped, bracketed: false } : mapped;
}
