import { type Filter, passes } from './filter.ts';
import { type ChainKind, SUM } from './forms.ts';
import { filterHeap as heap, hitHeap as hits } from './memory.ts';
import { backValueAt, INVERSE, lengthOf, OPERAND_SIZE, type Operand, RESIDUE, type Span, valueAt } from './operands.ts';
import { addModulo, multiplyModulo, type Residues, signless, subtractModulo } from './residues.ts';
import { Sides } from './sides.ts';
import { backOf, cutOf, frontOf, type Subset, sizeOf } from './subsets.ts';
import type { Tables } from './tables.ts';
import { ValueSet } from './value-set.ts';
import type { Value } from './values.ts';

/** The legs of a walk, one for each cut, and how many operands they have in all. */
export interface Route extends Span {
  readonly steps: number;
}

// A leg: the operands of the smaller side of a cut, and the filter of the other side.
const OPERANDS = 0;
const OPERANDS_END = 1;
const FILTER = 2;
const FILTER_MASK = 3;
/** The walked side and the other side as a `Cut`, times two, plus one if the walked side is really the back. */
const SUBSETS = 4;
const LEG_SIZE = 6;

// Where the walked value stands: beside `+` or `×`, or on the left or the right of `−` or `÷`. In a sum, the first
// two need opposite residues, so one `DIRECT` hit stands for both.
export const DIRECT = 0;
export const LEFT = 1;
export const RIGHT = 2;
const ROLES = 3;

// A hit: the walked operand, its role, its leg's subsets, and the residue that the other side needs.
export const KNOWN = 0;
export const ROLE = 1;
export const SIDES = 2;
export const NEEDED = 3;
export const HIT_SIZE = 4;

/**
 * The hot loops of the backward search. For a wanted value they take each value of the smaller side of each cut, invert
 * the operator to get the residue that the other side needs, and keep the few that pass that side's filter.
 */
export class Walks {
  private readonly tables: Tables;
  private readonly sides: Sides;
  private readonly routes: (Route | undefined)[];

  constructor(tables: Tables, mostWalked: number) {
    this.tables = tables;
    this.sides = new Sides(tables, mostWalked);
    this.routes = new Array(2 * tables.sets.length).fill(undefined);
  }

  routeOf(subset: Subset, kind: ChainKind, wanted: Value): Route {
    return this.routes[2 * subset + kind] ?? this.lay(subset, kind, wanted);
  }

  /** Pushes the hits. They are a stack, since following one starts other walks, and the caller pops them. */
  walk(route: Route, kind: ChainKind, wanted: Value): void {
    const { values } = this.tables;
    const residue = values.residueOf(wanted);
    const first = hits.allocate(route.steps * ROLES * HIT_SIZE);
    hits.top =
      kind === SUM
        ? walkSums(route, first, values.field, residue)
        : walkProducts(route, first, values.field, residue, values.inverseOf(wanted));
  }

  private lay(subset: Subset, kind: ChainKind, wanted: Value): Route {
    const { sets, subsets, depth } = this.tables;
    const cuts = subsets.cutsOf(subset);
    const start = heap.allocate(cuts.length * LEG_SIZE);
    let end = start;
    let steps = 0;
    for (const cut of cuts) {
      const isBack = sizeOf(backOf(cut)) <= sizeOf(frontOf(cut));
      const walked = isBack ? backOf(cut) : frontOf(cut);
      const other = isBack ? frontOf(cut) : backOf(cut);
      const filter = this.sides.filterOf(other, kind);
      let operands = this.sides.operandsOf(walked, kind);
      if (!sets[walked]) operands = this.shortlist(end, operands, filter, kind, wanted);
      setLeg(end, operands, filter);
      heap.words[end + SUBSETS] = 2 * cutOf(walked, other) + (isBack ? 1 : 0);
      end += LEG_SIZE;
      steps += lengthOf(operands);
    }
    const route = { start, end, steps: steps | 0 };
    // A shortlist holds for one wanted value.
    if (sizeOf(subset) >> 1 <= depth) this.routes[2 * subset + kind] = route;
    return route;
  }

  /** Stands in for a table: walks the outcomes, and works out the values of those that hit. */
  private shortlist(leg: number, outcomes: Span, filter: Filter, kind: ChainKind, wanted: Value): Span {
    const { tables } = this;
    const first = hits.top;
    setLeg(leg, outcomes, filter);
    this.walk({ start: leg, end: leg + LEG_SIZE, steps: lengthOf(outcomes) | 0 }, kind, wanted);
    const made = new ValueSet(tables.values, hits.top - first + 4);
    for (let hit = first; hit < hits.top; hit += HIT_SIZE) {
      const outcome = hits.words[hit + KNOWN] as Operand;
      tables.combine(made, [valueAt(outcome)], [backValueAt(outcome)]);
    }
    hits.top = first;
    return this.sides.operandsAmong(made.members, kind);
  }
}

function setLeg(leg: number, operands: Span, filter: Filter): void {
  heap.words[leg + OPERANDS] = operands.start;
  heap.words[leg + OPERANDS_END] = operands.end;
  heap.words[leg + FILTER] = filter.start;
  heap.words[leg + FILTER_MASK] = filter.mask;
}

const addHit = (hit: number, leg: number, operand: number, role: number, needed: number): number => {
  hits.words[hit + KNOWN] = operand;
  hits.words[hit + ROLE] = role;
  hits.words[hit + SIDES] = heap.words[leg + SUBSETS];
  hits.words[hit + NEEDED] = needed;
  return hit + HIT_SIZE;
};

// These two write hits from `first` on, and return where they end.

function walkSums({ start, end }: Route, first: number, { prime }: Residues, wanted: number): number {
  let top = first | 0;
  for (let leg = start; leg < end; leg += LEG_SIZE) {
    const filter = heap.words[leg + FILTER];
    const mask = heap.words[leg + FILTER_MASK];
    for (let at = heap.words[leg + OPERANDS], stop = heap.words[leg + OPERANDS_END]; at < stop; at += OPERAND_SIZE) {
      const known = heap.words[at + RESIDUE];
      const difference = subtractModulo(wanted, known, prime);
      const minuend = addModulo(wanted, known, prime);
      if (passes(filter, mask, signless(difference, prime))) top = addHit(top, leg, at, DIRECT, difference);
      if (passes(filter, mask, signless(minuend, prime))) top = addHit(top, leg, at, RIGHT, minuend);
    }
  }
  return top;
}

function walkProducts(
  { start, end }: Route,
  first: number,
  { prime, overPrime }: Residues,
  wanted: number,
  overWanted: number,
): number {
  let top = first | 0;
  for (let leg = start; leg < end; leg += LEG_SIZE) {
    const filter = heap.words[leg + FILTER];
    const mask = heap.words[leg + FILTER_MASK];
    for (let at = heap.words[leg + OPERANDS], stop = heap.words[leg + OPERANDS_END]; at < stop; at += OPERAND_SIZE) {
      const factor = multiplyModulo(heap.words[at + INVERSE], wanted, prime, overPrime);
      const divisor = multiplyModulo(heap.words[at + RESIDUE], overWanted, prime, overPrime);
      const dividend = multiplyModulo(heap.words[at + RESIDUE], wanted, prime, overPrime);
      if (passes(filter, mask, signless(factor, prime))) top = addHit(top, leg, at, DIRECT, factor);
      if (passes(filter, mask, signless(divisor, prime))) top = addHit(top, leg, at, LEFT, divisor);
      if (passes(filter, mask, signless(dividend, prime))) top = addHit(top, leg, at, RIGHT, dividend);
    }
  }
  return top;
}
