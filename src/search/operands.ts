import { type ChainKind, PRODUCT } from './forms.ts';
import type { Address } from './handles.ts';
import { filterHeap as heap } from './memory.ts';
import { addModulo, multiplyModulo, type Residues, subtractModulo } from './residues.ts';
import type { Tables } from './tables.ts';
import type { Value } from './values.ts';

/**
 * What can be one side of a chain, as the address of a record. It is a value of a table, or else an *outcome*: the
 * residue, sign aside, of a step on two operands. An outcome's value is not worked out, and others may repeat it.
 */
export type Operand = Address<'operand'>;

/** Records that lie one after another in the heap. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export const RESIDUE = 0;
/** Only a factor has one. */
export const INVERSE = 1;
/** An outcome has the value of its front here, and that of its back in the next word. */
const VALUE = 2;
const BACK = 3;
export const OPERAND_SIZE = 4;

export const valueAt = (operand: Operand): Value => heap.words[operand + VALUE] as Value;
export const backValueAt = (outcome: Operand): Value => heap.words[outcome + BACK] as Value;
export const lengthOf = ({ start, end }: Span): number => (end - start) / OPERAND_SIZE;

/** The operands among some values, in their order. Zero is not a factor of any value walked for. */
export function listValues(tables: Tables, members: readonly Value[], kind: ChainKind): Span {
  const { values } = tables;
  const start = heap.allocate(OPERAND_SIZE * members.length);
  let end = start;
  for (let index = 0; index < members.length; index++) {
    const member = members[index];
    if (!tables.isRun(member, kind) || (kind === PRODUCT && values.isZero(member))) continue;
    heap.words[end + RESIDUE] = values.residueOf(member);
    heap.words[end + VALUE] = member;
    end += OPERAND_SIZE;
  }
  return { start, end };
}

/** One inversion serves all the operands: that of their product, from which they are then peeled off one by one. */
export function invertAll(field: Residues, { start, end }: Span): void {
  const { prime, overPrime } = field;
  let product = 1;
  for (let at = start; at < end; at += OPERAND_SIZE) {
    heap.words[at + INVERSE] = product;
    product = multiplyModulo(product, heap.words[at + RESIDUE], prime, overPrime);
  }
  let inverse = field.invert(product);
  for (let at = end - OPERAND_SIZE; at >= start; at -= OPERAND_SIZE) {
    heap.words[at + INVERSE] = multiplyModulo(inverse, heap.words[at + INVERSE], prime, overPrime);
    inverse = multiplyModulo(inverse, heap.words[at + RESIDUE], prime, overPrime);
  }
}

const addOutcome = (outcome: number, residue: number, front: number, back: number): number => {
  heap.words[outcome + RESIDUE] = residue;
  heap.words[outcome + VALUE] = heap.words[front + VALUE];
  heap.words[outcome + BACK] = heap.words[back + VALUE];
  return outcome + OPERAND_SIZE;
};

// These two put outcomes at the top of the heap, as operands of a chain of the kind given.

/** The values must be too small to be multiples of the prime, since a residue of zero is taken for a zero. */
export function pushSums({ prime }: Residues, fronts: Span, { start, end }: Span, kind: ChainKind): void {
  const least = kind === PRODUCT ? 1 : 0;
  let top = heap.allocate(2 * lengthOf(fronts) * (end - start));
  for (let front = fronts.start; front < fronts.end; front += OPERAND_SIZE) {
    const a = heap.words[front + RESIDUE];
    for (let back = start; back < end; back += OPERAND_SIZE) {
      const total = addModulo(a, heap.words[back + RESIDUE], prime);
      const difference = subtractModulo(a, heap.words[back + RESIDUE], prime);
      if (total >= least) top = addOutcome(top, total, front, back);
      if (difference >= least) top = addOutcome(top, difference, front, back);
    }
  }
  heap.top = top;
}

export function pushProducts(
  { prime, overPrime }: Residues,
  fronts: Span,
  { start, end }: Span,
  kind: ChainKind,
): void {
  let top = heap.allocate(3 * lengthOf(fronts) * (end - start));
  for (let front = fronts.start; front < fronts.end; front += OPERAND_SIZE) {
    const a = heap.words[front + RESIDUE];
    const overA = heap.words[front + INVERSE];
    for (let back = start; back < end; back += OPERAND_SIZE) {
      const b = heap.words[back + RESIDUE];
      top = addOutcome(top, multiplyModulo(b, a, prime, overPrime), front, back);
      if (kind === PRODUCT) continue;
      top = addOutcome(top, multiplyModulo(b, overA, prime, overPrime), front, back);
      top = addOutcome(top, multiplyModulo(heap.words[back + INVERSE], a, prime, overPrime), front, back);
    }
  }
  heap.top = top;
}
