import { admit, type Filter, filterForEverything, newFilter } from './filter.ts';
import { type ChainKind, PRODUCT, runForms, SUM } from './forms.ts';
import { filterHeap as heap } from './memory.ts';
import { addModulo, multiplyModulo, type Residues, signless, subtractModulo } from './residues.ts';
import { backOf, frontOf, type Subset, sizeOf } from './subsets.ts';
import type { Tables } from './tables.ts';

/** Records that lie one after another in the heap. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

// An operand: a value of a table that can be one side of a chain. Only a factor has an inverse.
export const RESIDUE = 0;
export const INVERSE = 1;
export const VALUE = 2;
export const OPERAND_SIZE = 4;

/** A sketch of more tiles takes longer to make than it saves. */
const MAX_TILES_SKETCHED = 5;
const MAX_ROOMY_WORDS = 256;

/**
 * What a walk needs of a subset, as one side of a chain: its operands of that kind if it is walked, and otherwise a
 * filter that turns away most values that it cannot make. One tile past the tables that filter is a *sketch*, made
 * from residues alone, with no value worked out or kept.
 */
export class Sides {
  private readonly tables: Tables;
  private readonly filters: (Filter | undefined)[];
  private readonly operands: (Span | undefined)[];
  private readonly passesEverything = filterForEverything();

  constructor(tables: Tables) {
    this.tables = tables;
    this.filters = new Array(2 * tables.sets.length).fill(undefined);
    this.operands = new Array(2 * tables.sets.length).fill(undefined);
  }

  filterOf(subset: Subset, kind: ChainKind): Filter {
    const isTabled = !!this.tables.sets[subset];
    // One sketch serves both kinds.
    const index = 2 * subset + (isTabled ? kind : 0);
    this.filters[index] ??= isTabled ? this.filterTable(subset, kind) : this.sketch(subset);
    return this.filters[index];
  }

  /** The operands of a subset that has a table, in the table's order. Zero is not a factor of any value walked for. */
  operandsOf(subset: Subset, kind: ChainKind): Span {
    this.operands[2 * subset + kind] ??= this.listOperands(subset, kind);
    return this.operands[2 * subset + kind] as Span;
  }

  private listOperands(subset: Subset, kind: ChainKind): Span {
    const { tables } = this;
    const { values } = tables;
    const { members } = tables.sets[subset];
    const start = heap.allocate(OPERAND_SIZE * members.length);
    let end = start;
    for (let index = 0; index < members.length; index++) {
      const member = members[index];
      if (!tables.isRun(member, kind) || (kind === PRODUCT && values.isZero(member))) continue;
      heap.words[end + RESIDUE] = values.residueOf(member);
      heap.words[end + VALUE] = member;
      end += OPERAND_SIZE;
    }
    if (kind === PRODUCT) invertAll(values.field, start, end);
    return { start, end };
  }

  private filterTable(subset: Subset, kind: ChainKind): Filter {
    const { values, sets } = this.tables;
    const { members } = sets[subset];
    // Small tables are probed most, so they get more room, which lets fewer strangers through.
    const roomy = Math.min(4 * members.length, MAX_ROOMY_WORDS - 1);
    const filter = newFilter(Math.max(members.length, roomy));
    for (const member of members)
      if (values.formsOf(member) & runForms(kind))
        admit(filter.start, filter.mask, signless(values.residueOf(member), values.field.prime));
    return filter;
  }

  private sketch(subset: Subset): Filter {
    const { tables } = this;
    const { field } = tables.values;
    // A factor of zero has no inverse, so a sketch would miss what it makes.
    if (tables.identities || sizeOf(subset) > Math.min(tables.depth + 1, MAX_TILES_SKETCHED))
      return this.passesEverything;
    // The largest sketches are probed least, so they get less room.
    const filter = newFilter(tables.pairsIn(subset) * (sizeOf(subset) < MAX_TILES_SKETCHED ? 3 : 1));
    for (const cut of tables.subsets.cutsOf(subset)) {
      const isBackSmaller = sizeOf(backOf(cut)) < sizeOf(frontOf(cut));
      const small = isBackSmaller ? backOf(cut) : frontOf(cut);
      const large = isBackSmaller ? frontOf(cut) : backOf(cut);
      sketchSums(filter, field, this.operandsOf(small, SUM), this.operandsOf(large, SUM));
      sketchProducts(filter, field, this.operandsOf(small, PRODUCT), this.operandsOf(large, PRODUCT));
    }
    return filter;
  }
}

/** One inversion serves all the operands: that of their product, from which they are then peeled off one by one. */
function invertAll(field: Residues, start: number, end: number): void {
  const { words } = heap;
  let product = 1;
  for (let at = start; at < end; at += OPERAND_SIZE) {
    words[at + INVERSE] = product;
    product = field.multiply(product, words[at + RESIDUE]);
  }
  let inverse = field.invert(product);
  for (let at = end - OPERAND_SIZE; at >= start; at -= OPERAND_SIZE) {
    words[at + INVERSE] = field.multiply(inverse, words[at + INVERSE]);
    inverse = field.multiply(inverse, words[at + RESIDUE]);
  }
}

function sketchSums({ start: filter, mask }: Filter, { prime }: Residues, few: Span, { start, end }: Span): void {
  for (let one = few.start; one < few.end; one += OPERAND_SIZE) {
    const a = heap.words[one + RESIDUE];
    for (let at = start; at < end; at += OPERAND_SIZE) {
      const b = heap.words[at + RESIDUE];
      admit(filter, mask, signless(addModulo(a, b, prime), prime));
      admit(filter, mask, signless(subtractModulo(a, b, prime), prime));
    }
  }
}

function sketchProducts(
  { start: filter, mask }: Filter,
  { prime, overPrime }: Residues,
  few: Span,
  { start, end }: Span,
): void {
  for (let one = few.start; one < few.end; one += OPERAND_SIZE) {
    const a = heap.words[one + RESIDUE];
    const overA = heap.words[one + INVERSE];
    for (let at = start; at < end; at += OPERAND_SIZE) {
      const b = heap.words[at + RESIDUE];
      admit(filter, mask, signless(multiplyModulo(b, a, prime, overPrime), prime));
      admit(filter, mask, signless(multiplyModulo(b, overA, prime, overPrime), prime));
      admit(filter, mask, signless(multiplyModulo(heap.words[at + INVERSE], a, prime, overPrime), prime));
    }
  }
}
