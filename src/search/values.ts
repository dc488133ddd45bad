import { orThrow } from '../core/refusal.ts';
import { boundedArithmetic } from '../math/bounded.ts';
import type { BinaryOperator } from '../math/expression.ts';
import { compare, equals, fraction, integer, isInteger, magnitude, type Rational, toNumber } from '../math/rational.ts';
import { BUDGET, overBudget } from './budget.ts';
import type { Forms } from './forms.ts';
import { type Address, NONE } from './handles.ts';
import { Heap } from './heap.ts';
import type { Part } from './parts.ts';
import type { Residues } from './residues.ts';

/** An exact value, as the address of a record. */
export type Value = Address<'value'>;

/** Integers up to here, and the sum of two of them, are exact in a double. */
export const SAFE = 2 ** 52;
const BIG_SAFE = BigInt(SAFE);

/** Widens a bound that was worked out in doubles, so that rounding cannot exclude what it should let in. */
export const ROUNDING_MARGIN = 1 + 1e-12;

// A value: two doubles, and then four words.
const RESIDUE = 4;
const INVERSE = 5;
const FORMS = 6;
const PART = 7;
const VALUE_SIZE = 8;

const after = (value: Value): Value => (value + VALUE_SIZE) as Value;

/**
 * The exact values of one search. Most are a numerator and a denominator in doubles, not reduced, so they need no gcd.
 * One that would overflow is a BigInt rational: its numerator here is NaN, and its denominator an index into `large`.
 *
 * A result is first written as the draft, in the record after the last value, and stays only if `keep` is called.
 */
export class Values {
  readonly field: Residues;
  private readonly heap = new Heap();
  draft = this.heap.allocate(VALUE_SIZE) as Value;
  private readonly first: Value = this.draft;
  private readonly large: Rational[] = [];
  private largeKept = 0;

  constructor(field: Residues) {
    this.field = field;
  }

  keep(): Value {
    const value = this.draft;
    if (this.isLarge(value) && ++this.largeKept > BUDGET.largeValues) overBudget();
    this.draft = this.heap.allocate(VALUE_SIZE) as Value;
    return value;
  }

  /** Forgets every value from this one on, and the parts of the others. */
  truncate(firstForgotten: Value): void {
    for (let value = this.first; value < firstForgotten; value = after(value)) this.setPart(value, NONE);
    for (let value = firstForgotten; value < this.draft; value = after(value))
      if (this.isLarge(value)) this.largeKept--;
    this.heap.truncate(firstForgotten);
    this.draft = this.heap.allocate(VALUE_SIZE) as Value;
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

  /** A whole number within ±`SAFE`. */
  draftWhole(whole: number): void {
    const { prime } = this.field;
    this.write(whole, 1, whole >= 0 && whole < prime ? whole : whole - Math.floor(whole / prime) * prime);
  }

  draftCopy(value: Value): void {
    if (this.isLarge(value)) this.draftExact(this.exact(value), this.residueOf(value));
    else this.write(this.top(value), this.bottom(value), this.residueOf(value));
  }

  /** Drafts `a + b` if the sign is 1, and `a − b` if it is −1. */
  draftSum(a: Value, sign: 1 | -1, b: Value, residue: number): void {
    const left = this.top(a) * this.bottom(b);
    const right = sign * this.top(b) * this.bottom(a);
    const bottom = this.bottom(a) * this.bottom(b);
    if (Math.abs(left) + Math.abs(right) <= SAFE && bottom <= SAFE) this.write(left + right, bottom, residue);
    else this.draftSlowly(sign === 1 ? 'add' : 'subtract', a, b, residue);
  }

  draftProduct(a: Value, b: Value, residue: number): void {
    const top = this.top(a) * this.top(b);
    const bottom = this.bottom(a) * this.bottom(b);
    if (Math.abs(top) <= SAFE && bottom <= SAFE) this.write(top, bottom, residue);
    else this.draftSlowly('multiply', a, b, residue);
  }

  /** `b` must not be zero. */
  draftQuotient(a: Value, b: Value, residue: number): void {
    const top = this.top(a) * this.bottom(b) * Math.sign(this.top(b));
    const bottom = this.bottom(a) * Math.abs(this.top(b));
    if (Math.abs(top) <= SAFE && bottom <= SAFE) this.write(top, bottom, residue);
    else this.draftSlowly('divide', a, b, residue);
  }

  /** Both must be whole, and `b` not zero. */
  draftRemainder(a: Value, b: Value): void {
    const dividend = this.top(a) / this.bottom(a);
    const divisor = this.top(b) / this.bottom(b);
    const rest = dividend - Math.floor(dividend / divisor) * divisor;
    if (Number.isNaN(rest)) this.draftSlowly('modulo', a, b);
    else this.draftWhole(rest);
  }

  /** Residues only propose; this is the confirmation. */
  areEqual(a: Value, b: Value): boolean {
    if (this.residueOf(a) !== this.residueOf(b)) return false;
    const left = this.top(a) * this.bottom(b);
    const right = this.top(b) * this.bottom(a);
    return Math.abs(left) <= SAFE && Math.abs(right) <= SAFE ? left === right : equals(this.exact(a), this.exact(b));
  }

  /** Negative, zero or positive as `a` is below, at or above `b`. */
  compare(a: Value, b: Value): number {
    const left = this.top(a) * this.bottom(b);
    const right = this.top(b) * this.bottom(a);
    return Math.abs(left) <= SAFE && Math.abs(right) <= SAFE ? left - right : compare(this.exact(a), this.exact(b));
  }

  /** Both must be whole, and `b` not zero. */
  isMultiple(a: Value, b: Value): boolean {
    const top = this.top(a) * this.bottom(b);
    const bottom = this.bottom(a) * this.top(b);
    if (!(Math.abs(top) <= SAFE && Math.abs(bottom) <= SAFE))
      return this.exact(a).numerator % this.exact(b).numerator === 0n;
    return Math.floor(top / bottom) * bottom === top;
  }

  exact(value: Value): Rational {
    if (this.bottom(value) === 1 && !this.isLarge(value)) return integer(this.top(value));
    return this.isLarge(value)
      ? this.large[this.bottom(value)]
      : fraction(BigInt(this.top(value)), BigInt(this.bottom(value)));
  }

  nearestDouble(value: Value): number {
    return this.isLarge(value) ? toNumber(this.exact(value)) : this.top(value) / this.bottom(value);
  }

  /** A whole value as the nearest double; NaN for a fraction. */
  whole(value: Value): number {
    if (!this.isLarge(value)) {
      const quotient = this.top(value) / this.bottom(value);
      return Math.floor(quotient) === quotient ? quotient : Number.NaN;
    }
    const exact = this.exact(value);
    return isInteger(exact) ? Number(exact.numerator) : Number.NaN;
  }

  /** Whether the draft's numerator, sign aside, plus its denominator is above a limit, in lowest terms. */
  isDraftHigherThan(limit: number): boolean {
    const { draft } = this;
    if (this.isLarge(draft)) {
      const { numerator, denominator } = this.exact(draft);
      return Number(magnitude(numerator) + denominator) > limit;
    }
    const height = Math.abs(this.top(draft)) + this.bottom(draft);
    let divisor = this.bottom(draft);
    let rest = Math.abs(this.top(draft));
    // Euclid's algorithm, left as soon as no common factor could be large enough.
    while (height > limit && height <= limit * divisor && rest !== 0) {
      const next = divisor - Math.floor(divisor / rest) * rest;
      divisor = rest;
      rest = next;
    }
    return height > limit * divisor;
  }

  isLarge(value: Value): boolean {
    return Number.isNaN(this.top(value));
  }

  isNegative(value: Value): boolean {
    return this.isLarge(value) ? this.exact(value).numerator < 0n : this.top(value) < 0;
  }

  isOne(value: Value): boolean {
    return this.top(value) === this.bottom(value);
  }

  isZero(value: Value): boolean {
    return this.top(value) === 0;
  }

  residueOf(value: Value): number {
    return this.heap.words[value + RESIDUE];
  }

  /** The residue of the reciprocal of a kept value other than zero. */
  inverseOf(value: Value): number {
    const { words } = this.heap;
    if (words[value + INVERSE] === 0) words[value + INVERSE] = this.field.invert(words[value + RESIDUE]);
    return words[value + INVERSE];
  }

  /** For a value in a table, the forms that its derivations may have. */
  formsOf(value: Value): Forms {
    return this.heap.words[value + FORMS];
  }

  addForms(value: Value, forms: Forms): void {
    this.heap.words[value + FORMS] |= forms;
  }

  /** `NONE` until the backward search has met it. */
  partOf(value: Value): Part {
    return this.heap.words[value + PART] as Part;
  }

  setPart(value: Value, part: Part): void {
    this.heap.words[value + PART] = part;
  }

  private top(value: Value): number {
    return this.heap.doubles[value >> 1];
  }

  private bottom(value: Value): number {
    return this.heap.doubles[(value >> 1) + 1];
  }

  private write(top: number, bottom: number, residue: number): void {
    const { draft, heap } = this;
    heap.doubles[draft >> 1] = top;
    heap.doubles[(draft >> 1) + 1] = bottom;
    heap.words[draft + RESIDUE] = residue;
  }

  private draftSlowly(operator: BinaryOperator, a: Value, b: Value, residue?: number): void {
    this.draftExact(orThrow(boundedArithmetic.apply(operator, this.exact(a), this.exact(b))), residue);
  }
}
