import type { Rational } from '../math/rational.ts';

/** Below 2²⁵, a product of two residues and its quotient by the prime are both exact enough in a double. */
const PRIMES = [33_554_393, 33_554_383, 33_554_371, 33_554_347, 33_554_341, 33_554_317, 33_554_291, 33_554_273];

/** Some value on this board is a multiple of the prime, so the search must start again with another. */
export class UnluckyPrime extends Error {}

// For hot loops, which keep the prime and its reciprocal in variables of their own. Others use `Residues`.

export const subtractModulo = (a: number, b: number, prime: number): number => {
  const difference = (a - b) | 0;
  return (difference + ((difference >> 31) & prime)) | 0;
};

export const addModulo = (a: number, b: number, prime: number): number => subtractModulo((a + b) | 0, prime, prime);

/** The true remainder fits in 32 bits, so the low halves of the two products are enough. */
export const multiplyModulo = (a: number, b: number, prime: number, overPrime: number): number =>
  (Math.imul(a, b) - Math.imul((a * (b * overPrime)) | 0, prime)) | 0;

/** A code below 2²⁴ that a residue shares with its opposite, and with no other. */
export const signless = (residue: number, prime: number): number => {
  const centered = (residue - (prime >> 1) - 1) | 0;
  return centered ^ (centered >> 31);
};

/**
 * Arithmetic modulo a prime. Equal fractions have equal residues however large they are, and residues obey + − × ÷,
 * so the search can work out where a value would be indexed without working out the value.
 */
export class Residues {
  readonly prime: number;
  readonly overPrime: number;
  private readonly bigPrime: bigint;

  constructor(prime = PRIMES[0]) {
    this.prime = prime;
    this.overPrime = 1 / prime;
    this.bigPrime = BigInt(prime);
  }

  add(a: number, b: number): number {
    return addModulo(a, b, this.prime);
  }

  subtract(a: number, b: number): number {
    return subtractModulo(a, b, this.prime);
  }

  multiply(a: number, b: number): number {
    return multiplyModulo(a, b, this.prime, this.overPrime);
  }

  /** Call it only for a value that is not zero. */
  invert(residue: number): number {
    if (residue === 0) throw new UnluckyPrime();
    let previous = this.prime;
    let current = residue;
    let previousFactor = 0;
    let factor = 1;
    while (current > 1) {
      const quotient = (previous / current) | 0;
      const rest = previous - quotient * current;
      const restFactor = previousFactor - quotient * factor;
      previous = current;
      previousFactor = factor;
      current = rest;
      factor = restFactor;
    }
    return this.subtract(factor, 0);
  }

  of({ numerator, denominator }: Rational): number {
    const top = this.subtract(Number(numerator % this.bigPrime), 0);
    return denominator === 1n ? top : this.multiply(top, this.invert(Number(denominator % this.bigPrime)));
  }
}

export function withResidues<Result>(search: (residues: Residues) => Result): Result {
  for (const prime of PRIMES) {
    try {
      return search(new Residues(prime));
    } catch (error) {
      if (!(error instanceof UnluckyPrime)) throw error;
    }
  }
  throw new RangeError('Every prime divides some value of this board');
}
