import { isRefusal } from '../core/refusal.ts';
import { boundedArithmetic, MAX_EXPONENT, MAX_FACTORIAL } from '../math/bounded.ts';
import { identityOf } from '../math/identities.ts';
import * as Q from '../math/rational.ts';
import { ALL_FORMS } from './forms.ts';
import { NONE } from './handles.ts';
import type { AtomStep, Part, Parts } from './parts.ts';
import { backOf, frontOf, type Subset, sizeOf } from './subsets.ts';
import type { Tables } from './tables.ts';
import { ROUNDING_MARGIN, type Value } from './values.ts';

export interface PartFinder {
  readonly tables: Tables;
  readonly parts: Parts;
  find(subset: Subset, value: Q.Rational): Part;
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
  const basesFor = rootFinder(value);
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
  for (const member of wholes[right].exponents) {
    for (const base of basesFor(values.whole(member))) {
      const basePart = finder.find(left, base);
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
    if (identityOf('modulo', [values.exact(dividend), values.exact(divisor)])) return;
    const dividendPart = finder.findKept(left, dividend);
    const divisorPart = dividendPart && finder.findKept(right, divisor);
    if (divisorPart) add('modulo', dividendPart, divisorPart);
  };

  values.draftCopy(wanted);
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
    for (let at = first; at < dividends.length; at++) {
      const isExact = Math.abs(dividends[at]) + size <= Number.MAX_SAFE_INTEGER;
      if (isExact && !Number.isInteger((dividends[at] - remainder) / divisor)) continue;
      if (dividendValues[at] !== unchanged) confirm(dividendValues[at], divisorValues[index]);
    }
  }
}
