import type { Operator } from '../../math/expression.ts';
import { OPERATORS } from '../../math/operators.ts';
import * as Q from '../../math/rational.ts';
import { isRefusal, type Refusal, refuse } from '../../math/refusal.ts';

/** Exact until an irrational number gets into it, and from then on a `Real`. */
export type Value<Real = number> = Q.Rational | Real;

/** How irrational values are held: as doubles in play, and at 40 digits for the recheck. */
export interface Reals<Real> {
  /** See `Calculator.weigh`. */
  readonly weight: number;
  from(value: Q.Rational): Real;
  toNumber(value: Real): number;
  round(value: Real): Real;
  /** Equal within the tolerance. */
  near(a: Real, b: Real): boolean;
  apply(operator: Operator, left: Real, right: Real): Real;
}

/** The steps that Blanks allows, and its sense of "equal". */
export interface Calculator<Held> {
  apply(operator: Operator, left: Held, right: Held): Held | Refusal;
  of(value: Q.Rational): Held;
  same(a: Held, b: Held): boolean;
  toNumber(value: Held): number;
  /** Equal for two values only if one can stand for the other in any step. */
  identify(value: Held): number | string;
  /** Its share in the cost of a step, of which an ordinary one has three: two operands and a result. */
  weigh(value: Held): number;
}

export const TOLERANCE = 1e-9;
const RELATIVE_TOLERANCE = 1e-13;
const MAX_BITS = 4096;
const TOO_MANY_BITS = 1n << BigInt(MAX_BITS);
const SURELY_A_DOUBLE = 1n << 1023n;

const TOO_LARGE = refuse('domain', 'The result is too large to work with');
const ZERO_DIVISOR = refuse('domain', 'You cannot divide by zero');
const FRACTIONAL_EXPONENT = refuse('domain', 'An exponent must be a whole number');
const UNEVEN_QUOTIENT = refuse('domain', 'In Standard, every division must come out whole');
const UNEVEN_POWER = refuse('domain', 'In Standard, a negative power must come out whole');

const DOUBLE_STEPS: Partial<Record<Operator, (left: number, right: number) => number>> = {
  add: (left, right) => left + right,
  subtract: (left, right) => left - right,
  multiply: (left, right) => left * right,
  divide: (left, right) => left / right,
  power: (left, right) => left ** right,
  negate: (value) => -value,
  root: Math.sqrt,
};

export const DOUBLES: Reals<number> = {
  weight: 1 / 2,
  from: Q.toNumber,
  toNumber: (value) => value,
  round: Math.round,
  near: (a, b) => Math.abs(a - b) <= Math.max(TOLERANCE, RELATIVE_TOLERANCE * Math.max(Math.abs(a), Math.abs(b))),
  apply: (operator, left, right) => DOUBLE_STEPS[operator]?.(left, right) ?? Number.NaN,
};

export function isExact(value: unknown): value is Q.Rational {
  return typeof value === 'object' && value !== null && 'numerator' in value;
}

export function isTooLarge(value: Q.Rational): boolean {
  const top = Q.magnitude(value.numerator);
  if (top >= TOO_MANY_BITS || value.denominator >= TOO_MANY_BITS) return true;
  return top >= SURELY_A_DOUBLE && !Number.isFinite(Q.toNumber(value));
}

export function identifyExact(value: Q.Rational): number | string {
  const whole = Q.isInteger(value) && Number(value.numerator);
  return whole !== false && Number.isSafeInteger(whole) ? whole : Q.toText(value);
}

/** Lowest terms take a gcd, whose cost grows faster than the length of a fraction. */
function weighExact({ numerator, denominator }: Q.Rational): number {
  const bitsOf = (part: bigint): number => Math.min(MAX_BITS, Math.log2(Math.abs(Number(part)) + 1));
  return 1 / 3 + bitsOf(numerator) / 128 + (denominator === 1n ? 0 : bitsOf(denominator) / 16);
}

/** Judged without computing the power. One that passes has at most twice the bits allowed. */
function isPowerTooLarge({ numerator, denominator }: Q.Rational, exponent: bigint): boolean {
  const bitsEach = Math.max(Q.bitLength(numerator), Q.bitLength(denominator)) - 1;
  return bitsEach * Math.abs(Number(exponent)) >= MAX_BITS;
}

/** `wholeOnly` is Standard's rule that quotients and negative powers must be whole. */
export function calculatorFor<Real>(reals: Reals<Real>, wholeOnly: boolean): Calculator<Value<Real>> {
  type Held = Value<Real>;
  const real = (value: Held): Real => (isExact(value) ? reals.from(value) : value);
  const toNumber = (value: Held): number => (isExact(value) ? Q.toNumber(value) : reals.toNumber(value));
  const same = (a: Held, b: Held): boolean =>
    isExact(a) && isExact(b) ? Q.equals(a, b) : reals.near(real(a), real(b));
  const isZero = (value: Held): boolean => same(value, Q.ZERO);
  const isWhole = (value: Held): boolean =>
    isExact(value) ? Q.isInteger(value) : reals.near(value, reals.round(value));

  function compute(operator: Operator, left: Held, right: Held): Held | Refusal {
    if (isExact(left) && isExact(right)) {
      const result = OPERATORS[operator].exact(left, right);
      return isRefusal(result) || !isTooLarge(result) ? result : TOO_LARGE;
    }
    const result = reals.apply(operator, real(left), real(right));
    return Number.isFinite(reals.toNumber(result)) ? result : TOO_LARGE;
  }

  function wholeIfNeeded(result: Held | Refusal, refusal: Refusal): Held | Refusal {
    return !wholeOnly || isRefusal(result) || isWhole(result) ? result : refusal;
  }

  function power(base: Held, raised: Held): Held | Refusal {
    if (!isWhole(raised)) return FRACTIONAL_EXPONENT;
    const exponent = isExact(raised) ? raised : Q.integer(reals.toNumber(reals.round(raised)));
    if (exponent.numerator <= 0n && isZero(base)) return compute('power', Q.ZERO, exponent);
    if (isExact(base) && isPowerTooLarge(base, exponent.numerator)) return TOO_LARGE;
    const result = compute('power', base, exponent);
    return exponent.numerator < 0n ? wholeIfNeeded(result, UNEVEN_POWER) : result;
  }

  function root(radicand: Held): Held | Refusal {
    // The root of a rounding error would be far larger than the tolerance.
    if (!isExact(radicand) && isZero(radicand)) return real(Q.ZERO);
    if (isExact(radicand) ? radicand.numerator < 0n : toNumber(radicand) < 0) {
      return OPERATORS.root.exact(Q.integer(-1), Q.ZERO);
    }
    const top = isExact(radicand) && Q.exactRoot(radicand.numerator);
    const bottom = isExact(radicand) && Q.exactRoot(radicand.denominator);
    if (typeof top === 'bigint' && typeof bottom === 'bigint') return Q.fraction(top, bottom);
    return reals.apply('root', real(radicand), real(radicand));
  }

  function apply(operator: Operator, left: Held, right: Held): Held | Refusal {
    if (operator === 'power') return power(left, right);
    if (operator === 'root') return root(left);
    if (operator !== 'divide') return compute(operator, left, right);
    return isZero(right) ? ZERO_DIVISOR : wholeIfNeeded(compute(operator, left, right), UNEVEN_QUOTIENT);
  }

  const identify = (value: Held): number | string => (isExact(value) ? identifyExact(value) : `≈${value}`);
  const weigh = (value: Held): number => (isExact(value) ? weighExact(value) : reals.weight);
  return { apply, of: (value) => value, same, toNumber, identify, weigh };
}
