/** A fraction in lowest terms, with the sign on the numerator. */
export interface Rational {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

export const ZERO: Rational = integer(0n);
export const ONE: Rational = integer(1n);

export function integer(value: bigint | number): Rational {
  return { numerator: BigInt(value), denominator: 1n };
}

export function fraction(numerator: bigint, denominator: bigint): Rational {
  if (denominator === 1n) return { numerator, denominator };
  if (denominator === 0n) throw new RangeError('A fraction needs a denominator other than zero');
  const common = denominator < 0n ? -gcd(numerator, denominator) : gcd(numerator, denominator);
  return { numerator: numerator / common, denominator: denominator / common };
}

export function magnitude(value: bigint): bigint {
  return value < 0n ? -value : value;
}

export function gcd(first: bigint, second: bigint): bigint {
  let a = magnitude(first);
  let b = magnitude(second);
  while (b !== 0n) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

export function isInteger(value: Rational): boolean {
  return value.denominator === 1n;
}

export function isZero(value: Rational): boolean {
  return value.numerator === 0n;
}

export function equals(a: Rational, b: Rational): boolean {
  return a.numerator === b.numerator && a.denominator === b.denominator;
}

/** Negative, zero or positive as `a` is below, at or above `b`. */
export function compare(a: Rational, b: Rational): number {
  return Math.sign(Number(a.numerator * b.denominator - b.numerator * a.denominator));
}

export function negate(value: Rational): Rational {
  return { numerator: -value.numerator, denominator: value.denominator };
}

export function absolute(value: Rational): Rational {
  return value.numerator < 0n ? negate(value) : value;
}

export function reciprocal({ numerator, denominator }: Rational): Rational {
  if (numerator === 0n) throw new RangeError('Zero has no reciprocal');
  return { numerator: numerator < 0n ? -denominator : denominator, denominator: magnitude(numerator) };
}

export function add(a: Rational, b: Rational): Rational {
  return fraction(a.numerator * b.denominator + b.numerator * a.denominator, a.denominator * b.denominator);
}

export function subtract(a: Rational, b: Rational): Rational {
  return add(a, negate(b));
}

export function multiply(a: Rational, b: Rational): Rational {
  return fraction(a.numerator * b.numerator, a.denominator * b.denominator);
}

export function divide(a: Rational, b: Rational): Rational {
  return multiply(a, reciprocal(b));
}

export function power(base: Rational, exponent: bigint): Rational {
  const { numerator, denominator } = exponent < 0n ? reciprocal(base) : base;
  const times = magnitude(exponent);
  return { numerator: numerator ** times, denominator: denominator ** times };
}

/** The remainder that takes the divisor's sign. */
export function floorModulo(dividend: bigint, divisor: bigint): bigint {
  return ((dividend % divisor) + divisor) % divisor;
}

export function bitLength(value: bigint): number {
  return magnitude(value).toString(2).length;
}

/** The whole number whose `degree`th power is `value`, if there is one. */
export function exactRoot(value: bigint, degree = 2n): bigint | undefined {
  if (value < 0n) return undefined;
  const root = floorRoot(value, degree);
  return root ** degree === value ? root : undefined;
}

/** The root of a number that is not negative, rounded down: integer Newton. */
export function floorRoot(value: bigint, degree = 2n): bigint {
  if (value < 2n) return value;
  // Newton only needs a start that is not too small, and a double gives a close one.
  const estimate = Math.ceil(Number(value) ** (1 / Number(degree)) * (1 + 1e-9));
  let root = Number.isFinite(estimate) ? BigInt(estimate) : 1n << (BigInt(bitLength(value)) / degree + 1n);
  for (;;) {
    const better = ((degree - 1n) * root + value / root ** (degree - 1n)) / degree;
    if (better >= root) return root;
    root = better;
  }
}

/** A nearby double, even when numerator and denominator are each too large for one. */
export function toNumber({ numerator, denominator }: Rational): number {
  const top = Number(numerator);
  const bottom = Number(denominator);
  if (Number.isFinite(top) && Number.isFinite(bottom)) return top / bottom;
  const scale = bitLength(numerator) - bitLength(denominator);
  const shift = BigInt(64 - scale);
  const leading = shift > 0n ? (numerator << shift) / denominator : numerator / (denominator << -shift);
  return (Number(leading) / 2 ** 64) * 2 ** (scale >> 1) * 2 ** (scale - (scale >> 1));
}

/** Exact and unabbreviated, in ASCII: `-7/2`. Equal values, and only they, give equal text. */
export function toText({ numerator, denominator }: Rational): string {
  return denominator === 1n ? `${numerator}` : `${numerator}/${denominator}`;
}
