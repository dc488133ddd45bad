import { message } from '../../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../../core/refusal.ts';
import { canonicalKey, signedChainPolicy } from '../../../math/canonical.ts';
import { evaluate, exactArithmetic, type Step } from '../../../math/evaluate.ts';
import { constant, type Expression, nodesOf, type Operator, operation } from '../../../math/expression.ts';
import { type Identity, identityOf } from '../../../math/identities.ts';
import { OPERATORS } from '../../../math/operators.ts';
import { parseSides } from '../../../math/parse.ts';
import { type Notation, print } from '../../../math/print.ts';
import type { Rational } from '../../../math/rational.ts';
import type { GuessLevel } from '../puzzle.ts';

export const CELL_COUNTS: Readonly<Record<GuessLevel, number>> = { standard: 5, long: 7 };
export const DIGITS: readonly string[] = [...'0123456789'];
export const GUESS_OPERATORS: readonly Operator[] = ['add', 'subtract', 'multiply', 'divide'];
export const SIGNS: readonly string[] = GUESS_OPERATORS.map((operator) => OPERATORS[operator].symbol);

export const EXAMPLES: Readonly<Record<GuessLevel, string>> = { standard: '(2 + 5) × 3', long: '((2 + 5) × 3) − 4' };

/** Digits and operators by turns, one character each, worked from left to right: `2+5×3` is `(2 + 5) × 3`. */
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

/** The level whose length is nearest to that of some symbols. */
export function levelOf({ length }: { readonly length: number }): GuessLevel {
  return length > CELL_COUNTS.standard ? 'long' : 'standard';
}

/** The brackets that stand before a cell. All open before the first, and one closes before each later operator. */
export function bracketsBefore(place: number, level: GuessLevel): string {
  if (place === 0) return '('.repeat((CELL_COUNTS[level] - 3) / 2);
  return place > 1 && place % 2 === 1 && place < CELL_COUNTS[level] ? ')' : '';
}

export function expressionOf(cells: Cells): Expression {
  let expression: Expression = constant(Number(cells[0]));
  for (let place = 1; place < cells.length; place += 2) {
    const left: Expression = place > 1 ? { bracketed: true, ...expression } : expression;
    expression = operation(GUESS_OPERATORS[SIGNS.indexOf(cells[place])], left, constant(Number(cells[place + 1])));
  }
  return expression;
}

/** `(2 + 5) × 3`, or in ASCII the move `(2+5)*3`. */
export function printCells(cells: Cells, notation: Notation = 'display'): string {
  return print(expressionOf(cells), notation);
}

/** Text that two lines share exactly when one is the other rearranged. */
export function keyOf(cells: Cells): string {
  return canonicalKey(expressionOf(cells), signedChainPolicy);
}

/** From the innermost bracket outward. */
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

/**
 * Reads a line of the given level or, without one, of any. Refuses with `syntax`, `limit`, `operator`, `digit`,
 * `shape` or, for a division by zero, `domain`.
 */
export function parseLine(text: string, level?: GuessLevel): TypedLine | Refusal {
  const sides = parseSides(text, { targetFirst: true });
  if (isRefusal(sides)) return sides;
  const cells = cellsOf(sides.left, level);
  if (isRefusal(cells)) return cells;
  const value = evaluate(sides.left, exactArithmetic);
  return isRefusal(value) ? value : { cells, value, stated: sides.right };
}

function cellsOf(expression: Expression, wanted?: GuessLevel): Cells | Refusal {
  const nodes = nodesOf(expression);
  for (const node of nodes) {
    if (node.kind === 'operation' && !GUESS_OPERATORS.includes(node.operator)) {
      return refuse('operator', message('guess.foreignOperator', { signs: SIGNS.join(' ') }), node.span);
    }
    if (node.kind === 'numeral' && node.value > 9n) {
      return refuse('digit', message('guess.notDigit', { from: 0, to: 9 }), node.span);
    }
  }
  const level = wanted ?? levelOf(nodes);
  const shape = { level, example: EXAMPLES[level] };
  if (nodes.length !== CELL_COUNTS[level]) return refuse('shape', message('guess.wrongLength', shape), expression.span);
  const [first, ...rest] = nodes.map((node) =>
    node.kind === 'operation' ? OPERATORS[node.operator].symbol : print({ ...node, bracketed: false }),
  );
  // Each operation is listed after its operands, so from left to right each step is a digit and then its operator.
  let cells = first;
  for (let place = 0; place < rest.length; place += 2) {
    const [digit, sign] = rest.slice(place);
    if (!SIGNS.includes(sign)) return refuse('shape', message('guess.wrongBrackets', shape), expression.span);
    cells += sign + digit;
  }
  return cells;
}
