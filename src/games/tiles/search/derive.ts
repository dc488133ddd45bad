import type { Rational } from '../../../math/rational.ts';
import { BUDGET, overBudget } from './budget.ts';
import {
  ALL_FORMS,
  ATOM,
  type ChainKind,
  directForm,
  type Forms,
  inverseForm,
  PRODUCT,
  runForms,
  SUM,
  termForms,
} from './forms.ts';
import { NONE } from './heap.ts';
import { type Part, Parts } from './parts.ts';
import { addSealedDerivations, type PartFinder } from './sealed.ts';
import { lastPlace, type Subset, sizeOf } from './subsets.ts';
import type { Tables } from './tables.ts';
import { ABSENT, ValueSet } from './value-set.ts';
import type { Values } from './values.ts';
import { FILTER, FILTER_MASK, INVERSE, KNOWN, RESIDUE, STEP_SIZE, SUBSET, Walks } from './walks.ts';

export interface DeriveOptions {
  /** Only keys in which every term and factor is a positive whole number. */
  readonly plainSteps?: boolean;
  /** `mod ^ √ !` only inside parts that have a table. That misses solutions, so it is for finding an example. */
  readonly sealedInTablesOnly?: boolean;
}

// Where the walked value stands: beside `+` or `×`, or on the left or the right of `−` or `÷`.
const DIRECT = 0;
const LEFT = 1;
const RIGHT = 2;

/** The backward half of the search: from a wanted value down to the tables, deriving only the forms that are needed. */
export class Deriver implements PartFinder {
  readonly tables: Tables;
  readonly parts = new Parts();
  private readonly values: Values;
  private readonly walks: Walks;
  private readonly plainSteps: boolean;
  private readonly sealedInTablesOnly: boolean;
  private readonly tabledValues: number;
  /** For a small subset its table; for a larger one the values asked of it so far. */
  private sets: ValueSet[] = [];
  private stepsLeft = 0;

  constructor(tables: Tables, options: DeriveOptions = {}) {
    this.tables = tables;
    this.values = tables.values;
    this.walks = new Walks(tables);
    this.plainSteps = options.plainSteps ?? false;
    this.sealedInTablesOnly = options.sealedInTablesOnly ?? false;
    this.tabledValues = tables.values.draft;
    this.forget();
  }

  /** Frees all that was learned since the tables were made. */
  forget(): void {
    this.values.truncate(this.tabledValues);
    this.values.parts.fill(NONE, 0, this.tabledValues);
    this.sets = Array.from(this.tables.sets, (table) => table ?? new ValueSet(this.values));
    this.parts.heap.clear();
  }

  renewSteps(): void {
    this.stepsLeft = BUDGET.steps;
  }

  spend(steps: number): void {
    this.stepsLeft -= steps;
    if (this.stepsLeft < 0) overBudget();
  }

  /** The part for a value with all its forms derived, or `NONE` if it has no key. */
  find(subset: Subset, value: Rational, residue?: number): Part {
    this.values.draftExact(value, residue);
    const id = this.locateDraft(subset);
    return id === ABSENT ? NONE : this.findKept(subset, id);
  }

  findKept(subset: Subset, id: number): Part {
    const part = this.partAt(subset, id);
    this.derive(part, ALL_FORMS);
    return this.parts.keyCount(part, ALL_FORMS) > 0 ? part : NONE;
  }

  private locateDraft(subset: Subset): number {
    if (this.plainSteps && !(this.values.whole(this.values.draft) > 0)) return ABSENT;
    const set = this.sets[subset];
    return set.isSealed ? set.findDraft() : set.addDraft();
  }

  private partAt(subset: Subset, id: number): Part {
    const { values } = this;
    if (values.parts[id] === NONE) {
      const whole = values.whole(id);
      const possible = id < this.tabledValues ? values.forms[id] : ALL_FORMS;
      const isExcluded = this.plainSteps && !(whole > 0);
      values.parts[id] = this.parts.create(subset, id, whole, isExcluded ? ALL_FORMS : ALL_FORMS ^ possible);
    }
    return values.parts[id];
  }

  private derive(part: Part, forms: Forms): void {
    const missing = this.parts.claim(part, forms);
    if (missing === 0) return;
    if (missing & ~termForms(SUM)) this.walkSums(part, missing);
    if (missing & ~termForms(PRODUCT)) this.walkProducts(part, missing);
    if (missing & (1 << ATOM)) this.deriveAtoms(part);
  }

  private deriveAtoms(part: Part): void {
    const { parts, tables } = this;
    const subset = parts.subsetOf(part);
    if (sizeOf(subset) === 1 && this.values.whole(parts.valueIn(part)) === tables.tiles[lastPlace(subset)]) {
      parts.addSealed(part, 'tile', NONE, NONE, 1);
    }
    if (tables.operators === 'all' && (tables.sets[subset] || !this.sealedInTablesOnly))
      addSealedDerivations(this, part);
  }

  /** A hot loop: inverts each operator to get the residue that the other side needs, and asks that side's filter. */
  private walkSums(part: Part, forms: Forms): void {
    const { field } = this.values;
    const { filters } = this.tables;
    const steps = this.walks.of(this.parts.subsetOf(part), SUM);
    const wanted = this.values.residues[this.parts.valueIn(part)];
    const direct = (forms >> directForm(SUM)) & 1;
    const inverse = (forms >> inverseForm(SUM)) & 1;
    this.spend(steps.length / STEP_SIZE);
    for (let at = 0; at < steps.length; at += STEP_SIZE) {
      const known = steps[at + RESIDUE];
      if (direct) {
        const needed = field.subtract(wanted, known);
        if (passes(filters, steps, at, needed)) this.link(part, SUM, DIRECT, steps, at, needed);
      }
      if (inverse) {
        const right = field.subtract(known, wanted);
        if (passes(filters, steps, at, right)) this.link(part, SUM, LEFT, steps, at, right);
        const left = field.add(wanted, known);
        if (passes(filters, steps, at, left)) this.link(part, SUM, RIGHT, steps, at, left);
      }
    }
  }

  private walkProducts(part: Part, forms: Forms): void {
    const { field } = this.values;
    const { filters } = this.tables;
    const value = this.parts.valueIn(part);
    if (this.values.isZero(value)) return;
    const steps = this.walks.of(this.parts.subsetOf(part), PRODUCT);
    const wanted = this.values.residues[value];
    const direct = (forms >> directForm(PRODUCT)) & 1;
    const inverse = (forms >> inverseForm(PRODUCT)) & 1;
    const overWanted = inverse ? this.values.inverseOf(value) : 0;
    this.spend(steps.length / STEP_SIZE);
    for (let at = 0; at < steps.length; at += STEP_SIZE) {
      if (direct) {
        const needed = field.multiply(steps[at + INVERSE], wanted);
        if (passes(filters, steps, at, needed)) this.link(part, PRODUCT, DIRECT, steps, at, needed);
      }
      if (inverse) {
        const right = field.multiply(steps[at + RESIDUE], overWanted);
        if (passes(filters, steps, at, right)) this.link(part, PRODUCT, LEFT, steps, at, right);
        const left = field.multiply(steps[at + RESIDUE], wanted);
        if (passes(filters, steps, at, left)) this.link(part, PRODUCT, RIGHT, steps, at, left);
      }
    }
  }

  /** Works out exactly what the other side needs and, if both sides can play their roles, records the derivation. */
  private link(part: Part, kind: ChainKind, role: number, steps: Int32Array, at: number, needed: number): void {
    const { parts } = this;
    const known = steps[at + KNOWN];
    const walkedSubset = steps[at + SUBSET];
    const otherSubset = parts.subsetOf(part) ^ walkedSubset;
    const walkedIsBack = role === DIRECT && walkedSubset > otherSubset;
    const otherIsBack = role === DIRECT && !walkedIsBack;
    if (walkedIsBack && (this.values.forms[known] & termForms(kind)) === 0) return;

    this.draftNeeded(kind, role, parts.valueIn(part), known, needed);
    const id = this.locateDraft(otherSubset);
    if (id === ABSENT) return;
    const other = this.partAt(otherSubset, id);
    if (!this.canPlay(other, kind, otherIsBack)) return;
    const walked = this.partAt(walkedSubset, known);
    if (!this.canPlay(walked, kind, walkedIsBack)) return;

    const walkedIsFirst = otherIsBack || role === LEFT;
    const first = walkedIsFirst ? walked : other;
    const second = walkedIsFirst ? other : walked;
    if (role === DIRECT) parts.addDirect(part, kind, first, second);
    else parts.addInverse(part, kind, first, second);
  }

  private draftNeeded(kind: ChainKind, role: number, wanted: number, known: number, needed: number): void {
    const { values } = this;
    const first = role === LEFT ? known : wanted;
    const second = role === LEFT ? wanted : known;
    if (kind === SUM) values.draftSum(first, role === RIGHT ? 1 : -1, second, needed);
    else if (role === RIGHT) values.draftProduct(first, second, needed);
    else values.draftQuotient(first, second, needed);
  }

  /** The back of a run is one term; every other side of a chain is a run. */
  private canPlay(part: Part, kind: ChainKind, isBack: boolean): boolean {
    this.derive(part, isBack ? termForms(kind) : runForms(kind));
    return isBack ? this.parts.keyCount(part, termForms(kind)) > 0 : this.parts.hasRuns(part, kind);
  }
}

/** False means that the other side of this step has no value with this residue. */
function passes(filters: Int32Array, steps: Int32Array, at: number, residue: number): boolean {
  return ((filters[steps[at + FILTER] + ((residue >> 5) & steps[at + FILTER_MASK])] >> residue) & 1) !== 0;
}
