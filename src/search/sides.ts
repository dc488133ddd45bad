import { admit, type Filter, filterForEverything, newFilter } from './filter.ts';
import { type ChainKind, KINDS, PRODUCT, runForms } from './forms.ts';
import { filterHeap as heap } from './memory.ts';
import {
  INVERSE,
  invertAll,
  lengthOf,
  listValues,
  OPERAND_SIZE,
  pushProducts,
  pushSums,
  RESIDUE,
  type Span,
} from './operands.ts';
import { addModulo, multiplyModulo, type Residues, signless, subtractModulo } from './residues.ts';
import { backOf, frontOf, type Subset, sizeOf } from './subsets.ts';
import type { Tables } from './tables.ts';
import type { Value } from './values.ts';

/** A sketch of more tiles takes longer to make than it saves. */
const MAX_TILES_SKETCHED = 5;
const MAX_ROOMY_WORDS = 256;

/**
 * What a walk needs of a subset, as one side of a chain: its operands of that kind if it is walked, and otherwise a
 * filter that turns away most values that it cannot make. Past the tables that filter is a *sketch*, made from
 * residues alone, with no value worked out or kept.
 */
export class Sides {
  private readonly tables: Tables;
  private readonly mostSketched: number;
  private readonly filters: (Filter | undefined)[];
  private readonly operands: (Span | undefined)[];
  private readonly passesEverything = filterForEverything();

  constructor(tables: Tables, mostWalked = tables.depth) {
    this.tables = tables;
    // A factor of zero has no inverse, so a sketch would miss what it makes.
    this.mostSketched = tables.identities ? 0 : Math.min(mostWalked + 1, MAX_TILES_SKETCHED);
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

  /** The values of a subset that has a table, or the outcomes of one that has a tile more. */
  operandsOf(subset: Subset, kind: ChainKind): Span {
    const table = this.tables.sets[subset];
    this.operands[2 * subset + kind] ??= table
      ? this.operandsAmong(table.members, kind)
      : this.inverted(this.listOutcomes(subset, kind), kind);
    return this.operands[2 * subset + kind] as Span;
  }

  operandsAmong(members: readonly Value[], kind: ChainKind): Span {
    return this.inverted(listValues(this.tables, members, kind), kind);
  }

  private inverted(operands: Span, kind: ChainKind): Span {
    if (kind === PRODUCT) invertAll(this.tables.values.field, operands);
    return operands;
  }

  private listOutcomes(subset: Subset, kind: ChainKind): Span {
    // The sides are listed first, so that nothing comes between the outcomes.
    const sides = this.sidesOf(subset);
    const { field } = this.tables.values;
    const start = heap.top;
    for (const [sums, products] of sides) {
      pushSums(field, sums[0], sums[1], kind);
      pushProducts(field, products[0], products[1], kind);
    }
    return { start, end: heap.top };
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
    if (sizeOf(subset) > this.mostSketched) return this.passesEverything;
    const { field } = this.tables.values;
    const sides = this.sidesOf(subset);
    const pairs = sides.reduce((total, [[fronts, backs]]) => total + lengthOf(fronts) * lengthOf(backs), 0);
    // The largest sketches are probed least, so they get less room.
    const filter = newFilter(pairs * (sizeOf(subset) < MAX_TILES_SKETCHED ? 3 : 1));
    for (const [sums, products] of sides) {
      const few = lengthOf(sums[0]) < lengthOf(sums[1]) ? 0 : 1;
      sketchSums(filter, field, sums[few], sums[1 - few]);
      sketchProducts(filter, field, products[few], products[1 - few]);
    }
    return filter;
  }

  /** For each cut and kind, the operands of the front and of the back. */
  private sidesOf(subset: Subset): Span[][][] {
    return this.tables.subsets
      .cutsOf(subset)
      .map((cut) => KINDS.map((kind) => [this.operandsOf(frontOf(cut), kind), this.operandsOf(backOf(cut), kind)]));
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
