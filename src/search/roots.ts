import { MAX_EXPONENT } from '../math/bounded.ts';
import { identityOf } from '../math/identities.ts';
import * as Q from '../math/rational.ts';
import type { Residues } from './residues.ts';
import { SAFE } from './values.ts';

interface Base {
  readonly value: Q.Rational;
  readonly residue: number;
}

/** For each exponent, the bases that it raises to one value. */
export type BasesFor = (exponent: number) => readonly Base[];

const MAX_REMEMBERED = 1000;

/** Inverts `^`. Every subset is asked for the same ever larger squares of a target, so their roots are remembered. */
export class Roots {
  private readonly field: Residues;
  private readonly byResidue = new Map<number, { value: Q.Rational; basesFor: BasesFor }>();

  constructor(field: Residues) {
    this.field = field;
  }

  of(value: Q.Rational, residue: number): BasesFor {
    const { byResidue, field } = this;
    const remembered = byResidue.get(residue);
    if (remembered && Q.equals(remembered.value, value)) return remembered.basesFor;
    const known: Base[][] = [];
    const basesFor: BasesFor = (exponent) => {
      known[exponent + MAX_EXPONENT] ??= basesOf(value, exponent).map((base) => ({
        value: base,
        residue: field.of(base),
      }));
      return known[exponent + MAX_EXPONENT];
    };
    if (byResidue.size === MAX_REMEMBERED) byResidue.clear();
    byResidue.set(residue, { value, basesFor });
    return basesFor;
  }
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
