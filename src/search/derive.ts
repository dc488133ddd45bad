import type { Rational } from '../math/rational.ts';
import { addAtomDerivations, type PartFinder } from './atoms.ts';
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
import { NONE } from './handles.ts';
import { hitHeap as hits } from './memory.ts';
import { FIT, type Part, Parts, UNTRIED } from './parts.ts';
import { Roots } from './roots.ts';
import { backOf, frontOf, lastPlace, type Subset, sizeOf } from './subsets.ts';
import type { Tables } from './tables.ts';
import { ValueSet } from './value-set.ts';
import type { Value, Values } from './values.ts';
import { DIRECT, HIT_SIZE, KNOWN, LEFT, NEEDED, RIGHT, ROLE, SIDES, Walks } from './walks.ts';

/** Each value that a pair makes beside a factor of zero is then searched for, at about this cost. */
const STEPS_PER_FREE_PAIR = 2000;

/** The backward half of the search: from a wanted value down to the tables, deriving only the forms that are needed. */
export class Deriver implements PartFinder {
  readonly tables: Tables;
  readonly parts = new Parts();
  readonly roots: Roots;
  private readonly values: Values;
  private readonly walks: Walks;
  private readonly atomsInTablesOnly: boolean;
  private readonly tabledValues: Value;
  /** For a small subset its table; for a larger one the values asked of it so far. */
  private readonly sets: ValueSet[];
  private readonly freeValues = new Map<Subset, readonly Value[]>();
  private stepsLeft = 0;

  constructor(tables: Tables, atomsInTablesOnly = false) {
    this.tables = tables;
    this.values = tables.values;
    this.roots = new Roots(tables.values.field);
    this.walks = new Walks(tables);
    this.atomsInTablesOnly = atomsInTablesOnly;
    this.tabledValues = tables.values.draft;
    this.sets = tables.sets.slice();
    for (let size = tables.depth + 1; size <= tables.tiles.length; size++) {
      for (const subset of tables.subsets.ofSize(size)) this.sets[subset] = new ValueSet(tables.values);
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
    if (!this.tables.allows(this.values.draft)) return NONE;
    const set = this.sets[subset];
    if (set.isComplete) return set.findDraft();
    return this.values.isDraftHigherThan(this.tables.heightLimits[subset]) ? NONE : set.addDraft();
  }

  private partAt(subset: Subset, member: Value): Part {
    return this.values.partOf(member) || this.createPart(subset, member);
  }

  private createPart(subset: Subset, member: Value): Part {
    const { values } = this;
    const whole = this.tables.identities ? Number.NaN : values.whole(member);
    const possible = member < this.tabledValues ? values.formsOf(member) : ALL_FORMS;
    const part = this.parts.create(subset, member, whole, ALL_FORMS ^ possible);
    values.setPart(member, part);
    return part;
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
    if (kind === PRODUCT && this.values.isZero(wanted)) {
      if (this.tables.identities) this.deriveZeroProducts(part, forms);
      return;
    }
    const subset = this.parts.subsetOf(part);
    const route = this.walks.routeOf(subset, kind);
    const isCertain = this.values.isKnownByResidue(wanted, this.tables.heightLimits[subset]);
    this.spend(route.steps);
    // The values beside a factor of zero come in the order in which they were first asked for: here, form by form.
    for (let left = forms & ~termForms(kind); left !== 0; ) {
      const walked = this.tables.identities ? left & -left : left;
      const start = hits.top;
      this.walks.walk(route, kind, wanted, walked);
      for (let hit = start, end = hits.top; hit < end; hit += HIT_SIZE) this.link(part, kind, hit, isCertain);
      hits.top = start;
      left ^= walked;
    }
  }

  /** Works out exactly what the other side needs and, if both sides can play their roles, records the derivation. */
  private link(part: Part, kind: ChainKind, hit: number, isCertain: boolean): void {
    const { parts } = this;
    const known = hits.words[hit + KNOWN] as Value;
    const role = hits.words[hit + ROLE];
    const sides = hits.words[hit + SIDES];
    const needed = hits.words[hit + NEEDED];
    const walksBack = (sides & 1) === 1;
    const walkedSubset = frontOf(sides >> 1);
    const otherSubset = backOf(sides >> 1);
    const walkedIsBack = role === DIRECT && walksBack;
    const otherIsBack = role === DIRECT && !walkedIsBack;
    if (walkedIsBack && (this.values.formsOf(known) & termForms(kind)) === 0) return;

    let member = isCertain ? this.sets[otherSubset].findResidue(needed) : NONE;
    if (member === NONE) {
      this.draftNeeded(kind, role, parts.valueIn(part), known, needed);
      member = this.locateDraft(otherSubset);
      if (member === NONE) return;
    }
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

  /** A factor of zero cannot be inverted, and leaves the other side free to be anything that its tiles can make. */
  private deriveZeroProducts(part: Part, forms: Forms): void {
    const { parts, values } = this;
    for (const cut of this.tables.subsets.cutsOf(parts.subsetOf(part))) {
      for (const zeroIsBack of [false, true]) {
        values.draftCopy(parts.valueIn(part));
        const [zeroSubset, freeSubset] = zeroIsBack ? [backOf(cut), frontOf(cut)] : [frontOf(cut), backOf(cut)];
        const member = this.locateDraft(zeroSubset);
        const zero = member === NONE ? NONE : this.partAt(zeroSubset, member);
        if (zero === NONE || !this.canPlay(zero, PRODUCT, false)) continue;
        const multiplies = (forms >> directForm(PRODUCT)) & 1 && this.canPlay(zero, PRODUCT, zeroIsBack);
        for (const value of this.valuesOf(freeSubset)) {
          const free = this.partAt(freeSubset, value);
          const isZero = values.isZero(value);
          if (!this.canPlay(free, PRODUCT, false)) continue;
          if ((forms >> inverseForm(PRODUCT)) & 1 && !isZero) parts.addInverse(part, PRODUCT, zero, free);
          // Two zeros meet here twice, once from each side.
          if (!multiplies || (isZero && zeroIsBack) || !this.canPlay(free, PRODUCT, !zeroIsBack)) continue;
          parts.addDirect(part, PRODUCT, zeroIsBack ? free : zero, zeroIsBack ? zero : free);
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

  /** The back of a run is one term; every other side of a chain is a run. */
  private canPlay(part: Part, kind: ChainKind, isBack: boolean): boolean {
    const standing = this.parts.standing(part, kind, isBack);
    return standing === UNTRIED ? this.tryOut(part, kind, isBack) : standing === FIT;
  }

  private tryOut(part: Part, kind: ChainKind, isBack: boolean): boolean {
    const isAllowed = kind === SUM || this.tables.isFactor(this.parts.valueIn(part));
    if (isAllowed) this.derive(part, isBack ? termForms(kind) : runForms(kind));
    return this.parts.settle(part, kind, isBack, isAllowed);
  }
}
