import type { Equation, Expression } from '../../../math/expression.ts';
import { printFigures } from '../../../math/numeral.ts';
import { OPERATORS } from '../../../math/operators.ts';
import { isStacked, type Layout } from '../../../math/typeset.ts';

const SIGN_WIDTH = 1.15;
/** In ems: what is sure to fit a line of a small phone, with its sign and brackets. */
const MAX_PIECE_WIDTH = 10;

/** A part of an equation that stays on one line. */
export interface Piece {
  /** The operator or `=` that joins it to the piece before. */
  readonly sign?: string;
  readonly part: Expression;
  /** How many brackets around several pieces open before it, and close after it. */
  readonly opens: number;
  readonly closes: number;
}

/** Cuts an equation at its loosest operators. A fraction that is too wide for a line is cut too, and written with ÷. */
export function piecesOf({ left, right }: Equation, layout: Layout): Piece[] {
  return [...cut(left, layout), ...cut(right, layout, '=')];
}

function cut(part: Expression, layout: Layout, sign?: string): Piece[] {
  const isInfix = part.kind === 'operation' && part.operands.length === 2 && part.operator !== 'power';
  if (!isInfix || widthOf(part, layout) <= MAX_PIECE_WIDTH) return [{ sign, part, opens: 0, closes: 0 }];
  const pieces = [
    ...cut(part.operands[0], layout, sign),
    ...cut(part.operands[1], layout, OPERATORS[part.operator].symbol),
  ];
  if (!part.bracketed) return pieces;
  return pieces.map((piece, place) => ({
    ...piece,
    opens: piece.opens + Number(place === 0),
    closes: piece.closes + Number(place === pieces.length - 1),
  }));
}

/** Roughly how many ems it takes on one line, so that the styles can choose a size at which it fits. */
export function widthOfEquation({ left, right }: Equation, layout: Layout): number {
  return widthOf(left, layout) + widthOf(right, layout) + 2 * SIGN_WIDTH;
}

function widthOf(part: Expression, layout: Layout): number {
  if (part.kind !== 'operation') return part.kind === 'blank' ? 1.8 : 0.6 * printFigures(part).length;
  const isFraction = isStacked(part, layout);
  const [first, second = 0] = part.operands.map((operand) => {
    // A fraction bar stands in for brackets.
    return widthOf(operand, layout) + (operand.bracketed && !isFraction ? 1.4 : 0);
  });
  if (isFraction) return Math.max(first, second) + 0.3;
  return first + second + (part.operator === 'power' ? 0 : SIGN_WIDTH);
}
