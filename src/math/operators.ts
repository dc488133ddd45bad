import { type Refusal, refuse } from '../core/refusal.ts';
import type { Operator } from './expression.ts';
import * as Q from './rational.ts';

/** How tightly things hold their operands, loosest first. */
export const Binding = { sum: 1, product: 2, negation: 3, power: 4, root: 5, factorial: 6, atom: 7 } as const;

/** A step that does nothing, known by the value of one operand. */
export interface Identity {
  readonly operand: 0 | 1;
  readonly value: number;
  readonly message: string;
}

export interface OperatorFacts {
  readonly symbol: string;
  readonly ascii: string;
  readonly binding: number;
  /** The exact result, where there is a rational one. It does not bound the size: a game's policy must. */
  readonly exact: (left: Q.Rational, right: Q.Rational) => Q.Rational | Refusal<'domain'>;
  readonly identities: readonly Identity[];
}

const left = (value: number, message: string): Identity => ({ operand: 0, value, message });
const right = (value: number, message: string): Identity => ({ operand: 1, value, message });
const outside = (message: string): Refusal<'domain'> => refuse('domain', message);

function modulo(dividend: Q.Rational, divisor: Q.Rational): Q.Rational | Refusal<'domain'> {
  if (!Q.isInteger(dividend) || !Q.isInteger(divisor)) return outside('mod needs whole numbers on both sides');
  if (Q.isZero(divisor)) return outside('mod 0 would divide by zero');
  return Q.integer(Q.floorModulo(dividend.numerator, divisor.numerator));
}

function power(base: Q.Rational, exponent: Q.Rational): Q.Rational | Refusal<'domain'> {
  if (!Q.isInteger(exponent)) return outside('An exponent must be a whole number');
  if (Q.isZero(base) && Q.isZero(exponent)) return outside('0 to the power 0 has no value');
  if (Q.isZero(base) && exponent.numerator < 0n) return outside('A negative power of 0 would divide by zero');
  return Q.power(base, exponent.numerator);
}

function root(radicand: Q.Rational): Q.Rational | Refusal<'domain'> {
  if (radicand.numerator < 0n) return outside('A negative number has no square root');
  const whole = Q.isInteger(radicand) ? Q.exactRoot(radicand.numerator) : undefined;
  return whole === undefined ? outside('√ needs a whole number that is a perfect square') : Q.integer(whole);
}

function factorial(value: Q.Rational): Q.Rational | Refusal<'domain'> {
  if (!Q.isInteger(value) || value.numerator < 0n) return outside('! needs a whole number that is not negative');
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
    identities: [right(0, 'Adding 0 changes nothing'), left(0, 'Adding to 0 changes nothing')],
  },
  subtract: {
    symbol: '−',
    ascii: '-',
    binding: Binding.sum,
    exact: Q.subtract,
    identities: [right(0, 'Subtracting 0 changes nothing')],
  },
  multiply: {
    symbol: '×',
    ascii: '*',
    binding: Binding.product,
    exact: Q.multiply,
    identities: [
      right(1, 'Multiplying by 1 changes nothing'),
      left(1, '1 times a number is just that number'),
      right(0, 'Multiplying by 0 always gives 0'),
      left(0, '0 times anything is 0'),
    ],
  },
  divide: {
    symbol: '÷',
    ascii: '/',
    binding: Binding.product,
    exact: (dividend, divisor) =>
      Q.isZero(divisor) ? outside('You cannot divide by zero') : Q.divide(dividend, divisor),
    identities: [right(1, 'Dividing by 1 changes nothing'), left(0, '0 divided by anything is 0')],
  },
  modulo: {
    symbol: 'mod',
    ascii: '%',
    binding: Binding.product,
    exact: modulo,
    identities: [right(1, 'Anything mod 1 is 0'), left(0, '0 mod anything is 0')],
  },
  power: {
    symbol: '^',
    ascii: '^',
    binding: Binding.power,
    exact: power,
    identities: [
      right(1, 'Raising to the power 1 changes nothing'),
      right(0, 'Anything to the power 0 is 1'),
      left(1, '1 to any power is 1'),
    ],
  },
  negate: { symbol: '−', ascii: '-', binding: Binding.negation, exact: Q.negate, identities: [] },
  root: {
    symbol: '√',
    ascii: 'sqrt',
    binding: Binding.root,
    exact: root,
    identities: [left(0, '√0 is still 0'), left(1, '√1 is still 1')],
  },
  factorial: {
    symbol: '!',
    ascii: '!',
    binding: Binding.factorial,
    exact: factorial,
    identities: [left(0, '0! is just another way to write 1'), left(1, '1! is still 1'), left(2, '2! is still 2')],
  },
};

export function identityOf(operator: Operator, operands: readonly Q.Rational[]): Identity | undefined {
  return OPERATORS[operator].identities.find(({ operand, value }) => Q.equals(operands[operand], Q.integer(value)));
}
