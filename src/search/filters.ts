import { type ChainKind, PRODUCT, runForms, SUM } from './forms.ts';
import { Heap } from './heap.ts';
import type { Residues } from './residues.ts';
import { borrowWords } from './scratch.ts';
import { backOf, frontOf, type Subset, sizeOf } from './subsets.ts';
import type { Tables } from './tables.ts';
import { powerOfTwoAbove } from './value-set.ts';

/** Where a filter is in `Filters.words`: it has `mask + 1` words, and a residue sets two bits in one of them. */
export interface Filter {
  readonly start: number;
  readonly mask: number;
}

// An operand: a value of a table that can be one side of a chain. Only a factor has an inverse.
export const RESIDUE = 0;
export const INVERSE = 1;
export const VALUE = 2;
export const OPERAND_SIZE = 3;

/** A sketch of more tiles takes longer to make than it saves. */
const MAX_TILES_SKETCHED = 5;

const bitsOf = (residue: number): number => (1 << residue) | (1 << (residue >> 20));

export function passes(words: Int32Array, start: number, mask: number, residue: number): boolean {
  const word = words[start + ((residue >> 5) & mask)];
  return ((word >> residue) & (word >> (residue >> 20)) & 1) === 1;
}

/**
 * For each subset and kind of chain, a filter that turns away most values that the subset cannot make as a run. One
 * tile past the tables there is still a *sketch*: a filter made from residues alone, with no value worked out or kept.
 */
export class Filters {
  private readonly tables: Tables;
  private readonly heap = new Heap();
  private readonly filters: (Filter | undefined)[];
  private readonly operands: (Int32Array | undefined)[];
  private readonly passesEverything: Filter = { start: this.heap.allocate(2), mask: 0 };

  constructor(tables: Tables) {
    this.tables = tables;
    this.filters = new Array(2 * tables.sets.length).fill(undefined);
    this.operands = new Array(2 * tables.sets.length).fill(undefined);
    this.words[this.passesEverything.start] = -1;
  }

  get words(): Int32Array {
    return this.heap.words;
  }

  /** Making it may replace `words`. */
  filterOf(subset: Subset, kind: ChainKind): Filter {
    const { tables, filters } = this;
    if (!filters[2 * subset + kind]) {
      // A factor of zero has no inverse, so a sketch would miss what it makes.
      const isSketched = !tables.identities && sizeOf(subset) <= Math.min(tables.depth + 1, MAX_TILES_SKETCHED);
      if (tables.sets[subset]) this.filterTable(subset, kind);
      else if (isSketched) this.sketch(subset);
    }
    return filters[2 * subset + kind] ?? this.passesEverything;
  }

  /** The operands of a subset that has a table, in the table's order. Zero is not a factor of any value walked for. */
  operandsOf(subset: Subset, kind: ChainKind): Int32Array {
    this.operands[2 * subset + kind] ??= this.listOperands(subset, kind);
    return this.operands[2 * subset + kind] as Int32Array;
  }

  private listOperands(subset: Subset, kind: ChainKind): Int32Array {
    const { tables } = this;
    const { values } = tables;
    const { members } = tables.sets[subset];
    const operands = borrowWords(OPERAND_SIZE * members.length);
    let end = 0;
    for (let index = 0; index < members.length; index++) {
      const member = members[index];
      if (!tables.isRun(member, kind) || (kind === PRODUCT && values.isZero(member))) continue;
      operands[end + RESIDUE] = values.residueOf(member);
      operands[end + VALUE] = member;
      end += OPERAND_SIZE;
    }
    if (kind === PRODUCT) invertAll(values.field, operands, end);
    return operands.subarray(0, end);
  }

  private allocate(subset: Subset, kind: ChainKind, expectedSize: number): Filter {
    const size = powerOfTwoAbove(expectedSize + 1);
    const filter = { start: this.heap.allocate(size), mask: size - 1 };
    this.filters[2 * subset + kind] = filter;
    return filter;
  }

  private filterTable(subset: Subset, kind: ChainKind): void {
    const { values, sets } = this.tables;
    const { members } = sets[subset];
    const { start, mask } = this.allocate(subset, kind, members.length);
    const { words } = this;
    for (let index = 0; index < members.length; index++) {
      const residue = values.residueOf(members[index]);
      if (values.formsOf(members[index]) & runForms(kind)) words[start + ((residue >> 5) & mask)] |= bitsOf(residue);
    }
  }

  private sketch(subset: Subset): void {
    const { tables } = this;
    const { field } = tables.values;
    const expectedSize = tables.pairsIn(subset) * (sizeOf(subset) < MAX_TILES_SKETCHED ? 2 : 1);
    const sums = this.allocate(subset, SUM, expectedSize);
    const products = this.allocate(subset, PRODUCT, expectedSize);
    for (const cut of tables.subsets.cutsOf(subset)) {
      const isBackSmaller = sizeOf(backOf(cut)) < sizeOf(frontOf(cut));
      const small = isBackSmaller ? backOf(cut) : frontOf(cut);
      const large = isBackSmaller ? frontOf(cut) : backOf(cut);
      sketchSums(this.words, sums, products, field, this.operandsOf(small, SUM), this.operandsOf(large, SUM));
      sketchProducts(
        this.words,
        sums,
        products,
        field,
        this.operandsOf(small, PRODUCT),
        this.operandsOf(large, PRODUCT),
      );
    }
  }
}

/** One inversion serves them all: that of their product, from which they are then peeled off one by one. */
function invertAll(field: Residues, operands: Int32Array, end: number): void {
  let product = 1;
  for (let at = 0; at < end; at += OPERAND_SIZE) {
    operands[at + INVERSE] = product;
    product = field.multiply(product, operands[at + RESIDUE]);
  }
  let inverse = field.invert(product);
  for (let at = end - OPERAND_SIZE; at >= 0; at -= OPERAND_SIZE) {
    operands[at + INVERSE] = field.multiply(inverse, operands[at + INVERSE]);
    inverse = field.multiply(inverse, operands[at + RESIDUE]);
  }
}

// A sum or a product is a run of either kind, a difference only a factor, and a quotient only a term of a sum.

function sketchSums(
  words: Int32Array,
  sums: Filter,
  products: Filter,
  field: Residues,
  few: Int32Array,
  many: Int32Array,
): void {
  const { start: sumsStart, mask } = sums;
  const { start: productsStart } = products;
  for (let one = 0; one < few.length; one += OPERAND_SIZE) {
    const a = few[one + RESIDUE];
    for (let at = 0; at < many.length; at += OPERAND_SIZE) {
      const b = many[at + RESIDUE];
      const sum = field.add(a, b);
      const difference = field.subtract(a, b);
      const opposite = field.subtract(b, a);
      words[sumsStart + ((sum >> 5) & mask)] |= bitsOf(sum);
      words[productsStart + ((sum >> 5) & mask)] |= bitsOf(sum);
      words[productsStart + ((difference >> 5) & mask)] |= bitsOf(difference);
      words[productsStart + ((opposite >> 5) & mask)] |= bitsOf(opposite);
    }
  }
}

function sketchProducts(
  words: Int32Array,
  sums: Filter,
  products: Filter,
  field: Residues,
  few: Int32Array,
  many: Int32Array,
): void {
  const { start: sumsStart, mask } = sums;
  const { start: productsStart } = products;
  for (let one = 0; one < few.length; one += OPERAND_SIZE) {
    const a = few[one + RESIDUE];
    const overA = few[one + INVERSE];
    for (let at = 0; at < many.length; at += OPERAND_SIZE) {
      const product = field.multiply(many[at + RESIDUE], a);
      const quotient = field.multiply(many[at + RESIDUE], overA);
      const reciprocal = field.multiply(many[at + INVERSE], a);
      words[productsStart + ((product >> 5) & mask)] |= bitsOf(product);
      words[sumsStart + ((product >> 5) & mask)] |= bitsOf(product);
      words[sumsStart + ((quotient >> 5) & mask)] |= bitsOf(quotient);
      words[sumsStart + ((reciprocal >> 5) & mask)] |= bitsOf(reciprocal);
    }
  }
}
