import { isRefusal } from '../../../core/refusal.ts';
import type { Arithmetic } from '../../../math/evaluate.ts';
import { valueOfFigures } from '../../../math/numeral.ts';
import { type Calculator, calculatorFor, identifyExact } from './arithmetic.ts';
import { printDecimal } from './decimals.ts';
import { compare, isExact, type Value } from './real.ts';
import { applyToSurds, printSurd, rationalOf, type Surd, surdOf } from './surd.ts';

/** A value for people. `value` alone decides a verdict; `exact` is only for writing it down. */
export interface Quantity {
  readonly value: Value;
  readonly exact?: Surd;
  /** It comes from decimals, and is written as one where that is exact. */
  readonly isDecimal?: boolean;
}

const DIGITS_SHOWN = 7;

function identifySurd(surd: Surd): number | string {
  const rational = rationalOf(surd);
  if (rational) return identifyExact(rational);
  return surd.map(({ coefficient, radicand }) => `${identifyExact(coefficient)}√${radicand}`).join();
}

function quantities(wholeOnly: boolean): Calculator<Quantity> {
  const values = calculatorFor(wholeOnly);
  const of: Calculator<Quantity>['of'] = (value, isDecimal) => ({ value, exact: surdOf(value), isDecimal });
  return {
    of,
    same: (a, b) => values.same(a.value, b.value),
    toNumber: ({ value }) => values.toNumber(value),
    identifier() {
      const identify = values.identifier();
      return ({ value, exact }) => (exact ? identifySurd(exact) : identify(value));
    },
    weigh: ({ value, exact = [] }) => values.weigh(value) * (isExact(value) ? 1 : 2 + 4 * exact.length),
    apply(operator, left, right) {
      const value = values.apply(operator, left.value, right.value);
      if (isRefusal(value)) return value;
      const isDecimal = left.isDecimal || right.isDecimal;
      if (isExact(value)) return of(value, isDecimal);
      return { value, exact: left.exact && right.exact && applyToSurds(operator, left.exact, right.exact), isDecimal };
    },
  };
}

export const STANDARD: Calculator<Quantity> = quantities(true);

/** Ordinary arithmetic, with fractions. Choices and targets are worked out in it at either level. */
export const MASTER: Calculator<Quantity> = quantities(false);

/** The policy for the shared evaluator. `blanks` holds each blank's value. */
export function arithmeticOf<Held>(calculator: Calculator<Held>, blanks: readonly Held[] = []): Arithmetic<Held> {
  return {
    leaf: (leaf) => (leaf.kind === 'blank' ? blanks[leaf.index] : calculator.of(valueOfFigures(leaf), !!leaf.places)),
    apply: calculator.apply,
  };
}

/** −1, 0 or 1 as `a` is below, at or above `b`. */
export function compareQuantities(a: Quantity, b: Quantity): number {
  return compare(a.value, b.value);
}

/** `2√2` or `0.25`, or `≈1.553774` where there is no short exact form. */
export function printQuantity(quantity: Quantity): string {
  const rational = quantity.isDecimal && quantity.exact && rationalOf(quantity.exact);
  if (quantity.exact) return (rational && printDecimal(rational)) || printSurd(quantity.exact);
  const rounded = Number(MASTER.toNumber(quantity).toPrecision(DIGITS_SHOWN));
  return `≈${rounded}`.replace(/e\+?(.+)/, ' × 10^$1').replaceAll('-', '−');
}

/** `√8 × √2 = 4`, or `√(1 + √2) ≈ 1.553774`. */
export function printWithResult(text: string, result: Quantity): string {
  return `${text} ${result.exact ? '= ' : ''}${printQuantity(result).replace('≈', '≈ ')}`;
}
