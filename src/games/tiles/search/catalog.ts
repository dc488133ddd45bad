import { integer } from '../../../math/rational.ts';
import { centerIndex } from '../board.ts';
import type { Board } from '../puzzle.ts';
import { allowance } from './budget.ts';
import { type DeriveOptions, Deriver } from './derive.ts';
import type { Part } from './part.ts';
import { type Residues, withResidues } from './residues.ts';
import { type Subset, subsetsOfSize } from './subsets.ts';
import { Tables } from './tables.ts';
import { Writer } from './writer.ts';

export interface Scope extends Omit<Board, 'target'>, DeriveOptions {
  readonly maxTiles: number;
  /** Roughly how many targets will be asked for. The more there are, the more tabulating pays. */
  readonly targetCount?: number;
}

/** What tabulating one pair of values costs, in steps of the backward search. */
const STEPS_PER_PAIR = 12;
/** The steps that one target of seven tiles saves when the tables go from four tiles to five, and then to six. */
const STEPS_SAVED_BY_DEPTH: Readonly<Record<number, number>> = { 5: 100_000, 6: 25_000 };
const MOST_VALUES_REMEMBERED = 300_000;

/** The solutions of one set of tiles, for any target. */
export class Catalog {
  private readonly scope: Scope;
  private readonly deriver: Deriver;
  /** The subsets of 1, 2, … tiles that hold the center. */
  private readonly subsets: Subset[][];

  private constructor(scope: Scope, field: Residues) {
    const { tiles, operators, maxTiles } = scope;
    const tables = new Tables(tiles, operators, field);
    while (shouldDeepen(tables, scope)) tables.deepen();
    const center = centerIndex(scope);
    this.scope = scope;
    this.deriver = new Deriver(tables, scope);
    this.subsets = Array.from({ length: maxTiles }, (_, index) =>
      subsetsOfSize(tiles.length, index + 1).filter((subset) => center < 0 || (subset >> center) & 1),
    );
  }

  /** `use` may be started over, so it must have no side effects. A search past its budget throws a `RefusalError`. */
  static open<Result>(scope: Scope, use: (catalog: Catalog) => Result): Result {
    return withResidues((field) => use(new Catalog(scope, field)));
  }

  /** How many solutions use 1, 2, … tiles. */
  count(target: number, maxTiles = this.scope.maxTiles): number[] {
    const { deriver } = this;
    if (deriver.valuesAsked > MOST_VALUES_REMEMBERED || deriver.derivationsHeld > allowance('derivations') / 4)
      deriver.forget();
    return Array.from({ length: maxTiles }, (_, index) =>
      this.partsOf(target, index + 1).reduce((total, { count }) => total + count, 0),
    );
  }

  total(target: number, maxTiles: number): number {
    return this.count(target, maxTiles).reduce((total, count) => total + count, 0);
  }

  /** The solutions that use so many tiles, written only as far as they are read. */
  *solutions(target: number, tileCount: number): Generator<string, undefined> {
    const writer = this.newWriter();
    for (const part of this.partsOf(target, tileCount)) {
      for (const batch of writer.batches(part)) for (const { text } of batch) yield text;
    }
  }

  /** Every solution, shortest first. */
  list(target: number): string[] {
    const writer = this.newWriter();
    const texts: string[] = [];
    for (let tileCount = 1; tileCount <= this.scope.maxTiles; tileCount++) {
      for (const part of this.partsOf(target, tileCount)) {
        for (const batch of writer.batches(part)) for (const { text } of batch) texts.push(text);
      }
    }
    return texts;
  }

  private partsOf(target: number, tileCount: number): Part[] {
    const value = integer(target);
    const residue = this.deriver.tables.values.field.of(value);
    return this.subsets[tileCount - 1]
      .map((subset) => this.deriver.find(subset, value, residue))
      .filter((part) => part !== null);
  }

  private newWriter(): Writer {
    return new Writer(this.scope.tiles, this.deriver.tables.values.field);
  }
}

function shouldDeepen(tables: Tables, { operators, maxTiles, targetCount = 1, sealedInTablesOnly }: Scope): boolean {
  const next = tables.depth + 1;
  // The smaller side of every cut is walked, so it needs a table. `mod` scans both sides.
  if (next <= Math.ceil(maxTiles / 2)) return true;
  if (next >= maxTiles || sealedInTablesOnly) return false;
  if (operators === 'all') return true;
  if (next <= 4) return targetCount > 1;
  const pairs = tables.pairsToDeepen();
  const saving = targetCount * (STEPS_SAVED_BY_DEPTH[next] ?? 0) * 30 ** (maxTiles - 7);
  return pairs <= allowance('pairs') / 2 && pairs * STEPS_PER_PAIR < saving;
}
