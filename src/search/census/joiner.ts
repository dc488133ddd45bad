import { canArrange, type Shape, shapeOfTerm, shortened } from '../arrangement.ts';
import type { Filter } from '../filter.ts';
import { type ChainKind, PRODUCT, SUM } from '../forms.ts';
import { borrowDoubles, valueHeap as heap } from '../memory.ts';
import { type Counter, countProducts, countSums } from '../signs.ts';
import { BOTTOM, ENTRY_SIZE, LABEL, NEGATIVES, POSITIVES, Tally, TOP } from './tally.ts';
import { isWanted } from './wanted.ts';

/** The runs of one kind that a subset makes, as entries labelled by shape. Those of one term come first. */
export interface Runs {
  readonly entries: Float64Array;
  readonly termsEnd: number;
}

/** In the tally, a run is labelled by its kind and shape. A key has no shape, and a tile no kind either. */
const labelOf = (kind: ChainKind, shape: Shape = 0): number => 2 * shape + kind;
const TILE = -1;
const isKey = (label: number): boolean => label <= PRODUCT;

/** The terms of a chain are the keys of any other kind. */
const isTerm = (at: number, kind: ChainKind): boolean =>
  isKey(heap.doubles[at + LABEL]) && heap.doubles[at + LABEL] !== kind;

const isLongRun = (at: number, kind: ChainKind): boolean =>
  !isKey(heap.doubles[at + LABEL]) && (heap.doubles[at + LABEL] & 1) === kind;

/** Counts what one subset makes, by the grammar of forms.ts, from the runs on the two sides of each of its cuts. */
export class Joiner implements Counter {
  private readonly tally = new Tally();
  private wanted: Filter = { start: 0, mask: 0 };
  private neutralsToCome: readonly number[] = [];
  private fronts: Float64Array = new Float64Array(0);
  private backs: Float64Array = this.fronts;
  private backTermsEnd = 0;
  /** The magnitude that is being counted. */
  private readonly made = new Float64Array(ENTRY_SIZE);

  /** `neutralsToCome` is, for each kind, the most neutral terms that the tiles outside the subset could add. */
  start(wanted: Filter, neutralsToCome: readonly number[]): void {
    this.tally.clear();
    this.wanted = wanted;
    this.neutralsToCome = neutralsToCome;
  }

  addTile(face: number): void {
    this.tally.add(face, 1, TILE, 1, 0);
  }

  join(kind: ChainKind, front: Runs, back: Runs): void {
    this.fronts = front.entries;
    this.backs = back.entries;
    this.backTermsEnd = back.termsEnd;
    // The longer side goes in the inner loop.
    const isBack = back.entries.length <= front.entries.length;
    const [few, many] = isBack ? [back.entries, front.entries] : [front.entries, back.entries];
    for (let one = 0; one < few.length; one += ENTRY_SIZE) {
      if (kind === SUM) this.scanSums(few, one, many, isBack);
      else this.scanProducts(few, one, many, isBack);
    }
  }

  /** Call it after the last cut. A run is also a key, if its terms can be chained with no identity. */
  finish(): void {
    const { tally } = this;
    for (let at = tally.start, { end } = tally; at < end; at += ENTRY_SIZE) {
      const entries = heap.doubles;
      const label = entries[at + LABEL] | 0;
      if (isKey(label) || !canArrange(label >> 1, 0)) continue;
      tally.add(entries[at + TOP], entries[at + BOTTOM], label & 1, entries[at + POSITIVES], entries[at + NEGATIVES]);
    }
  }

  /** Adds the keys of each target, so many times over, to counts that begin at `from`. */
  countTargets(from: number, counts: Float64Array, times: number): void {
    const { start, end } = this.tally;
    const entries = heap.doubles;
    for (let at = start; at < end; at += ENTRY_SIZE) {
      const whole = Math.floor(entries[at + TOP] / entries[at + BOTTOM]);
      if (!isKey(entries[at + LABEL]) || whole * entries[at + BOTTOM] !== entries[at + TOP]) continue;
      if (whole >= from && whole - from < counts.length) counts[whole - from] += times * entries[at + POSITIVES];
      if (-whole >= from && -whole - from < counts.length) counts[-whole - from] += times * entries[at + NEGATIVES];
    }
  }

  runs(kind: ChainKind): Runs {
    const { start, end } = this.tally;
    let size = ENTRY_SIZE;
    for (let at = start; at < end; at += ENTRY_SIZE) if (isTerm(at, kind) || isLongRun(at, kind)) size += ENTRY_SIZE;
    const entries = borrowDoubles(size);
    const termsEnd = copyTerms(start, end, kind, entries);
    let to = termsEnd;
    for (let at = start; at < end; at += ENTRY_SIZE) {
      if (isLongRun(at, kind)) to = copy(at, entries, to, heap.doubles[at + LABEL] >> 1);
    }
    return { entries: entries.subarray(0, to), termsEnd };
  }

  addRuns(kind: ChainKind, shape: Shape, positive: number, negative: number): void {
    const label = labelOf(kind, shortened(shape, this.neutralsToCome[kind]));
    this.tally.add(this.made[TOP], this.made[BOTTOM], label, positive, negative);
  }

  addKeys(kind: ChainKind, positive: number, negative: number): void {
    this.tally.add(this.made[TOP], this.made[BOTTOM], labelOf(kind), positive, negative);
  }

  private scanSums(few: Float64Array, one: number, many: Float64Array, isBack: boolean): void {
    const { start, mask } = this.wanted;
    const top = few[one + TOP];
    const bottom = few[one + BOTTOM];
    for (let at = 0; at < many.length; at += ENTRY_SIZE) {
      const x = many[at + TOP] * bottom;
      const y = many[at + BOTTOM] * top;
      const common = many[at + BOTTOM] * bottom;
      if (isWanted(start, mask, (x + y) / common)) this.addSum(isBack ? at : one, isBack ? one : at, false);
      if (isWanted(start, mask, Math.abs(x - y) / common)) this.addSum(isBack ? at : one, isBack ? one : at, true);
    }
  }

  private scanProducts(few: Float64Array, one: number, many: Float64Array, isBack: boolean): void {
    const { start, mask } = this.wanted;
    const top = few[one + TOP];
    const bottom = few[one + BOTTOM];
    for (let at = 0; at < many.length; at += ENTRY_SIZE) {
      const back = isBack ? one : at;
      const x = many[at + TOP] * bottom;
      const y = many[at + BOTTOM] * top;
      if (back < this.backTermsEnd && isWanted(start, mask, (many[at + TOP] * top) / (many[at + BOTTOM] * bottom))) {
        this.addProduct(many, at, few, one, false);
      }
      if (isWanted(start, mask, x / y)) this.addProduct(many, at, few, one, true);
      if (isWanted(start, mask, y / x)) this.addProduct(few, one, many, at, true);
    }
  }

  private addSum(front: number, back: number, opposed: boolean): void {
    const { fronts, backs, made } = this;
    const x = fronts[front + TOP] * backs[back + BOTTOM];
    const y = backs[back + TOP] * fronts[front + BOTTOM];
    made[TOP] = opposed ? Math.abs(x - y) : x + y;
    made[BOTTOM] = fronts[front + BOTTOM] * backs[back + BOTTOM];
    const joinable = back < this.backTermsEnd;
    if (x < y) countSums(this, backs, back + LABEL, fronts, front + LABEL, opposed, joinable);
    else countSums(this, fronts, front + LABEL, backs, back + LABEL, opposed, joinable);
  }

  private addProduct(lefts: Float64Array, left: number, rights: Float64Array, right: number, divides: boolean): void {
    this.made[TOP] = lefts[left + TOP] * rights[right + (divides ? BOTTOM : TOP)];
    this.made[BOTTOM] = lefts[left + BOTTOM] * rights[right + (divides ? TOP : BOTTOM)];
    countProducts(this, lefts, left + LABEL, rights, right + LABEL, divides);
  }
}

/** Copies the terms among a tally's entries, and returns where they end. Zero is no factor. */
function copyTerms(start: number, end: number, kind: ChainKind, entries: Float64Array): number {
  const ordinary = shapeOfTerm(kind, Number.NaN);
  let to = 0;
  for (let at = start; at < end; at += ENTRY_SIZE) {
    if (!isTerm(at, kind)) continue;
    if (heap.doubles[at + TOP] === 0) {
      if (kind === SUM) to = copy(at, entries, to, shapeOfTerm(SUM, 0));
    } else if (kind === PRODUCT && heap.doubles[at + TOP] === heap.doubles[at + BOTTOM]) {
      // As factors, 1 and −1 differ in shape, so each sign gets an entry of its own.
      to = copy(at, entries, to, shapeOfTerm(PRODUCT, 1));
      entries[to - ENTRY_SIZE + NEGATIVES] = 0;
      to = copy(at, entries, to, shapeOfTerm(PRODUCT, -1));
      entries[to - ENTRY_SIZE + POSITIVES] = 0;
    } else to = copy(at, entries, to, ordinary);
  }
  return to;
}

const copy = (at: number, entries: Float64Array, to: number, shape: Shape): number => {
  entries[to + TOP] = heap.doubles[at + TOP];
  entries[to + BOTTOM] = heap.doubles[at + BOTTOM];
  entries[to + LABEL] = shape;
  entries[to + POSITIVES] = heap.doubles[at + POSITIVES];
  entries[to + NEGATIVES] = heap.doubles[at + NEGATIVES];
  return to + ENTRY_SIZE;
};
