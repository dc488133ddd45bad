import { type Filter, passes } from './filter.ts';
import { type ChainKind, directForm, type Forms, inverseForm, SUM } from './forms.ts';
import { filterHeap as heap, hitHeap as hits } from './memory.ts';
import { addModulo, multiplyModulo, type Residues, subtractModulo } from './residues.ts';
import { INVERSE, OPERAND_SIZE, RESIDUE, Sides, type Span, VALUE } from './sides.ts';
import { backOf, type Cut, cutOf, frontOf, type Subset, sizeOf } from './subsets.ts';
import type { Tables } from './tables.ts';
import type { Value } from './values.ts';

// A step of a walk: an operand of the smaller side of a cut, and where to find the filter of the other side.
export const KNOWN = VALUE;
const FILTER = 3;
const FILTER_MASK = 4;
/** The walked side and the other side as a `Cut`, times two, plus one if the walked side is really the back. */
export const SUBSETS = 5;
export const STEP_SIZE = 6;

// Where the walked value stands: beside `+` or `×`, or on the left or the right of `−` or `÷`.
export const DIRECT = 0;
export const LEFT = 1;
export const RIGHT = 2;
const ROLES = 3;

/** A hit is two words: its step's address times four plus the role, and the residue that the other side needs. */
export const HIT_SIZE = 2;

const walksBack = (cut: Cut): boolean => sizeOf(backOf(cut)) <= sizeOf(frontOf(cut));

/**
 * The hot loops of the backward search. For a wanted value they take each value of the smaller side of each cut, invert
 * the operator to get the residue that the other side needs, and keep the few that pass that side's filter.
 */
export class Walks {
  private readonly tables: Tables;
  private readonly sides: Sides;
  private readonly walks: (Span | undefined)[];

  constructor(tables: Tables) {
    this.tables = tables;
    this.sides = new Sides(tables);
    this.walks = new Array(2 * tables.sets.length).fill(undefined);
  }

  /** Every cut of the subset laid end to end, so that a wanted value needs only one loop. */
  stepsOf(subset: Subset, kind: ChainKind): Span {
    return this.walks[2 * subset + kind] ?? this.lay(subset, kind);
  }

  /** Pushes the hits. They are a stack, since following one starts other walks, and the caller pops them. */
  walk({ start, end }: Span, kind: ChainKind, wanted: Value, forms: Forms): void {
    const { values } = this.tables;
    const residue = values.residueOf(wanted);
    let top = hits.allocate(((end - start) / STEP_SIZE) * ROLES * HIT_SIZE);
    if ((forms >> directForm(kind)) & 1) {
      top = (kind === SUM ? walkAdded : walkMultiplied)(start, end, top, values.field, residue);
    }
    if ((forms >> inverseForm(kind)) & 1) {
      top =
        kind === SUM
          ? walkSubtracted(start, end, top, values.field, residue)
          : walkDivided(start, end, top, values.field, residue, values.inverseOf(wanted));
    }
    hits.top = top;
  }

  private lay(subset: Subset, kind: ChainKind): Span {
    const { sides } = this;
    // Operands and filters are in the same heap, so they are all made before the first step is laid.
    const legs = this.tables.subsets.cutsOf(subset).map((cut): Leg => {
      const isBack = walksBack(cut);
      const walked = isBack ? backOf(cut) : frontOf(cut);
      const other = isBack ? frontOf(cut) : backOf(cut);
      const subsets = 2 * cutOf(walked, other) + (isBack ? 1 : 0);
      return { operands: sides.operandsOf(walked, kind), filter: sides.filterOf(other, kind), subsets };
    });
    const start = heap.top;
    for (const leg of legs) layLeg(leg);
    const walk = { start, end: heap.top };
    this.walks[2 * subset + kind] = walk;
    return walk;
  }
}

/** The part of a walk that one cut gives. */
interface Leg {
  readonly operands: Span;
  readonly filter: Filter;
  readonly subsets: number;
}

function layLeg({ operands: { start, end }, filter, subsets }: Leg): void {
  let at = heap.allocate(((end - start) / OPERAND_SIZE) * STEP_SIZE);
  const { words } = heap;
  for (let operand = start; operand < end; operand += OPERAND_SIZE, at += STEP_SIZE) {
    words[at + RESIDUE] = words[operand + RESIDUE];
    words[at + INVERSE] = words[operand + INVERSE];
    words[at + KNOWN] = words[operand + VALUE];
    words[at + FILTER] = filter.start;
    words[at + FILTER_MASK] = filter.mask;
    words[at + SUBSETS] = subsets;
  }
}

const probe = (top: number, at: number, role: number, needed: number): number => {
  if (!passes(heap.words[at + FILTER], heap.words[at + FILTER_MASK], needed)) return top;
  hits.words[top] = (at << 2) | role;
  hits.words[top + 1] = needed;
  return top + HIT_SIZE;
};

// Each of these walks the steps from `start` to `end`, writes hits from `first` on, and returns where those end.

function walkAdded(start: number, end: number, first: number, { prime }: Residues, wanted: number): number {
  let top = first | 0;
  for (let at = start | 0; at < end; at += STEP_SIZE) {
    top = probe(top, at, DIRECT, subtractModulo(wanted, heap.words[at + RESIDUE], prime));
  }
  return top;
}

function walkSubtracted(start: number, end: number, first: number, { prime }: Residues, wanted: number): number {
  let top = first | 0;
  for (let at = start | 0; at < end; at += STEP_SIZE) {
    const known = heap.words[at + RESIDUE];
    top = probe(top, at, LEFT, subtractModulo(known, wanted, prime));
    top = probe(top, at, RIGHT, addModulo(known, wanted, prime));
  }
  return top;
}

function walkMultiplied(
  start: number,
  end: number,
  first: number,
  { prime, overPrime }: Residues,
  wanted: number,
): number {
  let top = first | 0;
  for (let at = start | 0; at < end; at += STEP_SIZE) {
    top = probe(top, at, DIRECT, multiplyModulo(heap.words[at + INVERSE], wanted, prime, overPrime));
  }
  return top;
}

function walkDivided(
  start: number,
  end: number,
  first: number,
  { prime, overPrime }: Residues,
  wanted: number,
  overWanted: number,
): number {
  let top = first | 0;
  for (let at = start | 0; at < end; at += STEP_SIZE) {
    const known = heap.words[at + RESIDUE];
    top = probe(top, at, LEFT, multiplyModulo(known, overWanted, prime, overPrime));
    top = probe(top, at, RIGHT, multiplyModulo(known, wanted, prime, overPrime));
  }
  return top;
}
