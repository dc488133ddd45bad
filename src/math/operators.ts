import { message, type Text } from '../core/message.ts';
import { type Refusal, refuse } from '../core/refusal.ts';
import type { Operator } from './expression.ts';
import * as Q from './rational.ts';

/** How tightly things hold their operands, loosest first. */
export const Binding = { sum: 1, product: 2, negation: 3, power: 4, root: 5, factorial: 6, atom: 7 } as const;

export interface OperatorFacts {
  readonly symbol: string;
  readonly ascii: string;
  readonly binding: number;
  /** The exact result, where there is a rational one. It does not bound the size: a game's policy must. */
  readonly exact: (left: Q.Rational, right: Q.Rational) => Q.Rational | Refusal<'domain'>;
}

/** A number goes into a message as a value, like all mathematics. */
const zero = 0;

const outside = (message: Text): Refusal<'domain'> => refuse('domain', message);

function modulo(dividend: Q.Rational, divisor: Q.Rational): Q.Rational | Refusal<'domain'> {
  if (!Q.isInteger(dividend) || !Q.isInteger(divisor))
    return outside(message('math.moduloOfFraction', { sign: 'mod' }));
  if (Q.isZero(divisor)) return outside(message('math.moduloZero', { step: 'mod 0' }));
  return Q.integer(Q.floorModulo(dividend.numerator, divisor.numerator));
}

function power(base: Q.Rational, exponent: Q.Rational): Q.Rational | Refusal<'domain'> {
  if (!Q.isInteger(exponent)) return outside(message('math.fractionalExponent'));
  if (Q.isZero(base) && Q.isZero(exponent)) return outside(message('math.zeroToZero', { zero }));
  if (Q.isZero(base) && exponent.numerator < 0n) return outside(message('math.negativePowerOfZero', { zero }));
  return Q.power(base, exponent.numerator);
}

function root(radicand: Q.Rational): Q.Rational | Refusal<'domain'> {
  if (radicand.numerator < 0n) return outside(message('math.negativeRoot'));
  const whole = Q.isInteger(radicand) ? Q.exactRoot(radicand.numerator) : undefined;
  return whole === undefined ? outside(message('math.inexactRoot', { sign: '√' })) : Q.integer(whole);
}

function factorial(value: Q.Rational): Q.Rational | Refusal<'domain'> {
  if (!Q.isInteger(value) || value.numerator < 0n) return outside(message('math.factorialDomain', { sign: '!' }));
  let product = 1n;
  for (let factor = 2n; factor <= value.numerator; factor++) product *= factor;
  return Q.integer(product);
}

export const OPERATORS: Readonly<Record<Operator, OperatorFacts>> = {
  add: {
    symbol: '+',
    ascii: '+',
    binding: Binding.sum,
    exact: Q.add,
  },
  subtract: {
    symbol: '−',
    ascii: '-',
    binding: Binding.sum,
    exact: Q.subtract,
  },
  multiply: {
    symbol: '×',
    ascii: '*',
    binding: Binding.product,
    exact: Q.multiply,
  },
  divide: {
    symbol: '÷',
    ascii: '/',
    binding: Binding.product,
    exact: (dividend, divisor) =>
      Q.isZero(divisor) ? outside(message('math.divideByZero')) : Q.divide(dividend, divisor),
  },
  modulo: {
    symbol: 'mod',
    ascii: '%',
    binding: Binding.product,
    exact: modulo,
  },
  power: {
    symbol: '^',
    ascii: '^',
    binding: Binding.power,
    exact: power,
  },
  negate: { symbol: '−', ascii: '-', binding: Binding.negation, exact: Q.negate },
  root: {
    symbol: '√',
    ascii: 'sqrt',
    binding: Binding.root,
    exact: root,
  },
  factorial: {
    symbol: '!',
    ascii: '!',
    binding: Binding.factorial,
    exact: factorial,
  },
};

/** `+ − × ÷` */
export const FOUR_OPERATORS: readonly Operator[] = ['add', 'subtract', 'multiply', 'divide'];

export function symbolsOf(operators: readonly Operator[]): string {
  return operators.map((operator) => OPERATORS[operator].symbol).join(' ');
}
