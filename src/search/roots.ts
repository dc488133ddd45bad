import { MAX_EXPONENT } from '../math/bounded.ts';
import * as Q from '../math/rational.ts';
import type { Residues } from './residues.ts';
import { SAFE } from './values.ts';

interface Base {
  readonly value: Q.Rational;
  readonly residue: number;
}

/** For each exponent, the magnitude that it raises to one magnitude, if any. */
export type BaseFor = (exponent: number) => Base | false;

const MAX_REMEMBERED = 1000;

/** Inverts `^`. Every subset is asked for the same ever larger squares of a target, so their roots are remembered. */
export class Roots {
  private readonly field: Residues;
  private readonly byResidue = new Map<number, { value: Q.Rational; baseFor: BaseFor }>();

  constructor(field: Residues) {
    this.field = field;
  }

  of(value: Q.Rational, residue: number): BaseFor {
    const { byResidue, field } = this;
    const remembered = byResidue.get(residue);
    if (remembered && Q.equals(remembered.value, value)) return remembered.baseFor;
    const known: (Base | false)[] = [];
    const baseFor: BaseFor = (exponent) => {
      known[exponent + MAX_EXPONENT] ??= baseOf(value, exponent, field);
      return known[exponent + MAX_EXPONENT];
    };
    if (byResidue.size === MAX_REMEMBERED) byResidue.clear();
    byResidue.set(residue, { value, baseFor });
    return baseFor;
  }
}

/** Doubles rule out nearly every number, and much sooner than BigInts. */
function mayBePower(whole: bigint, degree: number): boolean {
  const size = Number(whole);
  const root = degree === 3 ? Math.cbrt(size) : degree % 2 === 0 ? Math.sqrt(size) : size;
  return size > SAFE || Math.abs(root - Math.round(root)) < 1e-6;
}

function baseOf(value: Q.Rational, exponent: number, field: Residues): Base | false {
  const degree = Math.abs(exponent);
  // The first two are identities.
  if (exponent === 0 || exponent === 1 || (exponent < 0 && Q.isZero(value))) return false;
  if (!mayBePower(value.numerator, degree) || !mayBePower(value.denominator, degree)) return false;
  const raised = exponent < 0 ? Q.reciprocal(value) : value;
  const numerator = Q.exactRoot(raised.numerator, BigInt(degree));
  const denominator = numerator === undefined ? undefined : Q.exactRoot(raised.denominator, BigInt(degree));
  if (numerator === undefined || denominator === undefined) return false;
  return { value: { numerator, denominator }, residue: field.of({ numerator, denominator }) };
}
