import { isRefusal } from '../core/refusal.ts';
import { boundedArithmetic, MAX_EXPONENT, MAX_FACTORIAL } from '../math/bounded.ts';
import { IDENTITIES, identityOf } from '../math/identities.ts';
import * as Q from '../math/rational.ts';
import { ALL_FORMS } from './forms.ts';
import { NONE } from './handles.ts';
import type { AtomStep, Part, Parts } from './parts.ts';
import type { Residues } from './residues.ts';
import { backOf, frontOf, type Subset, sizeOf } from './subsets.ts';
import type { Tables } from './tables.ts';
import { ROUNDING_MARGIN, SAFE, type Value } from './values.ts';

export interface PartFinder {
  readonly tables: Tables;
  readonly parts: Parts;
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
  const basesFor = rootFinder(value, tables.values.field);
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
  if (2 * Q.bitLength(value.numerator) - 1 <= mostBits(tables, subset)) addUnary('root', Q.multiply(value, value));
}

/** No value of the subset is longer, which ends the chain of ever larger squares that `√√…` would ask for. */
function mostBits({ tiles }: Tables, subset: Subset): number {
  const largestAtom = Math.max(...tiles, ...FACTORIAL_INPUTS.keys());
  return Math.ceil(Math.log2(largestAtom + 1)) * MAX_EXPONENT ** (sizeOf(subset) - 1);
}

interface Base {
  readonly value: Q.Rational;
  readonly residue: number;
}

/** For each exponent, the bases that it raises to the value. */
function rootFinder(value: Q.Rational, field: Residues): (exponent: number) => Base[] {
  const known: Base[][] = [];
  return (exponent) => {
    known[exponent + MAX_EXPONENT] ??= basesOf(value, exponent).map((base) => ({
      value: base,
      residue: field.of(base),
    }));
    return known[exponent + MAX_EXPONENT];
  };
}

/** Doubles rule out nearly every number, and much sooner than BigInts. */
function mayBePower(whole: bigint, degree: number): boolean {
  const size = Math.abs(Number(whole));
  const root = degree === 3 ? Math.cbrt(size) : degree % 2 === 0 ? Math.sqrt(size) : size;
  return size > SAFE || Math.abs(root - Math.round(root)) < 1e-6;
}

function basesOf(value: Q.Rational, exponent: number): Q.Rational[] {
  if (exponent === 0 || (exponent < 0 && Q.isZero(value))) return [];
  if (!mayBePower(value.numerator, Math.abs(exponent)) || !mayBePower(value.denominator, Math.abs(exponent))) return [];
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
  basesFor: (exponent: number) => Base[],
  add: AddDerivation,
): void {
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
  for (let index = 0; index < divisors.length; index++) {
    const divisor = divisors[index];
    if (divisor === 0 || Math.abs(divisor) < size || divisor * remainder < 0) continue;
    if (unchanged !== NONE) confirm(unchanged, divisorValues[index]);
    while (first < dividends.length && (Math.abs(dividends[first]) + size) * ROUNDING_MARGIN < Math.abs(divisor))
      first++;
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
