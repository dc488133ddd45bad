import type { Operator } from '../../../math/expression.ts';
import * as Q from '../../../math/rational.ts';

/** The least and the most that a number can be, in units of 2^−bits. Every step rounds outward. */
export type Bounds = readonly [low: bigint, high: bigint];

const shiftUp = (value: bigint, bits: bigint): bigint => -(-value >> bits);

export function coarser([low, high]: Bounds, dropped: bigint): Bounds {
  return [low >> dropped, shiftUp(high, dropped)];
}

export function boundsOfRational({ numerator, denominator }: Q.Rational, bits: bigint): Bounds {
  const scaled = (numerator << bits) / denominator;
  return denominator === 1n ? [scaled, scaled] : [scaled - 1n, scaled + 1n];
}

function multiply([a, b]: Bounds, [c, d]: Bounds, bits: bigint): Bounds {
  if (a >= 0n && c >= 0n) return coarser([a * c, b * d], bits);
  const products = [a * c, a * d, b * c, b * d].sort((x, y) => Number(x > y) - Number(x < y));
  return coarser([products[0], products[3]], bits);
}

function reciprocal([low, high]: Bounds, bits: bigint): Bounds | undefined {
  const one = 1n << (2n * bits);
  return low > 0n || high < 0n ? [one / high - 1n, one / low + 1n] : undefined;
}

/** Nothing when the exponent is negative and the base cannot yet be told from 0. */
export function boundsOfPower(base: Bounds, exponent: bigint, bits: bigint): Bounds | undefined {
  const factor = exponent < 0n ? reciprocal(base, bits) : base;
  if (!factor) return undefined;
  let result = boundsOfRational(Q.ONE, bits);
  for (const digit of Q.magnitude(exponent).toString(2)) {
    result = multiply(result, result, bits);
    if (digit === '1') result = multiply(result, factor, bits);
    // Bounds this loose would only grow from here on.
    if (result[1] - result[0] > 1n << (2n * bits)) return undefined;
  }
  return result;
}

/** Any step but a power. Nothing when a divisor cannot yet be told from 0. */
export function boundsOfStep(operator: Operator, left: Bounds, right: Bounds, bits: bigint): Bounds | undefined {
  switch (operator) {
    case 'add':
      return [left[0] + right[0], left[1] + right[1]];
    case 'subtract':
      return [left[0] - right[1], left[1] - right[0]];
    case 'negate':
      return [-left[1], -left[0]];
    case 'multiply':
      return multiply(left, right, bits);
    case 'divide': {
      const inverse = reciprocal(right, bits);
      return inverse && multiply(left, inverse, bits);
    }
    case 'root':
      return [left[0] > 0n ? Q.floorRoot(left[0] << bits) : 0n, Q.floorRoot(left[1] << bits) + 1n];
    default:
      throw new TypeError(`There are no bounds for ${operator}`);
  }
}
