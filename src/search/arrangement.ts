import { type ChainKind, KINDS, PRODUCT, SUM } from './forms.ts';
import type { Packed } from './handles.ts';
import { Residues } from './residues.ts';
import type { Subset } from './subsets.ts';

/**
 * All that decides whether some terms can be chained with no identity, in four bits each: how many there are, how many
 * are neutral, and how many are factors of −1. The shape of two runs together is the sum of their shapes.
 */
export type Shape = Packed<'shape'>;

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

/**
 * A neutral term may stand only as in `0 − x` or `1 ÷ x`, which takes a partner from the other side of the chain.
 * One direct term must be left over to lead the chain.
 */
function neutralsHavePartners(direct: Shape, inverse: Shape): boolean {
  return termsIn(direct) > neutralsIn(inverse) && termsIn(inverse) >= neutralsIn(direct);
}

/** For each kind, the most neutral terms that `room` of the spare tiles make with `+ − × ÷`. Only a tile is 0; any two may make 1. */
export function mostNeutrals(tiles: readonly number[], spare: Subset, room: number): number[] {
  const [zeros, ones] = KINDS.map(
    (kind) => tiles.filter((face, place) => face === kind && (spare >> place) & 1).length,
  );
  return [zeros, (room + ones) >> 1];
}

/** A shape that does as well as this one, since terms past the partners of all neutrals to come change nothing. */
export const shortened = (shape: Shape, neutralsToCome: number): Shape =>
  shape < NEUTRAL ? Math.min(shape, Math.max(2, neutralsToCome + 1)) : shape;

/** Whether a chain with these two sides has an accepted tree, which is what makes its key a solution. */
export const canArrange = (direct: Shape, inverse: Shape): boolean =>
  direct + inverse < NEUTRAL || canArrangeNeutrals(direct, inverse);

function canArrangeNeutrals(direct: Shape, inverse: Shape): boolean {
  const whole = direct + inverse;
  const others = termsIn(whole) - neutralsIn(whole);
  if (others === 0 || !neutralsHavePartners(direct, inverse)) return false;
  // Ordered by size, the other terms never pass through the neutral value on the way, unless they are all −1.
  return others < 3 || minusOnesIn(whole) < others || canArrangeUnits(direct, inverse);
}

function canArrangeUnits(direct: Shape, inverse: Shape): boolean {
  const field = new Residues();
  const arrangement = new Arrangement(field);
  arrangement.start(PRODUCT);
  for (const [side, shape] of [direct, inverse].entries()) {
    for (let term = 0; term < termsIn(shape); term++) {
      arrangement.addTerm(term < neutralsIn(shape) ? 1 : field.subtract(0, 1), side === 1);
    }
  }
  return arrangement.find();
}

/**
 * Finds an accepted tree for a chain that left-to-right order does not suit, such as `9 ÷ (1 ÷ 8)`. A residue can
 * mistake an ordinary value for a neutral one, never the reverse, so a tree that it finds is always accepted.
 */
export class Arrangement {
  terms = 0;
  /** Whether each term is subtracted, or divided by, in the whole chain. */
  readonly inverted: boolean[] = [];
  /** The tree: in step `i`, term `lefts[i]` takes in term `rights[i]`, and from then on stands for both. */
  readonly lefts: number[] = [];
  readonly rights: number[] = [];
  private readonly field: Residues;
  private kind: ChainKind = SUM;
  /** What a term adds and takes away, kept apart to avoid dividing. It is neutral when the two are equal. */
  private readonly gains: number[] = [];
  private readonly losses: number[] = [];

  constructor(field: Residues) {
    this.field = field;
  }

  start(kind: ChainKind): void {
    this.kind = kind;
    this.terms = 0;
  }

  addTerm(residue: number, inverted: boolean): void {
    this.inverted[this.terms] = inverted;
    this.gains[this.terms] = inverted ? this.kind : residue;
    this.losses[this.terms++] = inverted ? residue : this.kind;
  }

  find(remaining = (1 << this.terms) - 1, step = 0): boolean {
    const { terms, inverted, gains, losses } = this;
    if (step === terms - 1) return !inverted[31 - Math.clz32(remaining)];
    if (!neutralsHavePartners(this.shapeOf(remaining, false), this.shapeOf(remaining, true))) return false;
    for (let left = 0; left < terms; left++) {
      if (((remaining >> left) & 1) === 0) continue;
      const gain = gains[left];
      const loss = losses[left];
      for (let right = 0; right < terms; right++) {
        if (right === left || ((remaining >> right) & 1) === 0) continue;
        if (gains[right] === losses[right] || (gain === loss && inverted[left] === inverted[right])) continue;
        this.lefts[step] = left;
        this.rights[step] = right;
        gains[left] = this.combine(gain, gains[right]);
        losses[left] = this.combine(loss, losses[right]);
        if (this.find(remaining ^ (1 << right), step + 1)) return true;
      }
      gains[left] = gain;
      losses[left] = loss;
    }
    return false;
  }

  private shapeOf(remaining: number, inverted: boolean): Shape {
    let shape = 0;
    for (let term = 0; term < this.terms; term++) {
      if (((remaining >> term) & 1) === 0 || this.inverted[term] !== inverted) continue;
      shape += this.gains[term] === this.losses[term] ? TERM + NEUTRAL : TERM;
    }
    return shape;
  }

  private combine(a: number, b: number): number {
    return this.kind === SUM ? this.field.add(a, b) : this.field.multiply(a, b);
  }
}
