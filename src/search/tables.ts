import { isRefusal } from '../core/refusal.ts';
import { boundedArithmetic, MAX_EXPONENT, MAX_FACTORIAL } from '../math/bounded.ts';
import type { Operator } from '../math/expression.ts';
import { integer } from '../math/rational.ts';
import { BUDGET, overBudget } from './budget.ts';
import {
  ATOM,
  type ChainKind,
  directForm,
  type Form,
  inverseForm,
  PRODUCT,
  runForms,
  SUM,
  termForms,
} from './forms.ts';
import type { Residues } from './residues.ts';
import type { Space, Steps } from './space.ts';
import { backOf, frontOf, lastPlace, type Subset, Subsets } from './subsets.ts';
import type { OperatorSet } from './tiles.ts';
import { ValueSet } from './value-set.ts';
import { ROUNDING_MARGIN, SAFE, type Value, Values } from './values.ts';

/** The whole values of a table, which are all that `mod`, `√`, `!` and exponents can use. */
export interface Wholes {
  /** By size, sign aside. */
  readonly members: readonly Value[];
  /** The nearest double to each. */
  readonly doubles: Float64Array;
  readonly exponents: readonly Value[];
}

/** Takes the draft that an operator has just made. */
export interface Sink {
  takeDraft(form: Form): void;
}

/**
 * The forward half of the search: every value that each small subset of the tiles can make. It lets most identities
 * through, so a table may hold a few values that no accepted expression has; the backward half finds no derivation
 * for those. With whole steps, or with identities allowed, the tables are exact.
 */
export class Tables {
  readonly tiles: readonly number[];
  readonly operators: OperatorSet;
  readonly steps: Steps;
  readonly identities: boolean;
  readonly subsets: Subsets;
  /** For each subset, a bound on the numerator plus the denominator of its values. */
  readonly heightLimits: readonly number[];
  readonly values: Values;
  readonly sets: ValueSet[];
  /** Filled only on a board with all operators. */
  readonly wholes: Wholes[];
  /** Every subset of up to this many tiles has its table. */
  depth = 0;

  constructor({ tiles, operators, steps = 'signed', identities = false, twinsAlike = false }: Space, field: Residues) {
    this.tiles = tiles;
    this.operators = operators;
    this.steps = steps;
    this.identities = identities;
    this.subsets = new Subsets(tiles, twinsAlike);
    this.heightLimits = heightLimits({ tiles, operators });
    this.values = new Values(field);
    this.sets = new Array(1 << tiles.length);
    this.wholes = new Array(1 << tiles.length);
  }

  /** Whether a step may have this value. */
  allows(value: Value): boolean {
    if (this.steps === 'signed') return true;
    return this.steps === 'whole' ? this.values.whole(value) > 0 : !this.values.isNegative(value);
  }

  /** Whether a value can be multiplied, divided or divided by. With fractions, 1 can: `1 ÷ x` is no identity. */
  isFactor(value: Value): boolean {
    return this.identities || !(this.steps === 'whole' ? this.values.isOne(value) : this.values.isZero(value));
  }

  /** Whether a member of a table can be one side of a chain. */
  isRun(member: Value, kind: ChainKind): boolean {
    return (this.values.formsOf(member) & runForms(kind)) !== 0 && (kind === SUM || this.isFactor(member));
  }

  /** How many pairs of values the next `deepen` would combine. */
  pairsToDeepen(): number {
    return this.subsets.ofSize(this.depth + 1).reduce((total, subset) => total + this.pairsIn(subset), 0);
  }

  deepen(): void {
    if (this.pairsToDeepen() > BUDGET.pairs) overBudget();
    for (const subset of this.subsets.ofSize(++this.depth)) this.tabulate(subset);
  }

  /** Gives the sink every allowed result of `+ − × ÷` on a value of a cut's front and a value of its back. */
  combine(sink: Sink, fronts: readonly Value[], backs: readonly Value[]): void {
    this.addSums(sink, fronts, backs);
    this.addProducts(sink, fronts, backs);
  }

  /** How many pairs of values the cuts of a subset have. */
  pairsIn(subset: Subset): number {
    const { sets } = this;
    return this.subsets
      .cutsOf(subset)
      .reduce((total, cut) => total + sets[frontOf(cut)].members.length * sets[backOf(cut)].members.length, 0);
  }

  private tabulate(subset: Subset): void {
    const { values, sets } = this;
    const table = new ValueSet(values, (this.steps === 'whole' ? 1 : 2) * this.pairsIn(subset) + 4);
    const isSmallWhole = this.steps === 'whole' && this.heightLimits[subset] <= SAFE;
    if (this.depth === 1) {
      values.draftExact(integer(this.tiles[lastPlace(subset)]));
      if (this.allows(values.draft)) table.takeDraft(ATOM);
    }
    for (const cut of this.subsets.cutsOf(subset)) {
      const front = frontOf(cut);
      const back = backOf(cut);
      if (isSmallWhole) this.combineSmallWholes(table, sets[front], sets[back]);
      else this.combine(table, sets[front].members, sets[back].members);
      if (this.operators === 'basic') continue;
      this.addBinaryAtoms(table, front, back);
      this.addBinaryAtoms(table, back, front);
    }
    if (this.operators === 'all') this.wholes[subset] = this.addUnary(table);
    table.isComplete = true;
    sets[subset] = table;
  }

  private addSums(sink: Sink, fronts: readonly Value[], backs: readonly Value[]): void {
    const { values } = this;
    const { field } = values;
    const isSigned = this.steps === 'signed';
    const allowsZero = this.steps !== 'whole';
    for (const b of backs) {
      if (!this.isRun(b, SUM)) continue;
      const residueB = values.residueOf(b);
      const isTerm = (values.formsOf(b) & termForms(SUM)) !== 0;
      for (const a of fronts) {
        if (!this.isRun(a, SUM)) continue;
        const residueA = values.residueOf(a);
        if (isTerm) {
          values.draftSum(a, 1, b, field.add(residueA, residueB));
          sink.takeDraft(directForm(SUM));
        }
        const order = isSigned ? 0 : values.compare(a, b);
        if (order > 0 || (order === 0 && allowsZero)) {
          values.draftSum(a, -1, b, field.subtract(residueA, residueB));
          sink.takeDraft(inverseForm(SUM));
        }
        if (order < 0 || isSigned) {
          values.draftSum(b, -1, a, field.subtract(residueB, residueA));
          sink.takeDraft(inverseForm(SUM));
        }
      }
    }
  }

  private addProducts(sink: Sink, fronts: readonly Value[], backs: readonly Value[]): void {
    const { values } = this;
    const { field } = values;
    const isWhole = this.steps === 'whole';
    for (const b of backs) {
      if (!this.isRun(b, PRODUCT)) continue;
      const residueB = values.residueOf(b);
      const isTerm = (values.formsOf(b) & termForms(PRODUCT)) !== 0;
      for (const a of fronts) {
        if (!this.isRun(a, PRODUCT)) continue;
        const residueA = values.residueOf(a);
        if (isTerm) {
          values.draftProduct(a, b, field.multiply(residueA, residueB));
          sink.takeDraft(directForm(PRODUCT));
        }
        const order = isWhole ? values.compare(a, b) : 0;
        if (isWhole ? order >= 0 && values.isMultiple(a, b) : !values.isZero(b)) {
          values.draftQuotient(a, b, field.multiply(residueA, values.inverseOf(b)));
          sink.takeDraft(inverseForm(PRODUCT));
        }
        if (isWhole ? order < 0 && values.isMultiple(b, a) : !values.isZero(a)) {
          values.draftQuotient(b, a, field.multiply(residueB, values.inverseOf(a)));
          sink.takeDraft(inverseForm(PRODUCT));
        }
      }
    }
  }

  /** A quicker `combine` for whole steps whose results are all exact in doubles, as nearly all are. */
  private combineSmallWholes(table: ValueSet, front: ValueSet, back: ValueSet): void {
    const { values } = this;
    const fronts = front.doubles();
    const backs = back.doubles();
    const smallestFactor = this.identities ? 1 : 2;
    for (let j = 0; j < backs.length; j++) {
      const b = backs[j];
      const formsB = values.formsOf(back.members[j]);
      for (let i = 0; i < fronts.length; i++) {
        const a = fronts[i];
        const formsA = values.formsOf(front.members[i]);
        const larger = Math.max(a, b);
        const smaller = Math.min(a, b);
        if (formsA & runForms(SUM) && formsB & runForms(SUM)) {
          if (formsB & termForms(SUM)) table.takeWhole(a + b, directForm(SUM));
          if (larger > smaller) table.takeWhole(larger - smaller, inverseForm(SUM));
        }
        if (formsA & runForms(PRODUCT) && formsB & runForms(PRODUCT) && smaller >= smallestFactor) {
          const quotient = Math.floor(larger / smaller);
          if (formsB & termForms(PRODUCT)) table.takeWhole(a * b, directForm(PRODUCT));
          if (quotient * smaller === larger) table.takeWhole(quotient, inverseForm(PRODUCT));
        }
      }
    }
  }

  private addBinaryAtoms(table: ValueSet, left: Subset, right: Subset): void {
    const { values } = this;
    for (const divisor of this.wholes[right].members) {
      if (values.isZero(divisor)) continue;
      for (const dividend of this.wholes[left].members) {
        values.draftRemainder(dividend, divisor);
        table.takeDraft(ATOM);
      }
    }
    for (const exponent of this.wholes[right].exponents) {
      for (const base of this.sets[left].members) this.addResult(table, 'power', base, exponent);
    }
  }

  /** Closes the table under `√` and `!`: the loop also reaches the values that it adds. */
  private addUnary(table: ValueSet): Wholes {
    const { values } = this;
    const found: { member: Value; whole: number }[] = [];
    for (const member of table.members) {
      const whole = values.whole(member);
      if (Number.isNaN(whole)) continue;
      found.push({ member, whole });
      if (whole < 0) continue;
      if (whole <= MAX_FACTORIAL) this.addResult(table, 'factorial', member, member);
      if (values.isLarge(member) || Number.isInteger(Math.sqrt(whole))) this.addResult(table, 'root', member, member);
    }
    found.sort((a, b) => Math.abs(a.whole) - Math.abs(b.whole) || 0);
    return {
      members: found.map(({ member }) => member),
      doubles: new Float64Array(found.map(({ whole }) => whole)),
      exponents: found.filter(({ whole }) => Math.abs(whole) <= MAX_EXPONENT).map(({ member }) => member),
    };
  }

  private addResult(table: ValueSet, operator: Operator, left: Value, right: Value): void {
    const result = boundedArithmetic.apply(operator, this.values.exact(left), this.values.exact(right));
    if (isRefusal(result)) return;
    this.values.draftExact(result);
    table.takeDraft(ATOM);
  }
}

/**
 * With `+ − × ÷`, numerator plus denominator never exceeds the product of each face plus one: that holds for a tile,
 * and each operator at most multiplies its operands' bounds. It rules out most values asked of the larger subsets.
 */
function heightLimits({ tiles, operators }: Space): number[] {
  const limits = [operators === 'all' ? Number.POSITIVE_INFINITY : ROUNDING_MARGIN];
  for (let subset = 1; subset < 1 << tiles.length; subset++) {
    const last = lastPlace(subset);
    limits.push(limits[subset ^ (1 << last)] * (tiles[last] + 1));
  }
  return limits;
}
