import type { Rational } from '../math/rational.ts';
import { addAtomDerivations, type PartFinder } from './atoms.ts';
import { BUDGET, overBudget } from './budget.ts';
import { ALL_FORMS, ATOM, type ChainKind, type Forms, PRODUCT, runForms, SUM, termForms } from './forms.ts';
import { NONE } from './heap.ts';
import { type Part, Parts } from './parts.ts';
import { lastPlace, type Subset, sizeOf } from './subsets.ts';
import type { Tables } from './tables.ts';
import { ValueSet } from './value-set.ts';
import { ROUNDING_MARGIN, type Value, type Values } from './values.ts';
import { DIRECT, HIT_SIZE, KNOWN, LEFT, RIGHT, STEP_SIZE, SUBSET, Walks } from './walks.ts';

export interface DeriveOptions {
  /** Only keys in which every term and factor is a positive whole number. */
  readonly plainSteps?: boolean;
  /** `mod ^ √ !` only inside parts that have a table. That misses solutions, so it is for finding an example. */
  readonly atomsInTablesOnly?: boolean;
}

/** The backward half of the search: from a wanted value down to the tables, deriving only the forms that are needed. */
export class Deriver implements PartFinder {
  readonly tables: Tables;
  readonly parts = new Parts();
  private readonly values: Values;
  private readonly walks: Walks;
  private readonly plainSteps: boolean;
  private readonly atomsInTablesOnly: boolean;
  private readonly tabledValues: number;
  /** For a small subset its table; for a larger one the values asked of it so far. */
  private readonly sets: readonly ValueSet[];
  private readonly heightLimits: Float64Array;
  private stepsLeft = 0;

  constructor(tables: Tables, options: DeriveOptions = {}) {
    this.tables = tables;
    this.values = tables.values;
    this.walks = new Walks(tables);
    this.plainSteps = options.plainSteps ?? false;
    this.atomsInTablesOnly = options.atomsInTablesOnly ?? false;
    this.tabledValues = tables.values.draft;
    this.heightLimits = Float64Array.from(tables.sets, (_, subset) => heightLimit(tables, subset));
    this.sets = Array.from(tables.sets, (table) => table ?? new ValueSet(tables.values));
  }

  /** Frees all that was learned since the tables were made. */
  forget(): void {
    this.values.truncate(this.tabledValues);
    for (const set of this.sets) if (!set.isComplete) set.clear();
    this.parts.heap.truncate();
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
    const member = this.locateDraft(subset);
    return member === NONE ? NONE : this.findKept(subset, member);
  }

  findKept(subset: Subset, member: Value): Part {
    const part = this.partAt(subset, member);
    this.derive(part, ALL_FORMS);
    return this.parts.keyCount(part, ALL_FORMS) > 0 ? part : NONE;
  }

  private locateDraft(subset: Subset): Value {
    if (this.plainSteps && !(this.values.whole(this.values.draft) > 0)) return NONE;
    const set = this.sets[subset];
    if (set.isComplete) return set.findDraft();
    return this.values.isDraftHigherThan(this.heightLimits[subset]) ? NONE : set.addDraft();
  }

  private partAt(subset: Subset, member: Value): Part {
    const { values } = this;
    if (values.partOf(member) === NONE) {
      const whole = values.whole(member);
      const possible = member < this.tabledValues ? values.formsOf(member) : ALL_FORMS;
      const isExcluded = this.plainSteps && !(whole > 0);
      values.setPart(member, this.parts.create(subset, member, whole, isExcluded ? ALL_FORMS : ALL_FORMS ^ possible));
    }
    return values.partOf(member);
  }

  private derive(part: Part, forms: Forms): void {
    const missing = this.parts.claim(part, forms);
    if (missing === 0) return;
    if (missing & ~termForms(SUM)) this.deriveChains(part, SUM, missing);
    if (missing & ~termForms(PRODUCT)) this.deriveChains(part, PRODUCT, missing);
    if (missing & (1 << ATOM)) this.deriveAtoms(part);
  }

  private deriveAtoms(part: Part): void {
    const { parts, tables } = this;
    const subset = parts.subsetOf(part);
    if (sizeOf(subset) === 1 && this.values.whole(parts.valueIn(part)) === tables.tiles[lastPlace(subset)]) {
      parts.addAtom(part, 'tile', NONE, NONE, 1);
    }
    if (tables.operators === 'all' && (tables.sets[subset] || !this.atomsInTablesOnly)) addAtomDerivations(this, part);
  }

  private deriveChains(part: Part, kind: ChainKind, forms: Forms): void {
    const wanted = this.parts.valueIn(part);
    if (kind === PRODUCT && this.values.isZero(wanted)) return;
    const { hits } = this.walks;
    const steps = this.walks.stepsOf(this.parts.subsetOf(part), kind);
    this.spend(steps.length / STEP_SIZE);
    const start = hits.top;
    this.walks.walk(steps, kind, wanted, forms);
    for (let hit = start, end = hits.top; hit < end; hit += HIT_SIZE) {
      this.link(part, kind, hits.words[hit] & 3, steps, hits.words[hit] >> 2, hits.words[hit + 1]);
    }
    hits.top = start;
  }

  /** Works out exactly what the other side needs and, if both sides can play their roles, records the derivation. */
  private link(part: Part, kind: ChainKind, role: number, steps: Int32Array, at: number, needed: number): void {
    const { parts } = this;
    const known = steps[at + KNOWN];
    const walkedSubset = steps[at + SUBSET];
    const otherSubset = parts.subsetOf(part) ^ walkedSubset;
    const walkedIsBack = role === DIRECT && walkedSubset > otherSubset;
    const otherIsBack = role === DIRECT && !walkedIsBack;
    if (walkedIsBack && (this.values.formsOf(known) & termForms(kind)) === 0) return;

    this.draftNeeded(kind, role, parts.valueIn(part), known, needed);
    const member = this.locateDraft(otherSubset);
    if (member === NONE) return;
    const other = this.partAt(otherSubset, member);
    if (!this.canPlay(other, kind, otherIsBack)) return;
    const walked = this.partAt(walkedSubset, known);
    if (!this.canPlay(walked, kind, walkedIsBack)) return;

    const walkedIsFirst = otherIsBack || role === LEFT;
    const first = walkedIsFirst ? walked : other;
    const second = walkedIsFirst ? other : walked;
    if (role === DIRECT) parts.addDirect(part, kind, first, second);
    else parts.addInverse(part, kind, first, second);
  }

  private draftNeeded(kind: ChainKind, role: number, wanted: Value, known: Value, needed: number): void {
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

/**
 * With `+ − × ÷`, numerator plus denominator never exceeds the product of each face plus one: that holds for a tile,
 * and each operator at most multiplies its operands' bounds. It rules out most values asked of the larger subsets.
 */
function heightLimit({ tiles, operators }: Tables, subset: Subset): number {
  if (operators === 'all') return Number.POSITIVE_INFINITY;
  return tiles.reduce((limit, face, place) => ((subset >> place) & 1 ? limit * (face + 1) : limit), ROUNDING_MARGIN);
}
