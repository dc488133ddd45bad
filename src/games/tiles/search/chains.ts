import { type Printed, printOperation } from '../../../math/print.ts';
import { Residues } from './residues.ts';

export const SUM = 0;
export const PRODUCT = 1;

/** A kind of chain. Its number is also its neutral value: 0 for a sum and 1 for a product. */
export type ChainKind = typeof SUM | typeof PRODUCT;

export const CHAIN_OPERATORS = [
  { direct: 'add', inverse: 'subtract' },
  { direct: 'multiply', inverse: 'divide' },
] as const;

/**
 * All that decides whether some terms can be chained with no identity, in four bits each: how many there are, how many
 * are neutral, and how many are factors of −1. The shape of two runs together is the sum of their shapes.
 */
export type Shape = number;

const TERM = 0x1;
const NEUTRAL = 0x10;
const MINUS_ONE = 0x100;

const termsIn = (shape: Shape): number => shape & 15;
const minusOnesIn = (shape: Shape): number => shape >> 8;
export const neutralsIn = (shape: Shape): number => (shape >> 4) & 15;

export function shapeOfTerm(kind: ChainKind, wholeValue: number): Shape {
  if (wholeValue === kind) return TERM + NEUTRAL;
  return kind === PRODUCT && wholeValue === -1 ? TERM + MINUS_ONE : TERM;
}

/** A term, or several already joined, and whether it is subtracted (or divided by) in the whole chain. */
export interface Piece extends Printed {
  readonly residue: number;
  readonly inverted: boolean;
}

/**
 * A neutral term may stand only as in `0 − x` or `1 ÷ x`, which takes a partner from the other side of the chain.
 * One direct term must be left over to lead the chain.
 */
function neutralsHavePartners(direct: Shape, inverse: Shape): boolean {
  return termsIn(direct) > neutralsIn(inverse) && termsIn(inverse) >= neutralsIn(direct);
}

/** Whether a chain with these two sides has an accepted tree, which is what puts its key in the catalog. */
export function canArrange(direct: Shape, inverse: Shape): boolean {
  const whole = direct + inverse;
  if (whole < NEUTRAL) return true;
  const others = termsIn(whole) - neutralsIn(whole);
  if (others === 0 || !neutralsHavePartners(direct, inverse)) return false;
  // Ordered by size, the other terms never pass through the neutral value on the way, unless they are all −1.
  return others < 3 || minusOnesIn(whole) < others || canArrangeUnits(direct, inverse);
}

const unitChains = new Map<string, boolean>();

function canArrangeUnits(direct: Shape, inverse: Shape): boolean {
  const key = `${direct}/${inverse}`;
  if (!unitChains.has(key)) {
    const field = new Residues();
    const piecesOf = (shape: Shape, inverted: boolean): Piece[] =>
      Array.from({ length: termsIn(shape) }, (_, index) => {
        return { text: '', binding: 0, inverted, residue: index < neutralsIn(shape) ? 1 : field.subtract(0, 1) };
      });
    unitChains.set(
      key,
      arrange(PRODUCT, [...piecesOf(direct, false), ...piecesOf(inverse, true)], field) !== undefined,
    );
  }
  return unitChains.get(key) === true;
}

/**
 * Joins the pieces into an accepted tree, for the chains that left-to-right order does not suit. A residue can mistake
 * an ordinary value for a neutral one, never the reverse, so whatever this returns is accepted.
 */
export function arrange(kind: ChainKind, pieces: readonly Piece[], field: Residues): Printed | undefined {
  if (pieces.length === 1) return pieces[0].inverted ? undefined : pieces[0];
  let direct = 0;
  let inverse = 0;
  for (const { residue, inverted } of pieces) {
    const shape = residue === kind ? TERM + NEUTRAL : TERM;
    if (inverted) inverse += shape;
    else direct += shape;
  }
  if (!neutralsHavePartners(direct, inverse)) return undefined;
  for (const left of pieces) {
    for (const right of pieces) {
      const isInverse = left.inverted !== right.inverted;
      if (left === right || right.residue === kind || (left.residue === kind && !isInverse)) continue;
      const joined = join(kind, left, right, field);
      const rest = pieces.filter((piece) => piece !== right).map((piece) => (piece === left ? joined : piece));
      const tree = arrange(kind, rest, field);
      if (tree) return tree;
    }
  }
  return undefined;
}

function join(kind: ChainKind, left: Piece, right: Piece, field: Residues): Piece {
  const { inverted } = left;
  const operator = CHAIN_OPERATORS[kind][inverted === right.inverted ? 'direct' : 'inverse'];
  const { text, binding } = printOperation(operator, [left, right]);
  const residue =
    operator === 'divide'
      ? field.multiply(left.residue, field.invert(right.residue))
      : field[operator](left.residue, right.residue);
  return { text, binding, residue, inverted };
}
