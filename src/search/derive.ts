import type { Rational } from '../math/rational.ts';
import { addAtomDerivations, type PartFinder } from './atoms.ts';
import { BUDGET, overBudget } from './budget.ts';
import { PartCounter } from './counts.ts';
import { propose, TILE } from './derivations.ts';
import {
  ALL_FORMS,
  ATOM,
  type ChainKind,
  DIVIDE,
  directForm,
  inverseForm,
  MULTIPLY,
  only,
  PRODUCT,
  SUM,
  termForms,
} from './forms.ts';
import { NONE } from './handles.ts';
import { hitHeap as hits, pendingHeap as pending } from './memory.ts';
import { type Operand, valueAt } from './operands.ts';
import { hasEitherSign, type Part, Parts, runsOf, termsOf } from './parts.ts';
import { Roots } from './roots.ts';
import { backOf, frontOf, lastPlace, type Subset, sizeOf } from './subsets.ts';
import type { Tables } from './tables.ts';
import { ValueSet } from './value-set.ts';
import type { Value, Values } from './values.ts';
import { DIRECT, HIT_SIZE, KNOWN, LEFT, NEEDED, RIGHT, ROLE, SIDES, Walks } from './walks.ts';

/** Each value that a pair makes beside a factor of zero is then searched for, at about this cost. */
const STEPS_PER_FREE_PAIR = 2000;

/** Room for the values asked of one subset. When a set first grows, V8 throws away the compiled code around it. */
const USUALLY_ASKED = 500;

/** The backward half of the search: from a wanted value down to the tables. */
export class Deriver implements PartFinder {
  readonly tables: Tables;
  readonly parts = new Parts();
  readonly roots: Roots;
  private readonly values: Values;
  private readonly walks: Walks;
  private readonly counter: PartCounter;
  private readonly atomsInTablesOnly: boolean;
  private readonly tabledValues: Value;
  /** For a small subset its table; for a larger one the values asked of it so far. */
  private readonly sets: ValueSet[];
  private readonly freeValues = new Map<Subset, readonly Value[]>();
  private stepsLeft = 0;

  constructor(tables: Tables, mostWalked = tables.depth, atomsInTablesOnly = false) {
    this.tables = tables;
    this.values = tables.values;
    this.roots = new Roots(tables.values.field);
    this.walks = new Walks(tables, mostWalked);
    this.counter = new PartCounter(tables);
    this.atomsInTablesOnly = atomsInTablesOnly;
    this.tabledValues = tables.values.draft;
    this.sets = tables.sets.slice();
    for (let size = tables.depth + 1; size <= tables.tiles.length; size++) {
      for (const subset of tables.subsets.ofSize(size)) this.sets[subset] = new ValueSet(tables.values, USUALLY_ASKED);
    }
  }

  /** Frees all that was learned since the tables were made. */
  forget(): void {
    this.values.truncate(this.tabledValues);
    for (const set of this.sets) if (set && !set.isComplete) set.clear();
    this.freeValues.clear();
    this.parts.clear();
  }

  renewSteps(): void {
    this.stepsLeft = BUDGET.steps;
  }

  spend(steps: number): void {
    this.stepsLeft -= steps;
    if (this.stepsLeft < 0) overBudget();
  }

  /** The part for a magnitude. It may have no keys. */
  find(subset: Subset, magnitude: Rational, residue?: number): Part {
    this.values.draftExact(magnitude, residue);
    return this.findDraft(subset);
  }

  findKept(subset: Subset, member: Value): Part {
    return this.values.partOf(member) || this.derive(subset, member);
  }

  private findDraft(subset: Subset): Part {
    const member = this.locateDraft(subset);
    return member === NONE ? this.parts.empty : this.findKept(subset, member);
  }

  private locateDraft(subset: Subset): Value {
    if (!this.tables.allows(this.values.draft)) return NONE;
    const set = this.sets[subset];
    if (set.isComplete) return set.findDraft();
    return this.values.isDraftHigherThan(this.tables.heightLimits[subset]) ? NONE : set.addDraft();
  }

  private derive(subset: Subset, wanted: Value): Part {
    const forms = wanted < this.tabledValues ? this.values.formsOf(wanted) : ALL_FORMS;
    const first = pending.top;
    if (forms & ALL_FORMS & ~termForms(SUM)) this.deriveChains(subset, wanted, SUM);
    if (forms & ALL_FORMS & ~termForms(PRODUCT)) this.deriveChains(subset, wanted, PRODUCT);
    if (forms & only(ATOM)) this.deriveAtoms(subset, wanted);
    const part = pending.top === first ? this.parts.empty : this.counter.count(subset, wanted, first);
    pending.top = first;
    this.values.setPart(wanted, part);
    return part;
  }

  private deriveAtoms(subset: Subset, wanted: Value): void {
    const { tables } = this;
    if (sizeOf(subset) === 1 && this.values.whole(wanted) === tables.tiles[lastPlace(subset)])
      propose(TILE, NONE, NONE, 0);
    if (tables.operators === 'all' && (tables.sets[subset] || !this.atomsInTablesOnly))
      addAtomDerivations(this, subset, wanted);
  }

  private deriveChains(subset: Subset, wanted: Value, kind: ChainKind): void {
    const { values } = this;
    const isZero = values.isZero(wanted);
    if (kind === PRODUCT && isZero) {
      if (this.tables.identities) this.deriveZeroProducts(subset, wanted);
      return;
    }
    const route = this.walks.routeOf(subset, kind, wanted);
    this.spend(route.steps);
    const isCertain = values.isKnownByResidue(wanted, this.tables.heightLimits[subset]);
    const start = hits.top;
    this.walks.walk(route, kind, wanted);
    for (let hit = start, end = hits.top; hit < end; hit += HIT_SIZE) {
      const role = hits.words[hit + ROLE];
      const needed = hits.words[hit + NEEDED];
      // The difference of the wanted and the walked value is added to the smaller, or taken from the larger.
      const order =
        kind === SUM && role === DIRECT ? values.compare(wanted, valueAt(hits.words[hit + KNOWN] as Operand)) : 1;
      if (order >= 0) this.link(wanted, kind, hit, role, needed, isCertain);
      if (order <= 0 && !isZero) this.link(wanted, kind, hit, LEFT, values.field.subtract(0, needed), isCertain);
    }
    hits.top = start;
  }

  /** Works out exactly what the other side needs and, if both sides have runs, proposes the derivation. */
  private link(wanted: Value, kind: ChainKind, hit: number, role: number, needed: number, isCertain: boolean): void {
    const known = valueAt(hits.words[hit + KNOWN] as Operand);
    const sides = hits.words[hit + SIDES];
    const walksBack = sides & 1;
    const otherSubset = backOf(sides >> 1);
    const multiplies = kind === PRODUCT && role === DIRECT;
    if (multiplies && walksBack && (this.values.formsOf(known) & termForms(PRODUCT)) === 0) return;

    const set = this.sets[otherSubset];
    let member = set.findResidue(needed);
    if (member === NONE && set.isComplete) return;
    if (member === NONE || !isCertain) {
      this.draftNeeded(kind, role, wanted, known, needed);
      member = this.locateDraft(otherSubset);
      if (member === NONE) return;
    }
    const other = this.findKept(otherSubset, member);
    if (!hasEitherSign(other, multiplies && !walksBack ? termsOf(kind) : runsOf(kind))) return;
    const walked = this.findKept(frontOf(sides >> 1), known);
    if (!hasEitherSign(walked, runsOf(kind))) return;

    if (role === RIGHT) propose(inverseForm(kind), other, walked, walksBack ^ 1);
    else if (role === LEFT) propose(inverseForm(kind), walked, other, walksBack);
    else propose(directForm(kind), walksBack ? other : walked, walksBack ? walked : other, 0);
  }

  /** A factor of zero cannot be inverted, and leaves the other side free to be anything that its tiles can make. */
  private deriveZeroProducts(subset: Subset, wanted: Value): void {
    const { values } = this;
    for (const cut of this.tables.subsets.cutsOf(subset)) {
      for (const zeroIsBack of [false, true]) {
        const [zeroSubset, freeSubset] = zeroIsBack ? [backOf(cut), frontOf(cut)] : [frontOf(cut), backOf(cut)];
        values.draftCopy(wanted);
        const zero = this.findDraft(zeroSubset);
        if (!hasEitherSign(zero, runsOf(PRODUCT))) continue;
        for (const value of this.valuesOf(freeSubset)) {
          const free = this.findKept(freeSubset, value);
          const isZero = values.isZero(value);
          if (!isZero) propose(DIVIDE, zero, free, 0);
          // Two zeros meet here twice, once from each side.
          if (!(isZero && zeroIsBack)) propose(MULTIPLY, zeroIsBack ? free : zero, zeroIsBack ? zero : free, 0);
        }
      }
    }
  }

  /** All that a subset can make. One that has no table is worked out now. */
  private valuesOf(subset: Subset): readonly Value[] {
    const set = this.sets[subset];
    const known = set.isComplete ? set.members : this.freeValues.get(subset);
    if (known) return known;
    for (const cut of this.tables.subsets.cutsOf(subset)) {
      const [fronts, backs] = [this.valuesOf(frontOf(cut)), this.valuesOf(backOf(cut))];
      this.spend(fronts.length * backs.length * STEPS_PER_FREE_PAIR);
      this.tables.combine(set, fronts, backs);
    }
    // The set also holds values that were only asked of it, and those have no forms.
    const made = set.members.filter((member) => this.values.formsOf(member) !== 0);
    this.freeValues.set(subset, made);
    return made;
  }

  private draftNeeded(kind: ChainKind, role: number, wanted: Value, known: Value, needed: number): void {
    const { values } = this;
    const first = role === LEFT ? known : wanted;
    const second = role === LEFT ? wanted : known;
    if (kind === SUM) values.draftSum(first, role === RIGHT ? 1 : -1, second, needed);
    else if (role === RIGHT) values.draftProduct(first, second, needed);
    else values.draftQuotient(first, second, needed);
  }
}
