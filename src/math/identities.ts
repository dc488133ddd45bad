import { message, type Text } from '../core/message.ts';
import type { Operator } from './expression.ts';
import * as Q from './rational.ts';

/** A step that does nothing, known by the value of one operand. */
export interface Identity {
  readonly operand: 0 | 1;
  readonly value: number;
  readonly message: Text;
}

/** A number goes into a message as a value, like all mathematics. */
const [zero, one] = [0, 1];

const left = (value: number, message: Text): Identity => ({ operand: 0, value, message });
const right = (value: number, message: Text): Identity => ({ operand: 1, value, message });

export const IDENTITIES: Readonly<Record<Operator, readonly Identity[]>> = {
  add: [right(0, message('math.addingZero', { zero })), left(0, message('math.addingToZero', { zero }))],
  subtract: [right(0, message('math.subtractingZero', { zero }))],
  multiply: [
    right(1, message('math.multiplyingByOne', { one })),
    left(1, message('math.oneTimes', { one })),
    right(0, message('math.multiplyingByZero', { zero })),
    left(0, message('math.zeroTimes', { zero })),
  ],
  divide: [right(1, message('math.dividingByOne', { one })), left(0, message('math.zeroDivided', { zero }))],
  modulo: [
    right(1, message('math.moduloOne', { sign: 'mod', one, zero })),
    left(0, message('math.zeroModulo', { sign: 'mod', zero })),
  ],
  power: [
    right(1, message('math.powerOne', { one })),
    right(0, message('math.powerZero', { zero, one })),
    left(1, message('math.powerOfOne', { one })),
  ],
  negate: [],
  root: [
    left(0, message('math.unchanged', { step: '√0', value: 0 })),
    left(1, message('math.unchanged', { step: '√1', value: 1 })),
  ],
  factorial: [
    left(0, message('math.zeroFactorial', { step: '0!', one })),
    left(1, message('math.unchanged', { step: '1!', value: 1 })),
    left(2, message('math.unchanged', { step: '2!', value: 2 })),
  ],
};

export function identityOf(operator: Operator, operands: readonly Q.Rational[]): Identity | undefined {
  return IDENTITIES[operator].find(({ operand, value }) => Q.equals(operands[operand], Q.integer(value)));
}
