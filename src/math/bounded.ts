import { message } from '../core/message.ts';
import { refuse } from '../core/refusal.ts';
import { type Arithmetic, exactArithmetic } from './evaluate.ts';
import { isInteger, magnitude, type Rational } from './rational.ts';

export const MAX_EXPONENT = 4;
export const MAX_FACTORIAL = 8;

/** Exact arithmetic, with the bounds on `^` and `!` that keep what some tiles can make finite. */
export const boundedArithmetic: Arithmetic<Rational> = {
  leaf: exactArithmetic.leaf,
  apply(operator, left, right) {
    if (operator === 'power' && isInteger(right) && magnitude(right.numerator) > MAX_EXPONENT) {
      return refuse('domain', message('math.exponentRange', { from: `−${MAX_EXPONENT}`, to: MAX_EXPONENT }));
    }
    if (operator === 'factorial' && isInteger(left) && left.numerator > MAX_FACTORIAL) {
      return refuse('domain', message('math.factorialRange', { sign: '!', most: MAX_FACTORIAL }));
    }
    return exactArithmetic.apply(operator, left, right);
  },
};
