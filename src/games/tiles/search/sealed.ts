import { identityOf } from '../../../math/operators.ts';
import * as Q from '../../../math/rational.ts';
import { isRefusal } from '../../../math/refusal.ts';
import { MAX_EXPONENT, MAX_FACTORIAL, tilesArithmetic } from '../arithmetic.ts';
import { ALL_FORMS } from './forms.ts';
import { NONE } from './heap.ts';
import type { Part, Parts, SealedStep } from './parts.ts';
import { frontsOf, type Subset, sizeOf } from './subsets.ts';
import type { Tables, Wholes } from './tables.ts';

export interface PartFinder {
  readonly tables: Tables;
  readonly parts: Parts;
  find(subset: Subset, value: Q.Rational): Part;
  findKept(subset: Subset, id: number): Part;
  spend(steps: number): void;
}

type AddDerivation = (step: SealedStep, left: Part, right: Part) => void;

const FACTORIAL_INPUTS = new Map(
  Array.from({ length: MAX_FACTORIAL + 1 }, (_, input) => Q.integer(input)).map((input) => {
    const result = tilesArithmetic.apply('factorial', input, input);
    return [isRefusal(result) ? Number.NaN : Number(result.numerator), input];
  }),
);

/** Finds the derivations of a value that end in `mod`, `^`, `√` or `!`. Every smaller subset must have its table. */
export function addSealedDerivations(finder: PartFinder, part: Part): void {
  const { tables, parts } = finder;
  const subset = parts.subsetOf(part);
  const wanted = parts.valueIn(part);
  const keysOf = (operand: Part): number => (operand === NONE ? 1 : parts.keyCount(operand, ALL_FORMS));
  const add: AddDerivation = (step, left, right) =>
    parts.addSealed(part, step, left, right, keysOf(left) * keysOf(right));
  const value = tables.values.exact(wanted);
  const basesFor = rootFinder(value);
  for (const front of frontsOf(subset)) {
    for (const left of [front, subset ^ front]) {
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
  if (2 * Q.bitLength(value.numerator) - 1 <= mostBits(tables, subset)) addUnary('root', Q.multiply(value, value));
}

/** No value of the subset is longer, which ends the chain of ever larger squares that `√√…` would ask for. */
function mostBits({ tiles }: Tables, subset: Subset): number {
  const largestAtom = Math.max(...tiles, ...FACTORIAL_INPUTS.keys());
  return Math.ceil(Math.log2(largestAtom + 1)) * MAX_EXPONENT ** (sizeOf(subset) - 1);
}

/** For each exponent, the bases that it raises to the value. */
function rootFinder(value: Q.Rational): (exponent: number) => Q.Rational[] {
  const known = new Map<number, Q.Rational[]>();
  return (exponent) => {
    const bases = known.get(exponent) ?? basesOf(value, exponent);
    known.set(exponent, bases);
    return bases;
  };
}

function basesOf(value: Q.Rational, exponent: number): Q.Rational[] {
  if (exponent === 0 || (exponent < 0 && Q.isZero(value))) return [];
  const raised = exponent < 0 ? Q.reciprocal(value) : value;
  const degree = BigInt(Math.abs(exponent));
  const numerator = Q.exactRoot(Q.magnitude(raised.numerator), degree);
  const denominator = numerator === undefined ? undefined : Q.exactRoot(raised.denominator, degree);
  if (numerator === undefined || denominator === undefined) return [];
  const root = { numerator, denominator };
  const candidates = numerator === 0n ? [root] : [root, Q.negate(root)];
  return candidates.filter(
    (base) => Q.equals(Q.power(base, degree), raised) && !identityOf('power', [base, Q.integer(exponent)]),
  );
}

function addPowers(
  finder: PartFinder,
  left: Subset,
  right: Subset,
  basesFor: (exponent: number) => Q.Rational[],
  add: AddDerivation,
): void {
  const { values, wholes } = finder.tables;
  for (const id of wholes[right].exponents) {
    for (const base of basesFor(values.whole(id))) {
      const basePart = finder.find(left, base);
      const exponentPart = basePart && finder.findKept(right, id);
      if (exponentPart) add('power', basePart, exponentPart);
    }
  }
}

/** `mod` has no inverse, so this scans, after ruling out by size what it can. */
function addRemainders(finder: PartFinder, left: Subset, right: Subset, wanted: number, add: AddDerivation): void {
  const { values, wholes } = finder.tables;
  const remainder = values.whole(wanted);
  const sign = Math.sign(remainder);
  const reaches = (value: number): boolean => sign === 0 || sign * value >= sign * remainder;
  const findDividends = (): number[] => select(wholes[left], (value) => reaches(value) || sign * value < 0);
  const findDivisors = (): number[] => select(wholes[right], (value) => reaches(value) && value !== 0);
  // The smaller side often has no candidate, and then the larger need not be read.
  const leftIsSmaller = wholes[left].ids.length < wholes[right].ids.length;
  const few = leftIsSmaller ? findDividends() : findDivisors();
  if (few.length === 0) return;
  const [dividends, divisors] = leftIsSmaller ? [few, findDivisors()] : [findDividends(), few];

  finder.spend(dividends.length * divisors.length);
  for (const divisor of divisors) {
    for (const dividend of dividends) {
      values.draftRemainder(dividend, divisor);
      if (!values.areEqual(values.draft, wanted)) continue;
      if (identityOf('modulo', [values.exact(dividend), values.exact(divisor)])) continue;
      const dividendPart = finder.findKept(left, dividend);
      const divisorPart = dividendPart && finder.findKept(right, divisor);
      if (divisorPart) add('modulo', dividendPart, divisorPart);
    }
  }
}

function select({ ids, nearestDoubles }: Wholes, isCandidate: (value: number) => boolean): number[] {
  return ids.filter((_, index) => isCandidate(nearestDoubles[index]));
}
