import { isRefusal } from '../core/refusal.ts';
import { boundedArithmetic, MAX_EXPONENT, MAX_FACTORIAL } from '../math/bounded.ts';
import { IDENTITIES, identityOf } from '../math/identities.ts';
import * as Q from '../math/rational.ts';
import { propose, stepOfAtom } from './derivations.ts';
import { MAY_BE_NEGATIVE } from './forms.ts';
import { NONE } from './handles.ts';
import { has, hasEitherSign, KEYS, type Part, valueIn, withSign } from './parts.ts';
import type { BaseFor, Roots } from './roots.ts';
import { NEGATIVE, POSITIVE, type Sign } from './signs.ts';
import { backOf, frontOf, type Subset, sizeOf } from './subsets.ts';
import type { Tables } from './tables.ts';
import { ROUNDING_MARGIN, SAFE, type Value } from './values.ts';

export interface PartFinder {
  readonly tables: Tables;
  readonly roots: Roots;
  find(subset: Subset, magnitude: Q.Rational, residue?: number): Part;
  findKept(subset: Subset, member: Value): Part;
  spend(steps: number): void;
}

const SIGNS = [POSITIVE, NEGATIVE];

const FACTORIAL_INPUTS = new Map(
  Array.from({ length: MAX_FACTORIAL + 1 }, (_, input) => Q.integer(input)).map((input) => {
    const result = boundedArithmetic.apply('factorial', input, input);
    return [isRefusal(result) ? Number.NaN : Number(result.numerator), input];
  }),
);

/** Proposes the derivations of a value that end in `mod`, `^`, `√` or `!`. Every smaller subset must have its table. */
export function addAtomDerivations(finder: PartFinder, subset: Subset, wanted: Value): void {
  const { tables } = finder;
  const value = tables.values.exact(wanted);
  const baseFor = finder.roots.of(value, tables.values.residueOf(wanted));
  for (const cut of tables.subsets.cutsOf(subset)) {
    for (const left of [frontOf(cut), backOf(cut)]) {
      const right = subset ^ left;
      addPowers(finder, left, right, baseFor);
      if (Q.isInteger(value)) addRemainders(finder, left, right, wanted);
    }
  }
  if (!Q.isInteger(value)) return;

  const addUnary = (operator: 'factorial' | 'root', operand: Q.Rational | undefined): void => {
    if (!operand || identityOf(operator, [operand])) return;
    const inner = withSign(finder.find(subset, operand), POSITIVE);
    if (has(inner, KEYS)) propose(stepOfAtom(operator), inner, NONE, POSITIVE);
  };
  addUnary('factorial', FACTORIAL_INPUTS.get(Number(value.numerator)));
  const square = Q.multiply(value, value);
  if (square.numerator >> BigInt(mostBits(tables, subset) + 1) === 0n) addUnary('root', square);
}

/** No value of the subset is longer, which ends the chain of ever larger squares that `√√…` would ask for. */
function mostBits({ tiles }: Tables, subset: Subset): number {
  const largestAtom = Math.max(...tiles, ...FACTORIAL_INPUTS.keys());
  return Math.ceil(Math.log2(largestAtom + 1)) * MAX_EXPONENT ** (sizeOf(subset) - 1);
}

/** Proposes a step on two parts with these signs, if both have such keys and it is no identity. */
function addBinary(
  { values }: Tables,
  operator: 'modulo' | 'power',
  operands: readonly [Part, Part],
  signs: readonly [Sign, Sign],
  sign: Sign,
): void {
  const left = withSign(operands[0], signs[0]);
  const right = withSign(operands[1], signs[1]);
  if (!has(left, KEYS) || !has(right, KEYS)) return;
  const wholeOf = (index: 0 | 1): number =>
    values.whole(valueIn(operands[index])) * (signs[index] === POSITIVE ? 1 : -1);
  if (IDENTITIES[operator].some(({ operand, value }) => wholeOf(operand) === value)) return;
  propose(stepOfAtom(operator), left, right, sign);
}

function addPowers(finder: PartFinder, left: Subset, right: Subset, baseFor: BaseFor): void {
  const { tables } = finder;
  for (const member of tables.wholes[right].exponents) {
    const size = tables.values.whole(member);
    for (const exponentSign of SIGNS) {
      if (exponentSign === NEGATIVE && !(tables.values.formsOf(member) & MAY_BE_NEGATIVE)) continue;
      const base = baseFor(exponentSign === POSITIVE ? size : -size);
      if (!base) continue;
      const basePart = finder.find(left, base.value, base.residue);
      if (!hasEitherSign(basePart, KEYS)) continue;
      const exponent = finder.findKept(right, member);
      for (const sign of SIGNS) addBinary(tables, 'power', [basePart, exponent], [sign, exponentSign], sign & size);
    }
  }
}

/**
 * `mod` has no inverse, so this scans. `±a mod b` is r only if b is larger than r and divides a ∓ r, so b is no larger
 * than a + r, unless a is r itself. Doubles narrow the scan, and `confirm` decides.
 */
function addRemainders(finder: PartFinder, left: Subset, right: Subset, wanted: Value): void {
  const { tables } = finder;
  const { values, wholes, sets } = tables;
  const { members: dividendValues, doubles: dividends } = wholes[left];
  const { members: divisorValues, doubles: divisors } = wholes[right];
  const remainder = values.whole(wanted);
  if (divisors.length === 0 || divisors[divisors.length - 1] < remainder) return;

  const exactRemainder = values.exact(wanted).numerator;
  const mayLeave = (sign: 1 | -1, dividend: Value, divisor: Value): boolean =>
    (sign === 1 || ((values.formsOf(dividend) | values.formsOf(divisor)) & MAY_BE_NEGATIVE) !== 0) &&
    (!values.isLarge(dividend) ||
      (values.exact(dividend).numerator - BigInt(sign) * exactRemainder) % values.exact(divisor).numerator === 0n);
  // A remainder has the sign of its divisor, and its size depends on whether the dividend has that sign too.
  const confirm = (agreement: 1 | -1, dividend: Value, divisor: Value): void => {
    if (!mayLeave(agreement, dividend, divisor)) return;
    values.draftRemainder(agreement, dividend, divisor);
    if (!values.areEqual(values.draft, wanted)) return;
    const dividendPart = finder.findKept(left, dividend);
    if (!hasEitherSign(dividendPart, KEYS)) return;
    const operands = [dividendPart, finder.findKept(right, divisor)] as const;
    for (const sign of SIGNS)
      addBinary(tables, 'modulo', operands, [agreement === 1 ? sign : sign ^ NEGATIVE, sign], sign);
  };
  const confirmBoth = (dividend: Value, divisor: Value): void => {
    confirm(1, dividend, divisor);
    confirm(-1, dividend, divisor);
  };

  values.draftCopy(wanted);
  const unchanged = sets[left].findDraft();
  let first = 0;
  for (let index = firstOfSize(divisors, 0, remainder); index < divisors.length; index++) {
    const divisor = divisors[index];
    if (divisor === 0) continue;
    if (unchanged !== NONE) confirmBoth(unchanged, divisorValues[index]);
    first = firstOfSize(dividends, first, Math.min(divisor, Number.MAX_VALUE) / ROUNDING_MARGIN - remainder);
    if (first === dividends.length && unchanged === NONE) return;
    finder.spend(dividends.length - first);
    for (
      let at = nextCandidate(dividends, first, divisor, remainder);
      at < dividends.length;
      at = nextCandidate(dividends, at + 1, divisor, remainder)
    ) {
      if (dividendValues[at] !== unchanged) confirmBoth(dividendValues[at], divisorValues[index]);
    }
  }
}

/** The first of some wholes, from an index on, that is at least so large. It is often that index. */
function firstOfSize(wholes: Float64Array, from: number, size: number): number {
  let low = from;
  let high = from < wholes.length && wholes[from] < size ? wholes.length : from;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (wholes[middle] < size) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The next dividend that leaves the remainder with one sign or the other, or that is too large for doubles to tell. */
function nextCandidate(dividends: Float64Array, from: number, divisor: number, remainder: number): number {
  // Up to here, the rounding of the reciprocal cannot change which multiple of the divisor is nearest.
  const limit = SAFE / 16 - remainder;
  const overDivisor = 1 / divisor;
  const distance = Math.min(remainder, divisor - remainder);
  const { length } = dividends;
  let at = from;
  for (; at < length; at++) {
    const dividend = dividends[at];
    if (!(dividend <= limit) || Math.abs(dividend - Math.floor(dividend * overDivisor + 0.5) * divisor) === distance)
      break;
  }
  return at;
}
