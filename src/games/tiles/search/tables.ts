import type { Operator } from '../../../math/expression.ts';
import { integer } from '../../../math/rational.ts';
import { isRefusal } from '../../../math/refusal.ts';
import { MAX_EXPONENT, MAX_FACTORIAL, tilesArithmetic } from '../arithmetic.ts';
import type { OperatorSet } from '../puzzle.ts';
import { allowance, overBudget } from './budget.ts';
import type { Residues } from './residues.ts';
import { frontsOf, lastPlace, type Subset, subsetsOfSize } from './subsets.ts';
import { ValueSet } from './value-set.ts';
import { Values } from './values.ts';

/** The whole values of a table, which are all that `mod`, `√`, `!` and exponents can use. */
export interface Wholes {
  readonly ids: number[];
  readonly nearestDoubles: number[];
  readonly exponents: number[];
}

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

  constructor(tiles: readonly number[], operators: OperatorSet, field: Residues) {
    this.tiles = tiles;
    this.operators = operators;
    this.values = new Values(field);
    this.sets = new Array(1 << tiles.length);
    this.wholes = new Array(1 << tiles.length);
  }

  /** How many pairs of values the next `deepen` would combine. */
  pairsToDeepen(): number {
    return subsetsOfSize(this.tiles.length, this.depth + 1).reduce((total, subset) => total + this.pairsIn(subset), 0);
  }

  deepen(): void {
    if (this.pairsToDeepen() > allowance('pairs')) overBudget();
    for (const subset of subsetsOfSize(this.tiles.length, ++this.depth)) this.tabulate(subset);
  }

  private pairsIn(subset: Subset): number {
    const { sets } = this;
    return frontsOf(subset).reduce(
      (total, front) => total + sets[front].ids.length * sets[subset ^ front].ids.length,
      0,
    );
  }

  private tabulate(subset: Subset): void {
    const table = new ValueSet(this.values, 2 * this.pairsIn(subset) + 4);
    if (this.depth === 1) {
      this.values.draftExact(integer(this.tiles[lastPlace(subset)]));
      table.addDraft();
    }
    for (const front of frontsOf(subset)) {
      const back = subset ^ front;
      this.addBasic(table, this.sets[front].ids, this.sets[back].ids);
      if (this.operators === 'basic') continue;
      this.addSealed(table, front, back);
      this.addSealed(table, back, front);
    }
    if (this.operators === 'all') this.wholes[subset] = this.addUnary(table);
    table.seal();
    this.sets[subset] = table;
  }

  private addBasic(table: ValueSet, fronts: readonly number[], backs: readonly number[]): void {
    const { values } = this;
    const { field } = values;
    for (const b of backs) {
      const residueB = values.residues[b];
      const inverseB = values.inverseOf(b);
      for (const a of fronts) {
        const residueA = values.residues[a];
        const inverseA = values.inverseOf(a);
        values.draftSum(a, 1, b, field.add(residueA, residueB));
        table.addDraft();
        values.draftSum(a, -1, b, field.subtract(residueA, residueB));
        table.addDraft();
        values.draftSum(b, -1, a, field.subtract(residueB, residueA));
        table.addDraft();
        if (inverseA === 0 || inverseB === 0) continue;
        values.draftProduct(a, b, field.multiply(residueA, residueB));
        table.addDraft();
        values.draftQuotient(a, b, field.multiply(residueA, inverseB));
        table.addDraft();
        values.draftQuotient(b, a, field.multiply(residueB, inverseA));
        table.addDraft();
      }
    }
  }

  private addSealed(table: ValueSet, left: Subset, right: Subset): void {
    const { values } = this;
    for (const divisor of this.wholes[right].ids) {
      if (values.inverseOf(divisor) === 0) continue;
      for (const dividend of this.wholes[left].ids) {
        values.draftRemainder(dividend, divisor);
        table.addDraft();
      }
    }
    for (const exponent of this.wholes[right].exponents) {
      for (const base of this.sets[left].ids) this.addResult(table, 'power', base, exponent);
    }
  }

  /** Closes the table under `√` and `!`: the loop also reaches the values that it adds. */
  private addUnary(table: ValueSet): Wholes {
    const wholes: Wholes = { ids: [], nearestDoubles: [], exponents: [] };
    for (const id of table.ids) {
      const value = this.values.whole(id);
      if (Number.isNaN(value)) continue;
      wholes.ids.push(id);
      wholes.nearestDoubles.push(value);
      if (Math.abs(value) <= MAX_EXPONENT) wholes.exponents.push(id);
      if (value < 0) continue;
      if (value <= MAX_FACTORIAL) this.addResult(table, 'factorial', id, id);
      if (this.values.isLarge(id) || Number.isInteger(Math.sqrt(value))) this.addResult(table, 'root', id, id);
    }
    return wholes;
  }

  private addResult(table: ValueSet, operator: Operator, left: number, right: number): void {
    const result = tilesArithmetic.apply(operator, this.values.exact(left), this.values.exact(right));
    if (isRefusal(result)) return;
    this.values.draftExact(result);
    table.addDraft();
  }
}
