import { isRefusal } from '../core/refusal.ts';
import { boundedArithmetic, MAX_EXPONENT, MAX_FACTORIAL } from '../math/bounded.ts';
import { IDENTITIES, identityOf } from '../math/identities.ts';
import * as Q from '../math/rational.ts';
import { ALL_FORMS } from './forms.ts';
import { NONE } from './handles.ts';
import type { AtomStep, Part, Parts } from './parts.ts';
import type { BasesFor, Roots } from './roots.ts';
import { backOf, frontOf, type Subset, sizeOf } from './subsets.ts';
import type { Tables } from './tables.ts';
import { ROUNDING_MARGIN, SAFE, type Value } from './values.ts';

export interface PartFinder {
  readonly tables: Tables;
  readonly parts: Parts;
  readonly roots: Roots;
  find(subset: Subset, value: Q.Rational, residue?: number): Part;
  findKept(subset: Subset, member: Value): Part;
  spend(steps: number): void;
}

type AddDerivation = (step: AtomStep, left: Part, right: Part) => void;

const FACTORIAL_INPUTS = new Map(
  Array.from({ length: MAX_FACTORIAL + 1 }, (_, input) => Q.integer(input)).map((input) => {
    const result = boundedArithmetic.apply('factorial', input, input);
    return [isRefusal(result) ? Number.NaN : Number(result.numerator), input];
  }),
);

/** Finds the derivations of a value that end in `mod`, `^`, `√` or `!`. Every smaller subset must have its table. */
export function addAtomDerivations(finder: PartFinder, part: Part): void {
  const { tables, parts } = finder;
  const subset = parts.subsetOf(part);
  const wanted = parts.valueIn(part);
  const keysOf = (operand: Part): number => (operand === NONE ? 1 : parts.keyCount(operand, ALL_FORMS));
  const add: AddDerivation = (step, left, right) =>
    parts.addAtom(part, step, left, right, keysOf(left) * keysOf(right));
  const value = tables.values.exact(wanted);
  const basesFor = finder.roots.of(value, tables.values.residueOf(wanted));
  for (const cut of tables.subsets.cutsOf(subset)) {
    for (const left of [frontOf(cut), backOf(cut)]) {
      const right = subset ^ left;
      addPowers(finder, left, right, basesFor, add);
      if (Q.isInteger(value)) addRemainders(finder, left, right, wanted, add);
    }
  }
  if (!Q.isInteger(value) || value.numerator < 0n) return;

  const addUnary = (operator: 'factorial' | 'root', operand: Q.Rational | undefined): void => {
    const inner = operand && !identityOf(operator, [operand]) && finder.find(subset, operand);
    if (inner) add(operator, inner, NONE);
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

function addPowers(finder: PartFinder, left: Subset, right: Subset, basesFor: BasesFor, add: AddDerivation): void {
  const { values, wholes } = finder.tables;
  for (const member of wholes[right].exponents) {
    for (const base of basesFor(values.whole(member))) {
      const basePart = finder.find(left, base.value, base.residue);
      const exponentPart = basePart && finder.findKept(right, member);
      if (exponentPart) add('power', basePart, exponentPart);
    }
  }
}

/**
 * `mod` has no inverse, so this scans. `a mod b` is r only if b is larger than r and divides a − r, so b is no larger
 * than |a| + |r|, unless a is r itself. Doubles narrow the scan, and `confirm` decides.
 */
function addRemainders(finder: PartFinder, left: Subset, right: Subset, wanted: Value, add: AddDerivation): void {
  const { values, wholes, sets } = finder.tables;
  const { members: dividendValues, doubles: dividends } = wholes[left];
  const { members: divisorValues, doubles: divisors } = wholes[right];
  const remainder = values.whole(wanted);
  const size = Math.abs(remainder);
  if (divisors.length === 0 || Math.abs(divisors[divisors.length - 1]) < size) return;

  const confirm = (dividend: Value, divisor: Value): void => {
    values.draftRemainder(dividend, divisor);
    if (!values.areEqual(values.draft, wanted)) return;
    if (IDENTITIES.modulo.some(({ operand, value }) => values.whole(operand === 0 ? dividend : divisor) === value))
      return;
    const dividendPart = finder.findKept(left, dividend);
    const divisorPart = dividendPart && finder.findKept(right, divisor);
    if (divisorPart) add('modulo', dividendPart, divisorPart);
  };
  const isDivisible = (dividend: Value, divisor: Value): boolean =>
    (values.exact(dividend).numerator - exactRemainder) % values.exact(divisor).numerator === 0n;

  values.draftCopy(wanted);
  const exactRemainder = values.exact(wanted).numerator;
  const unchanged = sets[left].findDraft();
  let first = 0;
  for (let index = firstOfSize(divisors, 0, size); index < divisors.length; index++) {
    const divisor = divisors[index];
    if (divisor === 0 || divisor * remainder < 0) continue;
    if (unchanged !== NONE) confirm(unchanged, divisorValues[index]);
    first = firstOfSize(dividends, first, Math.min(Math.abs(divisor), Number.MAX_VALUE) / ROUNDING_MARGIN - size);
    if (first === dividends.length && unchanged === NONE) return;
    finder.spend(dividends.length - first);
    for (
      let at = nextCandidate(dividends, first, divisor, remainder);
      at < dividends.length;
      at = nextCandidate(dividends, at + 1, divisor, remainder)
    ) {
      const dividend = dividendValues[at];
      if (dividend === unchanged || (values.isLarge(dividend) && !isDivisible(dividend, divisorValues[index])))
        continue;
      confirm(dividend, divisorValues[index]);
    }
  }
}

/** The first of some wholes, from an index on, that is at least so large, sign aside. It is often that index. */
function firstOfSize(wholes: Float64Array, from: number, size: number): number {
  let low = from;
  let high = from < wholes.length && Math.abs(wholes[from]) < size ? wholes.length : from;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (Math.abs(wholes[middle]) < size) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The next dividend that leaves the remainder, or that is too large for doubles to tell. */
function nextCandidate(dividends: Float64Array, from: number, divisor: number, remainder: number): number {
  // Up to here, the rounding of the reciprocal cannot move a whole quotient by a half.
  const limit = SAFE / 4 - Math.abs(remainder);
  const overDivisor = 1 / divisor;
  const { length } = dividends;
  let at = from;
  for (; at < length; at++) {
    const multiple = dividends[at] - remainder;
    if (
      !(Math.abs(dividends[at]) <= limit) ||
      multiple === 0 ||
      Math.floor(multiple * overDivisor + 0.5) * divisor === multiple
    )
      break;
  }
  return at;
}
