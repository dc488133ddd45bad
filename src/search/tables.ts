import { boundedArithmetic, MAX_EXPONENT, MAX_FACTORIAL } from '../math/bounded.ts';
import type { Operator } from '../math/expression.ts';
import { integer } from '../math/rational.ts';
import { isRefusal } from '../math/refusal.ts';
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
import { Heap } from './heap.ts';
import type { Residues } from './residues.ts';
import { frontsOf, lastPlace, type Subset, subsetsOfSize } from './subsets.ts';
import type { OperatorSet } from './tiles.ts';
import { powerOfTwoAbove, ValueSet } from './value-set.ts';
import { type Value, Values } from './values.ts';

/** The whole values of a table, which are all that `mod`, `√`, `!` and exponents can use. */
export interface Wholes {
  /** By size, sign aside. */
  readonly members: readonly Value[];
  /** The nearest double to each. */
  readonly doubles: Float64Array;
  readonly exponents: readonly Value[];
}

/** Where a filter is in `Tables.filters`: it has `mask + 1` words, with one bit for each low end of a residue. */
export interface Filter {
  readonly start: number;
  readonly mask: number;
}

const FILTER_WORDS_PER_VALUE = 1;

/**
 * The forward half of the search: every value that each small subset of the tiles can make. It ignores identities, so
 * a table may hold a few values that no accepted expression has; the backward half finds no derivation for those.
 */
export class Tables {
  readonly tiles: readonly number[];
  readonly operators: OperatorSet;
  readonly values: Values;
  readonly sets: ValueSet[];
  /** Filled only on a board with all operators. */
  readonly wholes: Wholes[];
  /** Every subset of up to this many tiles has its table. */
  depth = 0;
  private readonly filterHeap = new Heap();
  private readonly filterPlaces: Filter[] = [];
  private readonly passesEverything: Filter = { start: this.filterHeap.allocate(2), mask: 0 };

  constructor(tiles: readonly number[], operators: OperatorSet, field: Residues) {
    this.tiles = tiles;
    this.operators = operators;
    this.values = new Values(field);
    this.sets = new Array(1 << tiles.length);
    this.wholes = new Array(1 << tiles.length);
    this.filters[this.passesEverything.start] = -1;
  }

  get filters(): Int32Array {
    return this.filterHeap.words;
  }

  /** A filter that turns away most values that the subset cannot make as a run. */
  filterOf(subset: Subset, kind: ChainKind): Filter {
    return this.sets[subset] ? this.filterPlaces[2 * subset + kind] : this.passesEverything;
  }

  /** How many pairs of values the next `deepen` would combine. */
  private pairsToDeepen(): number {
    return subsetsOfSize(this.tiles.length, this.depth + 1).reduce((total, subset) => total + this.pairsIn(subset), 0);
  }

  deepen(): void {
    if (this.pairsToDeepen() > BUDGET.pairs) overBudget();
    for (const subset of subsetsOfSize(this.tiles.length, ++this.depth)) this.tabulate(subset);
  }

  private pairsIn(subset: Subset): number {
    const { sets } = this;
    return frontsOf(subset).reduce(
      (total, front) => total + sets[front].members.length * sets[subset ^ front].members.length,
      0,
    );
  }

  private tabulate(subset: Subset): void {
    const table = new ValueSet(this.values, 2 * this.pairsIn(subset) + 4);
    if (this.depth === 1) {
      this.values.draftExact(integer(this.tiles[lastPlace(subset)]));
      this.addDraft(table, ATOM);
    }
    for (const front of frontsOf(subset)) {
      const back = subset ^ front;
      this.addSums(table, this.sets[front].members, this.sets[back].members);
      this.addProducts(table, this.sets[front].members, this.sets[back].members);
      if (this.operators === 'basic') continue;
      this.addBinaryAtoms(table, front, back);
      this.addBinaryAtoms(table, back, front);
    }
    if (this.operators === 'all') this.wholes[subset] = this.addUnary(table);
    table.isComplete = true;
    this.sets[subset] = table;
    for (const kind of [SUM, PRODUCT] as const) this.filterPlaces[2 * subset + kind] = this.makeFilter(table, kind);
  }

  private makeFilter({ members }: ValueSet, kind: ChainKind): Filter {
    const size = powerOfTwoAbove(members.length * FILTER_WORDS_PER_VALUE);
    const start = this.filterHeap.allocate(size);
    const { filters } = this;
    const { values } = this;
    for (const member of members) {
      const residue = values.residueOf(member);
      if (values.formsOf(member) & runForms(kind)) filters[start + ((residue >> 5) & (size - 1))] |= 1 << residue;
    }
    return { start, mask: size - 1 };
  }

  private addDraft(table: ValueSet, form: Form): void {
    this.values.addForms(table.addDraft(), 1 << form);
  }

  private addSums(table: ValueSet, fronts: readonly Value[], backs: readonly Value[]): void {
    const { values } = this;
    const { field } = values;
    for (const b of backs) {
      if ((values.formsOf(b) & runForms(SUM)) === 0) continue;
      const residueB = values.residueOf(b);
      for (const a of fronts) {
        if ((values.formsOf(a) & runForms(SUM)) === 0) continue;
        const residueA = values.residueOf(a);
        if (values.formsOf(b) & termForms(SUM)) {
          values.draftSum(a, 1, b, field.add(residueA, residueB));
          this.addDraft(table, directForm(SUM));
        }
        values.draftSum(a, -1, b, field.subtract(residueA, residueB));
        this.addDraft(table, inverseForm(SUM));
        values.draftSum(b, -1, a, field.subtract(residueB, residueA));
        this.addDraft(table, inverseForm(SUM));
      }
    }
  }

  private addProducts(table: ValueSet, fronts: readonly Value[], backs: readonly Value[]): void {
    const { values } = this;
    const { field } = values;
    for (const b of backs) {
      if ((values.formsOf(b) & runForms(PRODUCT)) === 0 || values.isZero(b)) continue;
      const residueB = values.residueOf(b);
      for (const a of fronts) {
        if ((values.formsOf(a) & runForms(PRODUCT)) === 0 || values.isZero(a)) continue;
        const residueA = values.residueOf(a);
        if (values.formsOf(b) & termForms(PRODUCT)) {
          values.draftProduct(a, b, field.multiply(residueA, residueB));
          this.addDraft(table, directForm(PRODUCT));
        }
        values.draftQuotient(a, b, field.multiply(residueA, values.inverseOf(b)));
        this.addDraft(table, inverseForm(PRODUCT));
        values.draftQuotient(b, a, field.multiply(residueB, values.inverseOf(a)));
        this.addDraft(table, inverseForm(PRODUCT));
      }
    }
  }

  private addBinaryAtoms(table: ValueSet, left: Subset, right: Subset): void {
    const { values } = this;
    for (const divisor of this.wholes[right].members) {
      if (values.isZero(divisor)) continue;
      for (const dividend of this.wholes[left].members) {
        values.draftRemainder(dividend, divisor);
        this.addDraft(table, ATOM);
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
    this.addDraft(table, ATOM);
  }
}
