import { type ChainKind, directForm, type Forms, inverseForm, PRODUCT, SUM } from './forms.ts';
import { Heap } from './heap.ts';
import type { Residues } from './residues.ts';
import { borrowWords } from './scratch.ts';
import { backOf, type Cut, frontOf, type Subset, sizeOf } from './subsets.ts';
import type { Tables } from './tables.ts';
import type { Value } from './values.ts';

// A step of a walk: a value of the smaller side of a cut, and where to find the filter of the other side.
const RESIDUE = 0;
const INVERSE = 1;
const FILTER = 2;
const FILTER_MASK = 3;
export const KNOWN = 4;
/** The cut times two, plus one if the walked side is its back. */
export const SIDE = 5;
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
  private readonly walks: (Int32Array | undefined)[];

  constructor(tables: Tables) {
    this.tables = tables;
    this.walks = new Array(2 * tables.sets.length).fill(undefined);
  }

  /** Every cut of the subset laid end to end, so that a wanted value needs only one loop. */
  stepsOf(subset: Subset, kind: ChainKind): Int32Array {
    return this.walks[2 * subset + kind] ?? this.lay(subset, kind);
  }

  /** Pushes the hits. The caller pops them by setting `hits.top` back. */
  walk(steps: Int32Array, kind: ChainKind, wanted: Value, forms: Forms): void {
    const { hits } = this;
    const { values, filters } = this.tables;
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
    const { values, sets, subsets } = this.tables;
    const cuts = subsets.cutsOf(subset);
    let room = 0;
    for (const cut of cuts) room += STEP_SIZE * sets[walksBack(cut) ? backOf(cut) : frontOf(cut)].members.length;
    const steps = borrowWords(room);
    let at = 0;
    for (const cut of cuts) {
      const isBack = walksBack(cut);
      const { start, mask } = this.tables.filterOf(isBack ? frontOf(cut) : backOf(cut), kind);
      for (const known of sets[isBack ? backOf(cut) : frontOf(cut)].members) {
        // Zero is not a factor of any value that is walked for.
        if (!this.tables.isRun(known, kind) || (kind === PRODUCT && values.isZero(known))) continue;
        steps[at + RESIDUE] = values.residueOf(known);
        steps[at + INVERSE] = kind === PRODUCT ? values.inverseOf(known) : 0;
        steps[at + FILTER] = start;
        steps[at + FILTER_MASK] = mask;
        steps[at + KNOWN] = known;
        steps[at + SIDE] = 2 * cut + Number(isBack);
        at += STEP_SIZE;
      }
    }
    const walk = steps.subarray(0, at);
    this.walks[2 * subset + kind] = walk;
    return walk;
  }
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
  if (((filters[steps[at + FILTER] + ((needed >> 5) & steps[at + FILTER_MASK])] >> needed) & 1) === 0) return top;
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
