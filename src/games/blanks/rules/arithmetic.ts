import { message } from '../../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../../core/refusal.ts';
import type { Operator } from '../../../math/expression.ts';
import { OPERATORS } from '../../../math/operators.ts';
import * as Q from '../../../math/rational.ts';
import { applyToReals, asWhole, compare, isExact, type Real, TINY, toNumber, type Value } from './real.ts';

/** The steps that Blanks allows, and its sense of "equal". */
export interface Calculator<Held> {
  apply(operator: Operator, left: Held, right: Held): Held | Refusal;
  of(value: Q.Rational, isDecimal?: boolean): Held;
  same(a: Held, b: Held): boolean;
  toNumber(value: Held): number;
  /** Makes a function that gives two values one name only if one can stand for the other in any step. */
  identifier(): (value: Held) => number | string;
  /** Its share in the cost of a step, of which an ordinary one has three: two operands and a result. */
  weigh(value: Held): number;
}

const MAX_BITS = 4096;
const TOO_MANY_BITS = 1n << BigInt(MAX_BITS);
const SURELY_A_DOUBLE = 1n << 1023n;
const MAX_REAL_EXPONENT = 2 ** 32;
/** Of different values that look alike as doubles, a new one is compared with only so many. */
const MAX_LOOKALIKES = 4;

const TOO_LARGE = refuse('domain', message('blanks.value.tooLarge'));
const ZERO_DIVISOR = refuse('domain', message('math.divideByZero'));
const FRACTIONAL_EXPONENT = refuse('domain', message('math.fractionalExponent'));
const UNEVEN_QUOTIENT = refuse('domain', message('blanks.value.unevenQuotient'));
const UNEVEN_POWER = refuse('domain', message('blanks.value.unevenPower'));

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

function isRealPowerTooLarge({ approximation }: Real, exponent: bigint): boolean {
  const times = Math.abs(Number(exponent));
  const bitsEach = Math.abs(Math.log2(Math.max(Math.abs(approximation), TINY)));
  return times > MAX_REAL_EXPONENT || bitsEach * times > MAX_BITS;
}

function weigh(value: Value): number {
  return isExact(value) ? weighExact(value) : 1 / 2 + ((value.known?.bits ?? 0) / 1024) ** 1.5;
}

function same(a: Value, b: Value): boolean {
  return isExact(a) && isExact(b) ? Q.equals(a, b) : compare(a, b) === 0;
}

function identifier(): (value: Value) => number | string {
  const lookalikes = new Map<string, Real[]>();
  return (value) => {
    if (isExact(value)) return identifyExact(value);
    const look = value.approximation.toPrecision(12);
    const earlier = lookalikes.get(look) ?? [];
    const place = earlier.slice(0, MAX_LOOKALIKES).findIndex((other) => same(value, other));
    if (place < 0) lookalikes.set(look, earlier);
    return `≈${look} ${place < 0 ? earlier.push(value) - 1 : place}`;
  };
}

function isZero(value: Value): boolean {
  return isExact(value) && Q.isZero(value);
}

function compute(operator: Operator, left: Value, right: Value): Value | Refusal {
  if (isExact(left) && isExact(right)) {
    const result = OPERATORS[operator].exact(left, right);
    return isRefusal(result) || !isTooLarge(result) ? result : TOO_LARGE;
  }
  const isPlainlyZero = (operator === 'multiply' || operator === 'divide') && (isZero(left) || isZero(right));
  return isPlainlyZero ? Q.ZERO : (applyToReals(operator, left, right, MAX_BITS) ?? TOO_LARGE);
}

function power(base: Value, exponent: Q.Rational): Value | Refusal {
  if (isExact(base)) return isPowerTooLarge(base, exponent.numerator) ? TOO_LARGE : compute('power', base, exponent);
  const whole = asWhole(base);
  if (whole) return power(whole, exponent);
  if (Q.isZero(exponent)) return Q.ONE;
  return isRealPowerTooLarge(base, exponent.numerator) ? TOO_LARGE : compute('power', base, exponent);
}

function root(radicand: Value): Value | Refusal {
  if (!(compare(radicand, Q.ZERO) >= 0)) return OPERATORS.root.exact(Q.integer(-1), Q.ZERO);
  const top = isExact(radicand) && Q.exactRoot(radicand.numerator);
  const bottom = isExact(radicand) && Q.exactRoot(radicand.denominator);
  if (typeof top === 'bigint' && typeof bottom === 'bigint') return Q.fraction(top, bottom);
  return applyToReals('root', radicand, radicand, MAX_BITS) ?? TOO_LARGE;
}

/** `wholeOnly` is Standard's rule that quotients and negative powers must be whole. */
export function calculatorFor(wholeOnly: boolean): Calculator<Value> {
  function wholeIfNeeded(result: Value | Refusal, refusal: Refusal): Value | Refusal {
    return !wholeOnly || isRefusal(result) ? result : (asWhole(result) ?? refusal);
  }

  function apply(operator: Operator, left: Value, right: Value): Value | Refusal {
    if (operator === 'root') return root(left);
    if (operator === 'divide') {
      return isZero(right) ? ZERO_DIVISOR : wholeIfNeeded(compute(operator, left, right), UNEVEN_QUOTIENT);
    }
    if (operator !== 'power') return compute(operator, left, right);
    const exponent = asWhole(right);
    if (!exponent) return FRACTIONAL_EXPONENT;
    const result = power(left, exponent);
    return exponent.numerator < 0n ? wholeIfNeeded(result, UNEVEN_POWER) : result;
  }

  return { apply, of: (value) => value, same, toNumber, identifier, weigh };
}
