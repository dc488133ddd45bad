import { sum } from '../core/lists.ts';
import type { Expression } from '../math/expression.ts';
import { integer } from '../math/rational.ts';
import { Deriver } from './derive.ts';
import { IdeaLister } from './idea-lister.ts';
import { withMemory } from './memory.ts';
import { has, KEYS, keyCount, type SignedPart, withSign } from './parts.ts';
import { type Residues, withResidues } from './residues.ts';
import { NEGATIVE, POSITIVE } from './signs.ts';
import type { Space } from './space.ts';
import type { Subset } from './subsets.ts';
import { Tables } from './tables.ts';
import { Writer } from './writer.ts';

export interface Scope extends Space {
  /** The face of a tile that every solution must use. */
  readonly center?: number | null;
  readonly maxTiles: number;
  /** Roughly how many targets will be asked for. The more there are, the more tabulating pays. */
  readonly targetCount?: number;
  /** `mod ^ √ !` only inside parts that have a table. That misses solutions, so it is for finding an example. */
  readonly atomsInTablesOnly?: boolean;
}

/** From about this many targets on, tables of five tiles save more time than they take. By the most tiles allowed. */
const TARGETS_WORTH_FIVE: Readonly<Record<number, number>> = { 7: 30, 8: 2 };
/** What is learned about one target helps with the next, as long as there is room for it. */
const MAX_WORDS_REMEMBERED = 2 ** 24;

/** The solutions of one set of tiles, for any target. */
export class Search {
  private readonly scope: Scope;
  private readonly deriver: Deriver;
  /** The subsets of 1, 2, … tiles that hold the center. */
  private readonly subsets: Subset[][];
  private lastTarget: number | undefined;

  private constructor(scope: Scope, field: Residues) {
    const { tiles, maxTiles } = scope;
    const tables = new Tables(scope, field);
    while (shouldDeepen(tables, scope)) tables.deepen();
    const center = scope.center == null ? -1 : tiles.indexOf(scope.center);
    this.scope = scope;
    this.deriver = new Deriver(tables, Math.max(tables.depth, maxTiles >> 1), scope.atomsInTablesOnly);
    this.subsets = Array.from({ length: maxTiles }, (_, index) =>
      tables.subsets.ofSize(index + 1).filter((subset) => center < 0 || (subset >> center) & 1),
    );
  }

  /** The search is valid only inside `use`, which may be started over. Past its budget it throws a `RefusalError`. */
  static open<Result>(scope: Scope, use: (search: Search) => Result): Result {
    return withResidues((field) => withMemory(() => use(new Search(scope, field))));
  }

  /** How many solutions use 1, 2, … tiles. */
  count(target: number, maxTiles = this.scope.maxTiles): number[] {
    return this.partsOf(target, 1, maxTiles).map((ofSize) => sum(ofSize.map(keyCount)));
  }

  total(target: number, maxTiles: number): number {
    return sum(this.count(target, maxTiles));
  }

  /** The solutions that use so many tiles, written only as far as they are read. */
  *solutions(target: number, tileCount: number): Generator<string, undefined> {
    const wanted = this.partsOf(target, tileCount, tileCount).flat();
    yield* Writer.writeLazily(this.deriver.tables, wanted);
  }

  /** Every solution, shortest first. With `asLines` each string holds many, a line each, which is quicker to print. */
  list(target: number, asLines = false): string[] {
    const wanted = this.partsOf(target, 1, this.scope.maxTiles).flat();
    return wanted.length === 0 ? [] : Writer.write(this.deriver.tables, wanted, asLines);
  }

  /** Whether some solution uses exactly so many tiles. */
  canMake(target: number, tileCount: number): boolean {
    return this.partsOf(target, tileCount, tileCount)[0].length > 0;
  }

  /** The plainest form of each idea with at least so many tiles, shortest first. Steps must not be `signed`. */
  ideas(target: number, fewestTiles: number): Expression[] {
    const wanted = this.partsOf(Math.abs(target), fewestTiles, this.scope.maxTiles).flat();
    return new IdeaLister(this.deriver.tables).list(wanted, target < 0);
  }

  /** The target's parts, by number of tiles. */
  private partsOf(target: number, fewestTiles: number, mostTiles: number): SignedPart[][] {
    const { deriver } = this;
    if (target !== this.lastTarget && deriver.parts.size > MAX_WORDS_REMEMBERED) deriver.forget();
    this.lastTarget = target;
    deriver.renewSteps();
    const value = integer(Math.abs(target));
    const sign = target < 0 ? NEGATIVE : POSITIVE;
    const residue = deriver.tables.values.field.of(value);
    return this.subsets
      .slice(fewestTiles - 1, mostTiles)
      .map((subsets) =>
        subsets.map((subset) => withSign(deriver.find(subset, value, residue), sign)).filter((part) => has(part, KEYS)),
      );
  }
}

function shouldDeepen(tables: Tables, { operators, maxTiles, targetCount = 1, atomsInTablesOnly }: Scope): boolean {
  const next = tables.depth + 1;
  // The smaller side of every cut is walked, so it needs a table or outcomes. `mod` scans both sides.
  if (next <= Math.max(1, maxTiles / 2) && !outcomesWillDo(tables, next)) return true;
  // A sketch does for the larger side, but knows only `+ − × ÷` with no identity.
  if (next <= Math.ceil(maxTiles / 2) && (operators === 'all' || tables.identities)) return true;
  if (next >= maxTiles) return false;
  if (atomsInTablesOnly) return next <= 3 && targetCount > 1;
  if (operators === 'all') return true;
  if (next <= 4) return targetCount > 1;
  return next === 5 && targetCount >= (TARGETS_WORTH_FIVE[maxTiles] ?? Number.POSITIVE_INFINITY);
}

/** Only tables of four are dear enough to do without. No value of theirs may be a multiple of the prime. */
function outcomesWillDo({ steps, subsets, heightLimits, values }: Tables, size: number): boolean {
  if (size < 4 || steps !== 'signed') return false;
  return subsets.ofSize(size).every((subset) => heightLimits[subset] < values.field.prime);
}
