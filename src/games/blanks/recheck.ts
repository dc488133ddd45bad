import { Decimal } from 'decimal.js';
import { type Operator, operationsOf } from '../../math/expression.ts';
import { isRefusal, type Refusal, refuse } from '../../math/refusal.ts';
import type { Reals } from './arithmetic.ts';
import { type Filling, keyMaker, printFilled } from './filling.ts';
import { searchWith } from './solver/search.ts';
import type { Template } from './template.ts';

const Precise = Decimal.clone({ precision: 40 });
const TOLERANCE = new Precise('1e-30');
const RELATIVE_TOLERANCE = new Precise('1e-34');

const STEPS: Partial<Record<Operator, (left: Decimal, right: Decimal) => Decimal>> = {
  add: (left, right) => left.plus(right),
  subtract: (left, right) => left.minus(right),
  multiply: (left, right) => left.times(right),
  divide: (left, right) => left.dividedBy(right),
  power: (left, right) => left.pow(right),
  negate: (value) => value.negated(),
  root: (value) => value.sqrt(),
};

const FORTY_DIGITS: Reals<Decimal> = {
  weight: 8,
  from: ({ numerator, denominator }) => new Precise(`${numerator}`).dividedBy(`${denominator}`),
  toNumber: (value) => value.toNumber(),
  round: (value) => value.round(),
  near(a, b) {
    const gap = a.minus(b).abs();
    return gap.lte(TOLERANCE) || gap.lte(Precise.max(a.abs(), b.abs()).times(RELATIVE_TOLERANCE));
  },
  apply: (operator, left, right) => STEPS[operator]?.(left, right) ?? new Precise(Number.NaN),
};

/** Solves again at 40 digits, with a tolerance to match, and refuses if that gains or loses a solution. */
export function recheck(template: Template, solutions: readonly Filling[]): Refusal | undefined {
  const trees = [template.left, template.right, ...template.keypad.map(({ expression }) => expression)];
  // Without a root, every value was exact in the first place.
  if (!trees.flatMap(operationsOf).some(({ operator }) => operator === 'root')) return undefined;
  const outcome = searchWith(template, FORTY_DIGITS);
  const precise = isRefusal(outcome) ? outcome : outcome.list();
  if (isRefusal(precise)) return precise;
  const keyOf = keyMaker(template);
  const firstOnlyIn = (fillings: readonly Filling[], others: readonly Filling[]): Filling | undefined => {
    const keys = new Set(others.map(keyOf));
    return fillings.find((filling) => !keys.has(keyOf(filling)));
  };
  const lost = firstOnlyIn(solutions, precise);
  const odd = lost ?? firstOnlyIn(precise, solutions);
  if (!odd) return undefined;
  const difference = lost ? 'is accepted in play but fails' : 'is refused in play but holds';
  return refuse(
    'tolerance',
    `The solutions depend on the tolerance: ${printFilled(template, odd)} ${difference} at 40 digits`,
  );
}
