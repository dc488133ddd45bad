import { orThrow } from '../core/refusal.ts';
import { boundedArithmetic } from '../math/bounded.ts';
import type { BinaryOperator } from '../math/expression.ts';
import { compare, equals, fraction, integer, isInteger, negate, type Rational, toNumber } from '../math/rational.ts';
import { BUDGET, overBudget } from './budget.ts';
import type { Forms } from './forms.ts';
import { type Address, NONE } from './handles.ts';
import { valueHeap as heap } from './memory.ts';
import type { Part } from './parts.ts';
import type { Residues } from './residues.ts';

/** An exact magnitude, as the address of a record. */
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
const topOf = (value: Value): number => heap.doubles[value >> 1];
const bottomOf = (value: Value): number => heap.doubles[(value >> 1) + 1];

/**
 * The exact values of one search, none of them negative. Most are a numerator and a denominator in doubles, not reduced, so they need no gcd.
 * One that would overflow is a BigInt rational: its numerator here is NaN, and its denominator an index into `large`.
 *
 * A result is first written as the draft, in the record after the last value, and stays only if `keep` is called.
 */
export class Values {
  readonly field: Residues;
  draft = heap.allocate(VALUE_SIZE) as Value;
  private readonly first: Value = this.draft;
  private readonly large: Rational[] = [];
  private largeKept = 0;

  constructor(field: Residues) {
    this.field = field;
  }

  keep(): Value {
    const value = this.draft;
    if (this.isLarge(value) && ++this.largeKept > BUDGET.largeValues) overBudget();
    this.draft = heap.allocate(VALUE_SIZE) as Value;
    return value;
  }

  /** Forgets every value from this one on, and the parts of the others. */
  truncate(firstForgotten: Value): void {
    for (let value = this.first; value < firstForgotten; value = after(value)) this.setPart(value, NONE);
    for (let value = firstForgotten; value < this.draft; value = after(value))
      if (this.isLarge(value)) this.largeKept--;
    heap.truncate(firstForgotten);
    this.draft = heap.allocate(VALUE_SIZE) as Value;
  }

  draftExact(value: Rational, residue = this.field.of(value)): void {
    const { numerator, denominator } = value;
    const fits = numerator <= BIG_SAFE && denominator <= BIG_SAFE;
    if (fits) this.write(Number(numerator), Number(denominator), residue);
    else {
      this.large[this.largeKept] = value;
      this.write(Number.NaN, this.largeKept, residue);
    }
  }

  /** A whole number up to `SAFE`. */
  draftWhole(whole: number): void {
    this.write(whole, 1, this.residueOfWhole(whole));
  }

  residueOfWhole(whole: number): number {
    const { prime } = this.field;
    return (whole < prime ? whole : whole - Math.floor(whole / prime) * prime) | 0;
  }

  /** Whether a value that was drafted as a whole number is this one. */
  isWritten(value: Value, whole: number): boolean {
    return topOf(value) === whole;
  }

  draftCopy(value: Value): void {
    if (this.isLarge(value)) this.draftExact(this.exact(value), this.residueOf(value));
    else this.write(topOf(value), bottomOf(value), this.residueOf(value));
  }

  /** Drafts `a + b` if the sign is 1, and `a − b` if it is −1. Then `a` must not be the smaller. */
  draftSum(a: Value, sign: 1 | -1, b: Value, residue: number): void {
    const left = topOf(a) * bottomOf(b);
    const right = topOf(b) * bottomOf(a);
    const bottom = bottomOf(a) * bottomOf(b);
    if (left + right <= SAFE && bottom <= SAFE) this.write(left + sign * right, bottom, residue);
    else this.draftSlowly(sign === 1 ? 'add' : 'subtract', this.exact(a), b, residue);
  }

  draftProduct(a: Value, b: Value, residue: number): void {
    const top = topOf(a) * topOf(b);
    const bottom = bottomOf(a) * bottomOf(b);
    if (top <= SAFE && bottom <= SAFE) this.write(top, bottom, residue);
    else this.draftSlowly('multiply', this.exact(a), b, residue);
  }

  /** `b` must not be zero. */
  draftQuotient(a: Value, b: Value, residue: number): void {
    const top = topOf(a) * bottomOf(b);
    const bottom = bottomOf(a) * topOf(b);
    if (top <= SAFE && bottom <= SAFE) this.write(top, bottom, residue);
    else this.draftSlowly('divide', this.exact(a), b, residue);
  }

  /** Drafts `a mod b` if the sign is 1, and `−a mod b` if it is −1. Both must be whole, and `b` not zero. */
  draftRemainder(sign: 1 | -1, a: Value, b: Value): void {
    const dividend = (sign * topOf(a)) / bottomOf(a);
    const divisor = topOf(b) / bottomOf(b);
    const rest = dividend - Math.floor(dividend / divisor) * divisor;
    if (Number.isNaN(rest)) this.draftSlowly('modulo', sign === 1 ? this.exact(a) : negate(this.exact(a)), b);
    else this.draftWhole(rest);
  }

  /** Residues only propose; this is the confirmation. */
  areEqual(a: Value, b: Value): boolean {
    if (this.residueOf(a) !== this.residueOf(b)) return false;
    const left = topOf(a) * bottomOf(b);
    const right = topOf(b) * bottomOf(a);
    return left <= SAFE && right <= SAFE ? left === right : equals(this.exact(a), this.exact(b));
  }

  /** Whether no other value within a height limit has the residue of this one: their cross products are too small. */
  isKnownByResidue(value: Value, heightLimit: number): boolean {
    return (topOf(value) + bottomOf(value)) * heightLimit < this.field.prime;
  }

  /** Negative, zero or positive as `a` is below, at or above `b`. */
  compare(a: Value, b: Value): number {
    const left = topOf(a) * bottomOf(b);
    const right = topOf(b) * bottomOf(a);
    return left <= SAFE && right <= SAFE ? left - right : compare(this.exact(a), this.exact(b));
  }

  /** Both must be whole, and `b` not zero. */
  isMultiple(a: Value, b: Value): boolean {
    const top = topOf(a) * bottomOf(b);
    const bottom = bottomOf(a) * topOf(b);
    if (!(top <= SAFE && bottom <= SAFE)) return this.exact(a).numerator % this.exact(b).numerator === 0n;
    return Math.floor(top / bottom) * bottom === top;
  }

  exact(value: Value): Rational {
    if (bottomOf(value) === 1 && !this.isLarge(value)) return integer(topOf(value));
    return this.isLarge(value) ? this.large[bottomOf(value)] : fraction(BigInt(topOf(value)), BigInt(bottomOf(value)));
  }

  nearestDouble(value: Value): number {
    return this.isLarge(value) ? toNumber(this.exact(value)) : topOf(value) / bottomOf(value);
  }

  /** A whole value as the nearest double; NaN for a fraction. */
  whole(value: Value): number {
    if (!this.isLarge(value)) {
      const quotient = topOf(value) / bottomOf(value);
      return Math.floor(quotient) === quotient ? quotient : Number.NaN;
    }
    const exact = this.exact(value);
    return isInteger(exact) ? Number(exact.numerator) : Number.NaN;
  }

  /** Whether the draft's numerator plus its denominator is above a limit, in lowest terms. */
  isDraftHigherThan(limit: number): boolean {
    const { draft } = this;
    if (this.isLarge(draft)) {
      const { numerator, denominator } = this.exact(draft);
      return Number(numerator + denominator) > limit;
    }
    const height = topOf(draft) + bottomOf(draft);
    let divisor = bottomOf(draft);
    let rest = topOf(draft);
    // Euclid's algorithm, left as soon as no common factor could be large enough.
    while (height > limit && height <= limit * divisor && rest !== 0) {
      const next = divisor - Math.floor(divisor / rest) * rest;
      divisor = rest;
      rest = next;
    }
    return height > limit * divisor;
  }

  isLarge(value: Value): boolean {
    return Number.isNaN(topOf(value));
  }

  isOne(value: Value): boolean {
    return topOf(value) === bottomOf(value);
  }

  isZero(value: Value): boolean {
    return topOf(value) === 0;
  }

  residueOf(value: Value): number {
    return heap.words[value + RESIDUE];
  }

  /** The residue of the reciprocal of a kept value other than zero. */
  inverseOf(value: Value): number {
    if (heap.words[value + INVERSE] === 0) heap.words[value + INVERSE] = this.field.invert(heap.words[value + RESIDUE]);
    return heap.words[value + INVERSE];
  }

  /** For a value in a table, the forms that its keys may have. */
  formsOf(value: Value): Forms {
    return heap.words[value + FORMS];
  }

  addForms(value: Value, forms: Forms): void {
    heap.words[value + FORMS] |= forms;
  }

  /** `NONE` until the backward search has met it. */
  partOf(value: Value): Part {
    return heap.words[value + PART] as Part;
  }

  setPart(value: Value, part: Part): void {
    heap.words[value + PART] = part;
  }

  private write(top: number, bottom: number, residue: number): void {
    const { draft } = this;
    heap.doubles[draft >> 1] = top;
    heap.doubles[(draft >> 1) + 1] = bottom;
    heap.words[draft + RESIDUE] = residue;
  }

  private draftSlowly(operator: BinaryOperator, a: Rational, b: Value, residue?: number): void {
    this.draftExact(orThrow(boundedArithmetic.apply(operator, a, this.exact(b))), residue);
  }
}
