import { message, type Text } from '../core/message.ts';
import { type Refusal, refuse } from '../core/refusal.ts';
import type { Operator } from './expression.ts';
import * as Q from './rational.ts';

/** How tightly things hold their operands, loosest first. */
export const Binding = { sum: 1, product: 2, negation: 3, power: 4, root: 5, factorial: 6, atom: 7 } as const;

/** A step that does nothing, known by the value of one operand. */
export interface Identity {
  readonly operand: 0 | 1;
  readonly value: number;
  readonly message: Text;
}

export interface OperatorFacts {
  readonly symbol: string;
  readonly ascii: string;
  readonly binding: number;
  /** The exact result, where there is a rational one. It does not bound the size: a game's policy must. */
  readonly exact: (left: Q.Rational, right: Q.Rational) => Q.Rational | Refusal<'domain'>;
  readonly identities: readonly Identity[];
}

/** A number goes into a message as a value, like all mathematics. */
const [zero, one] = [0, 1];

const left = (value: number, message: Text): Identity => ({ operand: 0, value, message });
const right = (value: number, message: Text): Identity => ({ operand: 1, value, message });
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
    identities: [right(0, message('math.addingZero', { zero })), left(0, message('math.addingToZero', { zero }))],
  },
  subtract: {
    symbol: '−',
    ascii: '-',
    binding: Binding.sum,
    exact: Q.subtract,
    identities: [right(0, message('math.subtractingZero', { zero }))],
  },
  multiply: {
    symbol: '×',
    ascii: '*',
    binding: Binding.product,
    exact: Q.multiply,
    identities: [
      right(1, message('math.multiplyingByOne', { one })),
      left(1, message('math.oneTimes', { one })),
      right(0, message('math.multiplyingByZero', { zero })),
      left(0, message('math.zeroTimes', { zero })),
    ],
  },
  divide: {
    symbol: '÷',
    ascii: '/',
    binding: Binding.product,
    exact: (dividend, divisor) =>
      Q.isZero(divisor) ? outside(message('math.divideByZero')) : Q.divide(dividend, divisor),
    identities: [right(1, message('math.dividingByOne', { one })), left(0, message('math.zeroDivided', { zero }))],
  },
  modulo: {
    symbol: 'mod',
    ascii: '%',
    binding: Binding.product,
    exact: modulo,
    identities: [
      right(1, message('math.moduloOne', { sign: 'mod', one, zero })),
      left(0, message('math.zeroModulo', { sign: 'mod', zero })),
    ],
  },
  power: {
    symbol: '^',
    ascii: '^',
    binding: Binding.power,
    exact: power,
    identities: [
      right(1, message('math.powerOne', { one })),
      right(0, message('math.powerZero', { zero, one })),
      left(1, message('math.powerOfOne', { one })),
    ],
  },
  negate: { symbol: '−', ascii: '-', binding: Binding.negation, exact: Q.negate, identities: [] },
  root: {
    symbol: '√',
    ascii: 'sqrt',
    binding: Binding.root,
    exact: root,
    identities: [
      left(0, message('math.unchanged', { step: '√0', value: 0 })),
      left(1, message('math.unchanged', { step: '√1', value: 1 })),
    ],
  },
  factorial: {
    symbol: '!',
    ascii: '!',
    binding: Binding.factorial,
    exact: factorial,
    identities: [
      left(0, message('math.zeroFactorial', { step: '0!', one })),
      left(1, message('math.unchanged', { step: '1!', value: 1 })),
      left(2, message('math.unchanged', { step: '2!', value: 2 })),
    ],
  },
};

export function identityOf(operator: Operator, operands: readonly Q.Rational[]): Identity | undefined {
  return OPERATORS[operator].identities.find(({ operand, value }) => Q.equals(operands[operand], Q.integer(value)));
}

/** `+ − × ÷` */
export const FOUR_OPERATORS: readonly Operator[] = ['add', 'subtract', 'multiply', 'divide'];

export function symbolsOf(operators: readonly Operator[]): string {
  return operators.map((operator) => OPERATORS[operator].symbol).join(' ');
}
