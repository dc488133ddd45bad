import type { Rational } from '../../../math/rational.ts';
import { allowance, overBudget } from './budget.ts';
import { type ChainKind, PRODUCT, SUM } from './chains.ts';
import { Part } from './part.ts';
import { addSealedDerivations, type PartFinder } from './sealed.ts';
import { frontsOf, lastPlace, type Subset, sizeOf } from './subsets.ts';
import type { Tables } from './tables.ts';
import { ABSENT, passes, ValueSet } from './value-set.ts';
import type { Values } from './values.ts';

export interface DeriveOptions {
  /** Only keys in which every term and factor is a positive whole number. */
  readonly plainSteps?: boolean;
  /** `mod ^ √ !` only inside parts that have a table. That misses solutions, so it is for finding an example. */
  readonly sealedInTablesOnly?: boolean;
}

/** Where a walked value stands in a derivation. */
type Role = 'front' | 'back' | 'left' | 'right';

/** A way to cut a subset in two: the smaller side is walked, and the other looked up. */
interface Cut {
  readonly walked: Subset;
  readonly other: Subset;
  readonly walkedRole: 'front' | 'back';
}

/** The backward half of the search: from a wanted value down to the tables, remembering each part that it meets. */
export class Deriver implements PartFinder {
  readonly tables: Tables;
  private readonly values: Values;
  private readonly options: DeriveOptions;
  private readonly tabledValues: number;
  private readonly cuts: Cut[][];
  /** For a small subset its table; for a larger one the values asked of it so far. */
  private sets: ValueSet[] = [];
  /** By value number: null where there is no derivation. */
  private parts: (Part | null | undefined)[] = [];
  /** The part being derived is made only at its first derivation, since most values asked for have none. */
  private current: Part | undefined;
  private stepsLeft = allowance('steps');
  derivationsHeld = 0;

  constructor(tables: Tables, options: DeriveOptions = {}) {
    this.tables = tables;
    this.values = tables.values;
    this.options = options;
    this.tabledValues = tables.values.draft;
    this.cuts = new Array(tables.sets.length);
    this.forget();
  }

  /** Frees all that was learned since the tables were made. */
  forget(): void {
    this.values.truncate(this.tabledValues);
    this.sets = Array.from(this.tables.sets, (table) => table ?? new ValueSet(this.values));
    this.parts = new Array(this.tabledValues).fill(undefined);
    this.derivationsHeld = 0;
  }

  get valuesAsked(): number {
    return this.values.draft - this.tabledValues;
  }

  find(subset: Subset, value: Rational, residue?: number): Part | null {
    this.values.draftExact(value, residue);
    return this.findDraft(subset);
  }

  partAt(subset: Subset, id: number): Part | null {
    let part = this.parts[id];
    if (part === undefined) {
      if (id === this.parts.length) this.parts.push(null);
      part = this.derive(subset, id);
      this.parts[id] = part;
    }
    return part;
  }

  spend(steps: number): void {
    this.stepsLeft -= steps;
    if (this.stepsLeft < 0) overBudget();
  }

  private findDraft(subset: Subset): Part | null {
    if (this.options.plainSteps && !(this.values.whole(this.values.draft) > 0)) return null;
    const set = this.sets[subset];
    const id = set === this.tables.sets[subset] ? set.findDraft() : set.addDraft();
    return id === ABSENT ? null : this.partAt(subset, id);
  }

  private derive(subset: Subset, id: number): Part | null {
    const whole = this.values.whole(id);
    if (this.options.plainSteps && !(whole > 0)) return null;
    const outer = this.current;
    this.current = undefined;
    if (sizeOf(subset) === 1 && whole === this.tables.tiles[lastPlace(subset)]) this.open(subset, id).addTile();
    for (const cut of this.cutsOf(subset)) this.walk(cut, id);
    if (this.tables.operators === 'all' && (this.tables.sets[subset] || !this.options.sealedInTablesOnly)) {
      addSealedDerivations(this, subset, id, (operator, left, right) =>
        this.open(subset, id).addSealed(operator, left, right),
      );
    }
    const part = this.current as Part | undefined;
    this.current = outer;
    if (!part) return null;
    part.close();
    this.derivationsHeld += part.derivations.length + 4;
    if (this.derivationsHeld > allowance('derivations')) overBudget();
    return part;
  }

  private open(subset: Subset, id: number): Part {
    this.current ??= new Part(subset, this.values.residues[id], this.values.whole(id));
    return this.current;
  }

  private cutsOf(subset: Subset): Cut[] {
    this.cuts[subset] ??= frontsOf(subset).map((front): Cut => {
      const back = subset ^ front;
      return sizeOf(front) < sizeOf(back)
        ? { walked: front, other: back, walkedRole: 'front' }
        : { walked: back, other: front, walkedRole: 'back' };
    });
    return this.cuts[subset];
  }

  /** The hot loop: for each value of one side, inverts each operator to get the residue that the other side needs. */
  private walk(cut: Cut, wanted: number): void {
    const { values } = this;
    const { field } = values;
    const { filter } = this.sets[cut.other];
    const { ids } = this.sets[cut.walked];
    const residue = values.residues[wanted];
    const inverse = values.inverseOf(wanted);
    this.spend(ids.length);
    for (let index = 0; index < ids.length; index++) {
      const known = ids[index];
      const knownResidue = values.residues[known];
      let needed = field.subtract(residue, knownResidue);
      if (passes(filter, needed)) this.link(cut, SUM, cut.walkedRole, wanted, known, needed);
      needed = field.subtract(knownResidue, residue);
      if (passes(filter, needed)) this.link(cut, SUM, 'left', wanted, known, needed);
      needed = field.add(residue, knownResidue);
      if (passes(filter, needed)) this.link(cut, SUM, 'right', wanted, known, needed);

      // Zero is never a factor: each way to use it is an identity or undefined.
      const knownInverse = values.inverseOf(known);
      if (inverse === 0 || knownInverse === 0) continue;
      needed = field.multiply(residue, knownInverse);
      if (passes(filter, needed)) this.link(cut, PRODUCT, cut.walkedRole, wanted, known, needed);
      needed = field.multiply(knownResidue, inverse);
      if (passes(filter, needed)) this.link(cut, PRODUCT, 'left', wanted, known, needed);
      needed = field.multiply(residue, knownResidue);
      if (passes(filter, needed)) this.link(cut, PRODUCT, 'right', wanted, known, needed);
    }
  }

  /** Works out exactly what the other side needs and, if it can make that, records the derivation. */
  private link(cut: Cut, kind: ChainKind, role: Role, wanted: number, known: number, needed: number): void {
    const { values } = this;
    if (kind === SUM) {
      if (role === 'left') values.draftSum(known, -1, wanted, needed);
      else values.draftSum(wanted, role === 'right' ? 1 : -1, known, needed);
    } else if (role === 'left') values.draftQuotient(known, wanted, needed);
    else if (role === 'right') values.draftProduct(wanted, known, needed);
    else values.draftQuotient(wanted, known, needed);

    const other = this.findDraft(cut.other);
    const walked = other && this.partAt(cut.walked, known);
    if (!walked) return;
    const part = this.open(cut.walked | cut.other, wanted);
    if (role === 'front') part.addDirect(kind, walked, other);
    else if (role === 'back') part.addDirect(kind, other, walked);
    else if (role === 'left') part.addInverse(kind, walked, other);
    else part.addInverse(kind, other, walked);
  }
}
