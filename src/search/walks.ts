import { type Filter, Filters, INVERSE, OPERAND_SIZE, passes, RESIDUE, VALUE } from './filters.ts';
import { type ChainKind, directForm, type Forms, inverseForm, SUM } from './forms.ts';
import { Heap } from './heap.ts';
import type { Residues } from './residues.ts';
import { borrowWords } from './scratch.ts';
import { backOf, type Cut, cutOf, frontOf, type Subset, sizeOf } from './subsets.ts';
import type { Tables } from './tables.ts';
import type { Value } from './values.ts';

// A step of a walk: an operand of the smaller side of a cut, and where to find the filter of the other side.
export const KNOWN = VALUE;
const FILTER = 3;
const FILTER_MASK = 4;
/** The walked side and the other side as a `Cut`, times two, plus one if the walked side is really the back. */
export const SIDES = 5;
export const STEP_SIZE = 6;

// Where the walked value stands: beside `+` or `×`, or on the left or the right of `−` or `÷`.
export const DIRECT = 0;
export const LEFT = 1;
export const RIGHT = 2;
const ROLES = 3;

/** A hit is two words: its step's offset times four plus the role, and the residue that the other side needs. */
export const HIT_SIZE = 2;

const walksBack = (cut: Cut): boolean => sizeOf(backOf(cut)) <= sizeOf(frontOf(cut));

/**
 * The hot loops of the backward search. For a wanted value they take each value of the smaller side of each cut, invert
 * the operator to get the residue that the other side needs, and keep the few that pass that side's filter.
 */
export class Walks {
  /** A stack, since following one hit starts other walks. */
  readonly hits = new Heap();
  private readonly tables: Tables;
  private readonly filters: Filters;
  private readonly walks: (Int32Array | undefined)[];

  constructor(tables: Tables) {
    this.tables = tables;
    this.filters = new Filters(tables);
    this.walks = new Array(2 * tables.sets.length).fill(undefined);
  }

  /** Every cut of the subset laid end to end, so that a wanted value needs only one loop. */
  stepsOf(subset: Subset, kind: ChainKind): Int32Array {
    return this.walks[2 * subset + kind] ?? this.lay(subset, kind);
  }

  /** Pushes the hits. The caller pops them by setting `hits.top` back. */
  walk(steps: Int32Array, kind: ChainKind, wanted: Value, forms: Forms): void {
    const { hits } = this;
    const { values } = this.tables;
    const filters = this.filters.words;
    const residue = values.residueOf(wanted);
    let top = hits.allocate((steps.length / STEP_SIZE) * ROLES * HIT_SIZE);
    if ((forms >> directForm(kind)) & 1) {
      top = (kind === SUM ? walkAdded : walkMultiplied)(steps, filters, hits.words, top, values.field, residue);
    }
    if ((forms >> inverseForm(kind)) & 1) {
      top =
        kind === SUM
          ? walkSubtracted(steps, filters, hits.words, top, values.field, residue)
          : walkDivided(steps, filters, hits.words, top, values.field, residue, values.inverseOf(wanted));
    }
    hits.top = top;
  }

  private lay(subset: Subset, kind: ChainKind): Int32Array {
    const { filters } = this;
    const cuts = this.tables.subsets.cutsOf(subset);
    let room = 0;
    for (const cut of cuts) room += filters.operandsOf(walksBack(cut) ? backOf(cut) : frontOf(cut), kind).length;
    const steps = borrowWords((room / OPERAND_SIZE) * STEP_SIZE);
    let at = 0;
    for (const cut of cuts) {
      const isBack = walksBack(cut);
      const walked = isBack ? backOf(cut) : frontOf(cut);
      const other = isBack ? frontOf(cut) : backOf(cut);
      const sides = 2 * cutOf(walked, other) + (isBack ? 1 : 0);
      at = laySide(steps, at, filters.operandsOf(walked, kind), filters.filterOf(other, kind), sides);
    }
    this.walks[2 * subset + kind] = steps;
    return steps;
  }
}

function laySide(steps: Int32Array, start: number, operands: Int32Array, filter: Filter, sides: number): number {
  let at = start;
  for (let operand = 0; operand < operands.length; operand += OPERAND_SIZE, at += STEP_SIZE) {
    steps[at + RESIDUE] = operands[operand + RESIDUE];
    steps[at + INVERSE] = operands[operand + INVERSE];
    steps[at + KNOWN] = operands[operand + VALUE];
    steps[at + FILTER] = filter.start;
    steps[at + FILTER_MASK] = filter.mask;
    steps[at + SIDES] = sides;
  }
  return at;
}

// These loops call nothing that cannot be inlined, so the engine keeps their arrays in registers.

function probe(
  steps: Int32Array,
  filters: Int32Array,
  hits: Int32Array,
  top: number,
  at: number,
  role: number,
  needed: number,
): number {
  if (!passes(filters, steps[at + FILTER], steps[at + FILTER_MASK], needed)) return top;
  hits[top] = (at << 2) | role;
  hits[top + 1] = needed;
  return top + HIT_SIZE;
}

function walkAdded(
  steps: Int32Array,
  filters: Int32Array,
  hits: Int32Array,
  start: number,
  field: Residues,
  wanted: number,
): number {
  let top = start;
  for (let at = 0; at < steps.length; at += STEP_SIZE) {
    top = probe(steps, filters, hits, top, at, DIRECT, field.subtract(wanted, steps[at + RESIDUE]));
  }
  return top;
}

function walkSubtracted(
  steps: Int32Array,
  filters: Int32Array,
  hits: Int32Array,
  start: number,
  field: Residues,
  wanted: number,
): number {
  let top = start;
  for (let at = 0; at < steps.length; at += STEP_SIZE) {
    const known = steps[at + RESIDUE];
    top = probe(steps, filters, hits, top, at, LEFT, field.subtract(known, wanted));
    top = probe(steps, filters, hits, top, at, RIGHT, field.add(known, wanted));
  }
  return top;
}

function walkMultiplied(
  steps: Int32Array,
  filters: Int32Array,
  hits: Int32Array,
  start: number,
  field: Residues,
  wanted: number,
): number {
  let top = start;
  for (let at = 0; at < steps.length; at += STEP_SIZE) {
    top = probe(steps, filters, hits, top, at, DIRECT, field.multiply(steps[at + INVERSE], wanted));
  }
  return top;
}

function walkDivided(
  steps: Int32Array,
  filters: Int32Array,
  hits: Int32Array,
  start: number,
  field: Residues,
  wanted: number,
  overWanted: number,
): number {
  let top = start;
  for (let at = 0; at < steps.length; at += STEP_SIZE) {
    const known = steps[at + RESIDUE];
    top = probe(steps, filters, hits, top, at, LEFT, field.multiply(known, overWanted));
    top = probe(steps, filters, hits, top, at, RIGHT, field.multiply(known, wanted));
  }
  return top;
}
