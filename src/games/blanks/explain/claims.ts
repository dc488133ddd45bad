import type { BinaryOperator, Expression } from '../../../math/expression.ts';
import type { Filling } from '../rules/filling.ts';
import { compareQuantities, type Quantity } from '../rules/quantity.ts';

/** What is left to solve: in every solution, `expression` comes to `total`. */
export interface Goal {
  readonly expression: Expression;
  readonly total: Quantity;
}

/** A goal seen as two operands: the part that the argument is about, and the other. */
export interface Split {
  readonly operator: BinaryOperator;
  readonly part: Expression;
  readonly other: Expression;
  readonly isPartFirst: boolean;
  readonly total: Quantity;
}

/** `other` is a constant, and taking it off leaves `value` for the part. */
export interface Undo {
  readonly kind: 'undo';
  readonly split: Split;
  readonly value: Quantity;
}

/** `from` is a root, or a product or quotient of roots, and `to` is the same under one sign, squared. */
export interface Unroot {
  readonly kind: 'unroot';
  readonly from: Goal;
  readonly to: Goal;
}

/**
 * The part can change places with each rival, so it may be taken to be the largest. In a sum it is then at least
 * `bound`; in a product it is more than `bound`.
 */
export interface Largest {
  readonly kind: 'largest';
  readonly split: Split;
  readonly rivals: readonly Expression[];
  readonly bound: Quantity;
}

/**
 * `other` is the most or the least that the other operand can be, at `filling`, and `part` goes with that. Without a
 * filling, `other` is 0, the operand stays above it, and so the part never quite reaches its limit.
 */
export interface Limit {
  readonly other: Quantity;
  readonly filling?: Filling;
  readonly part: Quantity;
}

/** The other operand is bounded, and so is the part. In a product or quotient, only positive values count. */
export interface Range {
  readonly kind: 'range';
  readonly split: Split;
  readonly least?: Limit;
  readonly most?: Limit;
  /** The part is always a whole number. */
  readonly isWhole: boolean;
  readonly isOtherPositive: boolean;
}

/** Both operands are whole, so the part is a factor of the total, or as a dividend a multiple of it. */
export interface Divisibility {
  readonly kind: 'factor' | 'multiple';
  readonly split: Split;
}

/** Both factors are roots of whole numbers, so the part's square is a factor of the total's. */
export interface Squares {
  readonly kind: 'squares';
  readonly split: Split;
}

/** In its simplest form, the part has only terms with these radicands. 1 stands for a term with no root. */
export interface LikeRoots {
  readonly kind: 'like-roots';
  readonly split: Split;
  readonly radicands: readonly bigint[];
  /**
   * `uncanceled`: any other root would survive a sum. `single`: a sum of two single terms that cancel is 0.
   * `unpaired`: any other root finds no like root in a product or quotient.
   */
  readonly reason: 'uncanceled' | 'single' | 'unpaired';
}

export type Narrowing = Largest | Range | Divisibility | Squares | LikeRoots;

export interface Case {
  readonly value: Quantity;
  /** What the other operand must then be, where just one number would do. */
  readonly partner?: Quantity;
  readonly isPossible: boolean;
  /** The solutions that no earlier case has. */
  readonly solutions: readonly Filling[];
}

/** Every value of the part that the claims so far allow. */
export interface Cases {
  readonly kind: 'cases';
  readonly split: Split;
  readonly cases: readonly Case[];
}

/** No reasoning: there are this many fillings, and all were tried. */
export interface Search {
  readonly kind: 'search';
  readonly fillings: number;
}

/** One filling for each distinct solution. */
export interface Conclusion {
  readonly kind: 'conclusion';
  readonly solutions: readonly Filling[];
  /** Some solution can also be written in another order. */
  readonly hasRearrangements: boolean;
}

export type Claim = Undo | Unroot | Narrowing | Cases | Search | Conclusion;

/** Whether a value keeps to a lower limit (`side` 1) or an upper one (`side` −1). */
export function keepsTo(value: Quantity, limit: Limit | undefined, side: 1 | -1): boolean {
  return !limit || compareQuantities(value, limit.part) * side >= (limit.filling ? 0 : 1);
}

/** Steps and table rows together. */
export function lengthOf(claims: readonly Claim[]): number {
  return claims.reduce((sum, claim) => sum + 1 + (claim.kind === 'cases' ? claim.cases.length : 0), 0);
}
