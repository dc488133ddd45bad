import type { BinaryOperator } from '../../../math/expression.ts';
import { fraction, isInteger, type Rational } from '../../../math/rational.ts';
import { isRefusal } from '../../../math/refusal.ts';
import { tilesArithmetic } from '../arithmetic.ts';
import { BUDGET, overBudget } from './budget.ts';
import type { Residues } from './residues.ts';

/** Integers up to here, and the sum of two of them, are exact in a double. */
const SAFE = 2 ** 52;
const BIG_SAFE = BigInt(SAFE);

function doubled<List extends Float64Array | Int32Array>(list: List): List {
  const longer = new (list.constructor as new (length: number) => List)(list.length * 2);
  longer.set(list);
  return longer;
}

/**
 * The exact values of one search, each known by a number. Most are two doubles, not reduced, so they need no gcd.
 * One that would overflow is a BigInt rational: its numerator here is NaN, and its denominator an index into `large`.
 *
 * A result is first written as the draft, in the slot after the last value, and stays only if `keep` is called.
 */
export class Values {
  /** The draft's number, which is also how many values are kept. */
  draft = 0;
  residues = new Int32Array(1024);
  /** For a value in a table, the forms that its derivations may have. */
  forms = new Int32Array(1024);
  /** Its part, once the backward search has met it. */
  parts = new Int32Array(1024);
  readonly field: Residues;
  private numerators = new Float64Array(1024);
  private denominators = new Float64Array(1024);
  private inverses = new Int32Array(1024);
  private readonly large: Rational[] = [];
  private largeKept = 0;

  constructor(field: Residues) {
    this.field = field;
  }

  keep(): number {
    const id = this.draft++;
    this.inverses[id] = 0;
    this.parts[id] = 0;
    if (this.isLarge(id)) {
      if (++this.largeKept > BUDGET.largeValues) overBudget();
    } else if (this.denominators[id] !== 1) this.reduceIfWhole(id);
    if (this.draft === this.residues.length) this.grow();
    return id;
  }

  /** Forgets every value from this one on. */
  truncate(firstId: number): void {
    while (this.draft > firstId) if (this.isLarge(--this.draft)) this.largeKept--;
  }

  draftExact(value: Rational, residue = this.field.of(value)): void {
    const { numerator, denominator } = value;
    const fits = numerator <= BIG_SAFE && numerator >= -BIG_SAFE && denominator <= BIG_SAFE;
    if (fits) this.write(Number(numerator), Number(denominator), residue);
    else {
      this.large[this.largeKept] = value;
      this.write(Number.NaN, this.largeKept, residue);
    }
  }

  /** Drafts `a + b` if the sign is 1, and `a − b` if it is −1. */
  draftSum(a: number, sign: 1 | -1, b: number, residue: number): void {
    const { numerators, denominators } = this;
    const left = numerators[a] * denominators[b];
    const right = sign * numerators[b] * denominators[a];
    const bottom = denominators[a] * denominators[b];
    if (Math.abs(left) + Math.abs(right) <= SAFE && bottom <= SAFE) this.write(left + right, bottom, residue);
    else this.draftSlowly(sign === 1 ? 'add' : 'subtract', a, b, residue);
  }

  draftProduct(a: number, b: number, residue: number): void {
    const top = this.numerators[a] * this.numerators[b];
    const bottom = this.denominators[a] * this.denominators[b];
    if (Math.abs(top) <= SAFE && bottom <= SAFE) this.write(top, bottom, residue);
    else this.draftSlowly('multiply', a, b, residue);
  }

  /** `b` must not be zero. */
  draftQuotient(a: number, b: number, residue: number): void {
    const top = this.numerators[a] * this.denominators[b];
    const bottom = this.denominators[a] * this.numerators[b];
    if (Math.abs(top) <= SAFE && Math.abs(bottom) <= SAFE)
      this.write(bottom < 0 ? -top : top, Math.abs(bottom), residue);
    else this.draftSlowly('divide', a, b, residue);
  }

  /** Both must be whole, and `b` not zero. */
  draftRemainder(a: number, b: number): void {
    const dividend = this.numerators[a];
    const divisor = this.numerators[b];
    const rest = dividend - Math.floor(dividend / divisor) * divisor;
    if (Number.isNaN(rest)) this.draftSlowly('modulo', a, b);
    else this.write(rest, 1, rest - Math.floor(rest / this.field.prime) * this.field.prime);
  }

  /** Residues only propose; this is the confirmation. */
  areEqual(a: number, b: number): boolean {
    if (this.residues[a] !== this.residues[b]) return false;
    const left = this.numerators[a] * this.denominators[b];
    const right = this.numerators[b] * this.denominators[a];
    if (Math.abs(left) <= SAFE && Math.abs(right) <= SAFE) return left === right;
    const [first, second] = [this.exact(a), this.exact(b)];
    return first.numerator === second.numerator && first.denominator === second.denominator;
  }

  exact(id: number): Rational {
    if (this.isLarge(id)) return this.large[this.denominators[id]];
    return fraction(BigInt(this.numerators[id]), BigInt(this.denominators[id]));
  }

  /** A whole value as the nearest double; NaN for a fraction. */
  whole(id: number): number {
    if (!this.isLarge(id)) {
      const quotient = this.numerators[id] / this.denominators[id];
      return Number.isInteger(quotient) ? quotient : Number.NaN;
    }
    const value = this.exact(id);
    return isInteger(value) ? Number(value.numerator) : Number.NaN;
  }

  isLarge(id: number): boolean {
    return Number.isNaN(this.numerators[id]);
  }

  isZero(id: number): boolean {
    return this.numerators[id] === 0;
  }

  /** The residue of the reciprocal of a kept value other than zero. */
  inverseOf(id: number): number {
    if (this.inverses[id] === 0) this.inverses[id] = this.field.invert(this.residues[id]);
    return this.inverses[id];
  }

  private write(numerator: number, denominator: number, residue: number): void {
    this.numerators[this.draft] = numerator;
    this.denominators[this.draft] = denominator;
    this.residues[this.draft] = residue;
  }

  private draftSlowly(operator: BinaryOperator, a: number, b: number, residue?: number): void {
    const value = tilesArithmetic.apply(operator, this.exact(a), this.exact(b));
    if (isRefusal(value)) throw new RangeError(value.message);
    this.draftExact(value, residue);
  }

  private reduceIfWhole(id: number): void {
    const whole = this.whole(id);
    if (Number.isNaN(whole)) return;
    this.numerators[id] = whole;
    this.denominators[id] = 1;
  }

  private grow(): void {
    this.numerators = doubled(this.numerators);
    this.denominators = doubled(this.denominators);
    this.residues = doubled(this.residues);
    this.inverses = doubled(this.inverses);
    this.forms = doubled(this.forms);
    this.parts = doubled(this.parts);
  }
}
