import type { Operator } from '../../../math/expression.ts';
import * as Q from '../../../math/rational.ts';
import { type Bounds, boundsOfPower, boundsOfRational, boundsOfStep, coarser } from './bounds.ts';

/*
 * A number with an irrational root in it is kept as the steps that made it, so nothing is ever lost to rounding.
 *
 * 1. A double with a bound on its error answers most questions.
 * 2. Where it cannot, the steps are worked again between bounds, with twice the digits each time.
 * 3. That would never end for a number that is 0. But a number made by such steps is either 0 or at least a certain
 *    size (the separation bound of Burnikel, Funke, Mehlhorn, Schirra and Schmitt), so smaller bounds prove it 0.
 */
export interface Real {
  readonly operator: Operator;
  readonly left: Value;
  /** Repeats `left` for a unary operator. The exponent of a power is a whole `Rational`. */
  readonly right: Value;
  readonly approximation: number;
  /** The most that the approximation is off by, as a share of it. */
  readonly error: number;
  /** The closest bounds worked out so far. */
  known?: { readonly bits: number; readonly bounds: Bounds };
}

/** A `Real` is never 0. */
export type Value = Q.Rational | Real;

/** Covers one rounding, with room for the products of errors and for a `**` that is a little off. */
const ROUNDING = 2 ** -51;
/** The solver's intervals count on approximations this good. */
const MAX_ERROR = 2e-14;
/** Near this, doubles lose their precision and then become 0. */
export const TINY = 1e-300;
const FIRST_BITS = 128;
/** Where the separation bound is smaller still, a number that is 0 to 4,900 decimal places is taken to be 0. */
const MAX_SEPARATION_BITS = 16_300;
const MAX_WORKING_BITS = 65_536;

export function isExact(value: Value): value is Q.Rational {
  return 'numerator' in value;
}

export function toNumber(value: Value): number {
  return isExact(value) ? Q.toNumber(value) : value.approximation;
}

function errorOf(value: Value, approximation: number): number {
  if (isExact(value) && Q.isZero(value)) return 0;
  if (Math.abs(approximation) < TINY) return Number.POSITIVE_INFINITY;
  return isExact(value) ? ROUNDING : value.error;
}

/** The step in doubles. The result may be 0, or far off, so it is no `Value` yet. */
function estimate(operator: Operator, left: Value, right: Value): Real {
  const [a, b] = [toNumber(left), toNumber(right)];
  const [errorA, errorB] = [errorOf(left, a), errorOf(right, b)];
  const real = (approximation: number, error: number): Real => {
    const isInRange = Math.abs(approximation) >= TINY && Number.isFinite(approximation);
    const total = isInRange ? error + ROUNDING : Number.POSITIVE_INFINITY;
    return { operator, left, right, approximation, error: total, known: undefined };
  };
  const sum = (total: number): Real => real(total, (Math.abs(a) * errorA + Math.abs(b) * errorB) / Math.abs(total));
  switch (operator) {
    case 'add':
      return sum(a + b);
    case 'subtract':
      return sum(a - b);
    case 'multiply':
      return real(a * b, errorA + errorB);
    case 'divide':
      return real(a / b, errorA + errorB);
    case 'power':
      return real(a ** b, (errorA + ROUNDING) * Math.abs(b));
    case 'root':
      return real(Math.sqrt(a), errorA / 2);
    case 'negate':
      return real(-a, errorA);
    default:
      throw new TypeError(`${operator} takes only whole numbers`);
  }
}

function boundsOf(value: Value, bits: number): Bounds | undefined {
  const shift = BigInt(bits);
  if (isExact(value)) return boundsOfRational(value, shift);
  const { operator, left, right, known } = value;
  if (known && known.bits >= bits) return coarser(known.bounds, BigInt(known.bits - bits));
  const first = boundsOf(left, bits);
  const second = first && boundsOf(right, bits);
  if (!first || !second) return undefined;
  const bounds =
    operator === 'power' && isExact(right)
      ? boundsOfPower(first, right.numerator, shift)
      : boundsOfStep(operator, first, second, shift);
  if (bounds) value.known = { bits, bounds };
  return bounds;
}

/** The number is 0 or at least 2^−result in size. */
function separationOf(real: Real): number {
  const roots = new Set<unknown>();
  const bitsOf = (part: bigint): number => Math.log2(Math.abs(Number(part)) + 1);
  // As a quotient of two algebraic integers: the most bits that any conjugate of each can have.
  const sizesOf = (value: Value): [top: number, bottom: number] => {
    if (isExact(value)) return [bitsOf(value.numerator), value.denominator === 1n ? 0 : bitsOf(value.denominator)];
    const { operator, left, right } = value;
    const [top, bottom] = sizesOf(left);
    if (operator === 'negate') return [top, bottom];
    if (operator === 'root') {
      roots.add(isExact(left) ? Q.toText(left) : left);
      return [(top + bottom) / 2, bottom];
    }
    if (operator === 'power') {
      const times = toNumber(right);
      return times > 0 ? [top * times, bottom * times] : [bottom * -times, top * -times];
    }
    const [otherTop, otherBottom] = sizesOf(right);
    if (operator === 'multiply') return [top + otherTop, bottom + otherBottom];
    if (operator === 'divide') return [top + otherBottom, bottom + otherTop];
    return [Math.max(top + otherBottom, bottom + otherTop) + 1, bottom + otherBottom];
  };
  const [top, bottom] = sizesOf(real);
  const bits = Math.ceil((2 ** roots.size - 1) * top + bottom) + 1;
  return Number.isFinite(bits) ? Math.min(bits, MAX_SEPARATION_BITS) : MAX_SEPARATION_BITS;
}

/** The first answer that ever closer bounds give. */
function refine<Answer>(real: Real, read: (bounds: Bounds, bits: number) => Answer | undefined): Answer | undefined {
  for (let bits = FIRST_BITS; bits <= MAX_WORKING_BITS; bits *= 2) {
    const bounds = boundsOf(real, bits);
    const answer = bounds && read(bounds, bits);
    if (answer !== undefined) return answer;
  }
  return undefined;
}

/** A fraction that is right to 64 bits, and is 0 only if the number is. */
function settle(real: Real): Q.Rational | undefined {
  const separation = separationOf(real);
  return refine(real, ([low, high], bits) => {
    if (Q.magnitude(low) >> 64n > high - low) return { numerator: low, denominator: 1n << BigInt(bits) };
    const isZero = bits > separation && (Q.magnitude(low) + Q.magnitude(high)) >> BigInt(bits - separation) === 0n;
    return isZero ? Q.ZERO : undefined;
  });
}

/** One step that has a value. Nothing if that is past a double's range, below 2^−`maxBits`, or too hard to settle. */
export function applyToReals(operator: Operator, left: Value, right: Value, maxBits: number): Value | undefined {
  const real = estimate(operator, left, right);
  if (real.error <= MAX_ERROR) return real;
  const settled = settle(real);
  if (!settled || Q.isZero(settled)) return settled;
  const approximation = Q.toNumber(settled);
  const isTooSmall = Q.bitLength(settled.denominator) - Q.bitLength(settled.numerator) > maxBits;
  return isTooSmall || !Number.isFinite(approximation) ? undefined : { ...real, approximation, error: ROUNDING };
}

/** −1, 0 or 1 as `a` is below, at or above `b`. NaN if that is too hard to settle. */
export function compare(a: Value, b: Value): number {
  if (isExact(a) && isExact(b)) return Q.compare(a, b);
  if (a === b) return 0;
  const difference = estimate('subtract', a, b);
  if (difference.error < 1 / 2) return Math.sign(difference.approximation);
  const settled = settle(difference);
  return settled ? Q.compare(settled, Q.ZERO) : Number.NaN;
}

/** The value as a whole number, if it is exactly one. */
export function asWhole(value: Value): Q.Rational | undefined {
  if (isExact(value)) return Q.isInteger(value) ? value : undefined;
  const { approximation } = value;
  if (Math.abs(approximation - Math.round(approximation)) > 2 * MAX_ERROR * Math.abs(approximation)) return undefined;
  const candidate = refine(value, ([low, high], bits) =>
    (high - low) >> BigInt(bits) === 0n ? Q.integer(high >> BigInt(bits)) : undefined,
  );
  return candidate && compare(value, candidate) === 0 ? candidate : undefined;
}
