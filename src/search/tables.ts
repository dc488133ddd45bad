import { isRefusal } from '../core/refusal.ts';
import { boundedArithmetic, MAX_EXPONENT, MAX_FACTORIAL } from '../math/bounded.ts';
import type { Operator } from '../math/expression.ts';
import { integer, negate, type Rational } from '../math/rational.ts';
import { BUDGET, overBudget } from './budget.ts';
import {
  ADD,
  ATOM,
  type ChainKind,
  DIVIDE,
  type Forms,
  MAY_BE_NEGATIVE,
  MULTIPLY,
  only,
  PRODUCT,
  runForms,
  SUBTRACT,
  SUM,
  termForms,
} from './forms.ts';
import type { Residues } from './residues.ts';
import type { Space, Steps } from './space.ts';
import { backOf, frontOf, lastPlace, type Subset, Subsets } from './subsets.ts';
import type { OperatorSet } from './tiles.ts';
import { ValueSet } from './value-set.ts';
import { ROUNDING_MARGIN, SAFE, type Value, Values } from './values.ts';

/** With `mod` and `^`, a pair of values counts this many times against the budget. */
const ATOM_WEIGHT = 1.4;

/** The whole values of a table, which are all that `mod`, `√`, `!` and exponents can use. */
export interface Wholes {
  /** From the smallest up. */
  readonly members: readonly Value[];
  /** The nearest double to each. */
  readonly doubles: Float64Array;
  readonly exponents: readonly Value[];
}

/** Takes the draft that an operator has just made. */
export interface Sink {
  takeDraft(forms: Forms): void;
}

/**
 * The forward half of the search: every magnitude that each small subset of the tiles can make. It lets most identities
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
    return this.steps !== 'whole' || this.values.whole(value) > 0;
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
    if (this.pairsToDeepen() * (this.operators === 'all' ? ATOM_WEIGHT : 1) > BUDGET.pairs) overBudget();
    for (const subset of this.subsets.ofSize(++this.depth)) this.tabulate(subset);
  }

  /** Gives the sink every allowed result of `+ − × ÷` on a value of a cut's front and a value of its back. */
  combine(sink: Sink, fronts: readonly Value[], backs: readonly Value[]): void {
    this.addSums(sink, fronts, backs);
    this.addProducts(sink, fronts, backs);
  }

  /** How many pairs of values the cuts of a subset have. */
  private pairsIn(subset: Subset): number {
    const { sets } = this;
    return this.subsets
      .cutsOf(subset)
      .reduce((total, cut) => total + sets[frontOf(cut)].members.length * sets[backOf(cut)].members.length, 0);
  }

  private tabulate(subset: Subset): void {
    const { values, sets } = this;
    const table = new ValueSet(values, (this.steps === 'whole' ? 1 : 3) * this.pairsIn(subset) + 4);
    const isSmallWhole = this.steps === 'whole' && this.heightLimits[subset] <= SAFE;
    if (this.depth === 1) {
      values.draftExact(integer(this.tiles[lastPlace(subset)]));
      if (this.allows(values.draft)) table.takeDraft(only(ATOM));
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

  /** Where one side may be negative, `+` can also give the difference of the magnitudes, and `−` their sum. */
  private addSums(sink: Sink, fronts: readonly Value[], backs: readonly Value[]): void {
    const { values } = this;
    const { field } = values;
    const subtracts = only(SUBTRACT) | (this.steps === 'signed' ? MAY_BE_NEGATIVE : 0);
    const allowsZero = this.steps !== 'whole';
    for (const b of backs) {
      if (!this.isRun(b, SUM)) continue;
      const adds = values.formsOf(b) & termForms(SUM) ? only(ADD) : 0;
      for (const a of fronts) {
        if (!this.isRun(a, SUM)) continue;
        const eitherWay = (values.formsOf(a) | values.formsOf(b)) & MAY_BE_NEGATIVE ? adds | subtracts : 0;
        if (adds | eitherWay) {
          values.draftSum(a, 1, b, field.add(values.residueOf(a), values.residueOf(b)));
          sink.takeDraft(adds | eitherWay);
        }
        const order = values.compare(a, b);
        if (order === 0 && !allowsZero) continue;
        const larger = order < 0 ? b : a;
        const smaller = order < 0 ? a : b;
        values.draftSum(larger, -1, smaller, field.subtract(values.residueOf(larger), values.residueOf(smaller)));
        sink.takeDraft(subtracts | eitherWay);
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
        const sign = (values.formsOf(a) | values.formsOf(b)) & MAY_BE_NEGATIVE;
        if (isTerm) {
          values.draftProduct(a, b, field.multiply(residueA, residueB));
          sink.takeDraft(only(MULTIPLY) | sign);
        }
        const order = isWhole ? values.compare(a, b) : 0;
        if (isWhole ? order >= 0 && values.isMultiple(a, b) : !values.isZero(b)) {
          values.draftQuotient(a, b, field.multiply(residueA, values.inverseOf(b)));
          sink.takeDraft(only(DIVIDE) | sign);
        }
        if (isWhole ? order < 0 && values.isMultiple(b, a) : !values.isZero(a)) {
          values.draftQuotient(b, a, field.multiply(residueB, values.inverseOf(a)));
          sink.takeDraft(only(DIVIDE) | sign);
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
          if (formsB & termForms(SUM)) table.takeWhole(a + b, only(ADD));
          if (larger > smaller) table.takeWhole(larger - smaller, only(SUBTRACT));
        }
        if (formsA & runForms(PRODUCT) && formsB & runForms(PRODUCT) && smaller >= smallestFactor) {
          const quotient = Math.floor(larger / smaller);
          if (formsB & termForms(PRODUCT)) table.takeWhole(a * b, only(MULTIPLY));
          if (quotient * smaller === larger) table.takeWhole(quotient, only(DIVIDE));
        }
      }
    }
  }

  private addBinaryAtoms(table: ValueSet, left: Subset, right: Subset): void {
    const { values } = this;
    for (const divisor of this.wholes[right].members) {
      if (values.isZero(divisor)) continue;
      // A remainder has the sign of its divisor.
      const sign = values.formsOf(divisor) & MAY_BE_NEGATIVE;
      for (const dividend of this.wholes[left].members) {
        values.draftRemainder(1, dividend, divisor);
        table.takeDraft(only(ATOM) | sign);
        if (!(sign | (values.formsOf(dividend) & MAY_BE_NEGATIVE))) continue;
        values.draftRemainder(-1, dividend, divisor);
        table.takeDraft(only(ATOM) | sign);
      }
    }
    for (const member of this.wholes[right].exponents) {
      const size = values.exact(member);
      for (const exponent of values.formsOf(member) & MAY_BE_NEGATIVE ? [size, negate(size)] : [size]) {
        const keptSign = exponent.numerator % 2n === 0n ? 0 : MAY_BE_NEGATIVE;
        for (const base of this.sets[left].members)
          this.addResult(table, 'power', values.formsOf(base) & keptSign, values.exact(base), exponent);
      }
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
      if (whole <= MAX_FACTORIAL) this.addResult(table, 'factorial', 0, values.exact(member));
      if (values.isLarge(member) || Number.isInteger(Math.sqrt(whole)))
        this.addResult(table, 'root', 0, values.exact(member));
    }
    found.sort((a, b) => a.whole - b.whole || 0);
    return {
      members: found.map(({ member }) => member),
      doubles: new Float64Array(found.map(({ whole }) => whole)),
      exponents: found.filter(({ whole }) => whole <= MAX_EXPONENT).map(({ member }) => member),
    };
  }

  private addResult(table: ValueSet, operator: Operator, sign: Forms, left: Rational, right = left): void {
    const result = boundedArithmetic.apply(operator, left, right);
    if (isRefusal(result)) return;
    this.values.draftExact(result);
    table.takeDraft(only(ATOM) | sign);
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
