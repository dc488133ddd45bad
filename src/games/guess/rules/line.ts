import { message } from '../../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../../core/refusal.ts';
import { canonicalKey, signedChainPolicy } from '../../../math/canonical.ts';
import { evaluate, exactArithmetic, type Step } from '../../../math/evaluate.ts';
import { constant, type Expression, nodesOf, type Operator, operation } from '../../../math/expression.ts';
import { type Identity, identityOf, OPERATORS } from '../../../math/operators.ts';
import { parseSides } from '../../../math/parse.ts';
import { type Notation, print } from '../../../math/print.ts';
import type { Rational } from '../../../math/rational.ts';

export const CELL_COUNT = 5;
export const DIGITS: readonly string[] = [...'0123456789'];
export const GUESS_OPERATORS: readonly Operator[] = ['add', 'subtract', 'multiply', 'divide'];
export const SIGNS: readonly string[] = GUESS_OPERATORS.map((operator) => OPERATORS[operator].symbol);

export const EXAMPLE = '(2 + 5) × 3';

/** The five symbols of `(a op b) op c`, one character each: `2+5×3`. */
export type Cells = string;

/** A guess or an answer. */
export interface Line {
  readonly cells: Cells;
  readonly value: Rational;
}

export interface TypedLine extends Line {
  /** What followed `=`, if anything did. */
  readonly stated?: Expression;
}

export function expressionOf(cells: Cells): Expression {
  const digit = (place: number): Expression => constant(Number(cells[place]));
  const sign = (place: number): Operator => GUESS_OPERATORS[SIGNS.indexOf(cells[place])];
  return operation(sign(3), { ...operation(sign(1), digit(0), digit(2)), bracketed: true }, digit(4));
}

/** `(2 + 5) × 3`, or in ASCII the move `(2+5)*3`. */
export function printCells(cells: Cells, notation: Notation = 'display'): string {
  return print(expressionOf(cells), notation);
}

/** Text that two lines share exactly when one is the other rearranged. */
export function keyOf(cells: Cells): string {
  return canonicalKey(expressionOf(cells), signedChainPolicy);
}

/** The bracket's step, then the last one. */
export function stepsOf(cells: Cells): Step<Rational>[] {
  const steps: Step<Rational>[] = [];
  evaluate(expressionOf(cells), exactArithmetic, steps);
  return steps;
}

export function identityIn(cells: Cells): Identity | undefined {
  return stepsOf(cells)
    .map(({ operation, operands }) => identityOf(operation.operator, operands))
    .find(Boolean);
}

/** Refuses with `syntax`, `limit`, `operator`, `digit`, `shape` or, for a division by zero, `domain`. */
export function parseLine(text: string): TypedLine | Refusal {
  const sides = parseSides(text, { targetFirst: true });
  if (isRefusal(sides)) return sides;
  const cells = cellsOf(sides.left);
  if (isRefusal(cells)) return cells;
  const value = evaluate(sides.left, exactArithmetic);
  return isRefusal(value) ? value : { cells, value, stated: sides.right };
}

function cellsOf(expression: Expression): Cells | Refusal {
  const nodes = nodesOf(expression);
  for (const node of nodes) {
    if (node.kind === 'operation' && !GUESS_OPERATORS.includes(node.operator)) {
      return refuse('operator', message('guess.foreignOperator', { signs: SIGNS.join(' ') }), node.span);
    }
    if (node.kind === 'numeral' && node.value > 9n) {
      return refuse('digit', message('guess.notDigit', { from: 0, to: 9 }), node.span);
    }
  }
  if (nodes.length !== CELL_COUNT) {
    return refuse('shape', message('guess.wrongLength', { example: EXAMPLE }), expression.span);
  }
  // Each operation is listed after its operands, so the bracket's is third.
  const [first, second, inner, third, outer] = nodes;
  if (inner.kind !== 'operation') {
    return refuse('shape', message('guess.wrongBrackets', { example: EXAMPLE }), expression.span);
  }
  return [first, inner, second, outer, third]
    .map((node) => (node.kind === 'operation' ? OPERATORS[node.operator].symbol : print({ ...node, bracketed: false })))
    .join('');
}
