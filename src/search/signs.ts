/**
 * Nearly every value comes with its opposite, so the search works on magnitudes and keeps a count for each sign. This
 * file has the rules by which the counts of two runs give those of a longer run, or of a key.
 */
import { canArrange, type Shape } from './arrangement.ts';
import { type ChainKind, PRODUCT, SUM } from './forms.ts';
import type { Packed } from './handles.ts';

/** The sign of a product is the exclusive or of its factors' signs. */
export type Sign = Packed<'sign'>;
export const POSITIVE: Sign = 0;
export const NEGATIVE: Sign = 1;

// An entry begins with these doubles: the shape of some runs of one magnitude, and how many there are of each sign.
export const SHAPE = 0;
export const COUNTS = 1;

/** Takes counts for the magnitude that two entries make. */
export interface Counter {
  addRuns(kind: ChainKind, shape: Shape, positive: number, negative: number): void;
  addKeys(kind: ChainKind, positive: number, negative: number): void;
}

/**
 * Every way for two entries to add their magnitudes or, if they are `opposed`, to take the right one from the left.
 * They make longer runs only if they are `joinable`, which is when the entry of the back holds single terms.
 */
export const countSums = (
  counter: Counter,
  lefts: Float64Array,
  left: number,
  rights: Float64Array,
  right: number,
  opposed: boolean,
  joinable: boolean,
): void => {
  // For each side, how many of its runs raise `left + right` to the magnitude, and how many lower it to minus that.
  const leftUp = lefts[left + COUNTS + POSITIVE];
  const leftDown = lefts[left + COUNTS + NEGATIVE];
  const rightUp = rights[right + COUNTS + (opposed ? NEGATIVE : POSITIVE)];
  const rightDown = rights[right + COUNTS + (opposed ? POSITIVE : NEGATIVE)];
  const leftShape = lefts[left + SHAPE] | 0;
  const rightShape = rights[right + SHAPE] | 0;
  if (joinable) counter.addRuns(SUM, leftShape + rightShape, leftUp * rightUp, leftDown * rightDown);
  const leftFirst = canArrange(leftShape, rightShape) ? 1 : 0;
  const rightFirst = canArrange(rightShape, leftShape) ? 1 : 0;
  counter.addKeys(
    SUM,
    leftFirst * leftUp * rightDown + rightFirst * rightUp * leftDown,
    leftFirst * leftDown * rightUp + rightFirst * rightDown * leftUp,
  );
};

/** Every way for one entry to be multiplied by the single terms of another, or to be divided by its runs. */
export const countProducts = (
  counter: Counter,
  lefts: Float64Array,
  left: number,
  rights: Float64Array,
  right: number,
  divides: boolean,
): void => {
  const leftShape = lefts[left + SHAPE] | 0;
  const rightShape = rights[right + SHAPE] | 0;
  const leftUp = lefts[left + COUNTS + POSITIVE];
  const leftDown = lefts[left + COUNTS + NEGATIVE];
  const rightUp = rights[right + COUNTS + POSITIVE];
  const rightDown = rights[right + COUNTS + NEGATIVE];
  const positive = leftUp * rightUp + leftDown * rightDown;
  const negative = leftUp * rightDown + leftDown * rightUp;
  if (!divides) counter.addRuns(PRODUCT, leftShape + rightShape, positive, negative);
  else if (canArrange(leftShape, rightShape)) counter.addKeys(PRODUCT, positive, negative);
};
