import { canArrange, mostNeutrals, type Shape, shortened } from './arrangement.ts';
import {
  type Derivation,
  isLeftTheBack,
  leftOf,
  nextAfter,
  operandOf,
  rightOf,
  signOfAtom,
  stepOf,
} from './derivations.ts';
import { type ChainKind, DIVIDE, PRODUCT, SUBTRACT, SUM } from './forms.ts';
import { NONE } from './handles.ts';
import { partHeap as heap, pendingHeap as pending } from './memory.ts';
import {
  DERIVATIONS_END,
  derivationsEnd,
  ENTRIES,
  ENTRIES_END,
  firstDerivation,
  KEY_COUNTS,
  KEYS,
  keyCount,
  PART_SIZE,
  type Part,
  runsOf,
  type SignedPart,
  SUBSET,
  setHead,
  TERMS_END,
  termShape,
  termsOf,
  UNIT,
  UNWRITTEN,
  VALUE,
  withSign,
} from './parts.ts';
import { COUNTS, type Counter, countProducts, countSums, NEGATIVE, POSITIVE, SHAPE } from './signs.ts';
import { type Subset, sizeOf } from './subsets.ts';
import type { Tables } from './tables.ts';
import type { Value } from './values.ts';

const ENTRY_SIZE = 3;
/** As factors, 1 and −1 differ in shape, so each sign may need an entry of its own. */
const MAX_TERM_ENTRIES = 2;

/** The keys of the part being counted, for each sign: its sums, its products and its atoms. */
const keys = new Float64Array(6);
const ATOMS = 2;

const allocateEntries = (count: number): number => heap.allocate(2 * ENTRY_SIZE * count) >> 1;
const keysOfOperand = (operand: SignedPart): number => (operand === NONE ? 1 : keyCount(operand));

/** Makes a part from its derivations, with the counts that follow from them by the grammar of forms.ts. */
export class PartCounter implements Counter {
  private readonly tables: Tables;
  private readonly neutralsBySubset: (number[] | undefined)[];
  private longRuns = 0;
  private neutralsToCome: readonly number[] = [];
  private isZero = false;

  constructor(tables: Tables) {
    this.tables = tables;
    this.neutralsBySubset = new Array(tables.sets.length).fill(undefined);
  }

  /** Takes the derivations that were proposed from `first` on: the sums, then the products, then the atoms. */
  count(subset: Subset, value: Value, first: number): Part {
    const { values, identities } = this.tables;
    const part = heap.allocate(PART_SIZE + pending.top - first) as Part;
    for (let from = first, to: number = firstDerivation(part); from < pending.top; )
      heap.words[to++] = pending.words[from++];
    this.isZero = values.isZero(value);
    this.neutralsToCome = this.neutralsBySubset[subset] ??= this.mostNeutralsBeside(subset);
    heap.words[part + SUBSET] = subset;
    heap.words[part + VALUE] = value;
    heap.words[part + DERIVATIONS_END] = heap.top;
    heap.words[part + UNIT] = identities ? 2 : this.isZero ? 0 : values.isOne(value) ? 1 : 2;
    for (let index = 0; index < keys.length; index++) keys[index] = 0;

    let at = firstDerivation(part);
    for (let kind: ChainKind = SUM; kind <= PRODUCT; kind++) at = this.countChains(part, kind as ChainKind, at);
    for (; at < derivationsEnd(part); at = nextAfter(at))
      keys[2 * ATOMS + signOfAtom(at)] += keysOfOperand(operandOf(at, 0)) * keysOfOperand(operandOf(at, 1));
    for (let index = 0; index < keys.length; index += 2) this.settleSigns(keys, index);
    for (let sign = POSITIVE; sign <= NEGATIVE; sign++) {
      const total = keys[2 * SUM + sign] + keys[2 * PRODUCT + sign] + keys[2 * ATOMS + sign];
      heap.doubles[((part + KEY_COUNTS) >> 1) + sign] = total;
      if (total > 0) setHead(withSign(part, sign), KEYS, UNWRITTEN);
    }
    this.addTerms(part, SUM);
    if (this.tables.isFactor(value)) this.addTerms(part, PRODUCT);
    return part;
  }

  addRuns(kind: ChainKind, fullShape: Shape, positive: number, negative: number): void {
    if (positive + negative === 0) return;
    const shape = shortened(fullShape, this.neutralsToCome[kind]);
    const end = heap.top >> 1;
    let entry = this.longRuns;
    while (entry < end && heap.doubles[entry + SHAPE] !== shape) entry += ENTRY_SIZE;
    if (entry === end) allocateEntries(1);
    heap.doubles[entry + SHAPE] = shape;
    heap.doubles[entry + COUNTS + POSITIVE] += positive;
    heap.doubles[entry + COUNTS + NEGATIVE] += negative;
  }

  addKeys(kind: ChainKind, positive: number, negative: number): void {
    keys[2 * kind + POSITIVE] += positive;
    keys[2 * kind + NEGATIVE] += negative;
  }

  private mostNeutralsBeside(subset: Subset): number[] {
    const { tiles, operators, identities, sets } = this.tables;
    const spare = identities ? 0 : (sets.length - 1) ^ subset;
    return operators === 'all' ? [sizeOf(spare), sizeOf(spare)] : mostNeutrals(tiles, spare, sizeOf(spare));
  }

  /** Counts the derivations of one kind, and returns the next. A run is also a key, if it needs no identity. */
  private countChains(part: Part, kind: ChainKind, first: Derivation): Derivation {
    const longRuns = allocateEntries(MAX_TERM_ENTRIES) + ENTRY_SIZE * MAX_TERM_ENTRIES;
    this.longRuns = longRuns;
    let at = first;
    for (const end = derivationsEnd(part); at < end && stepOf(at) >> 1 === kind; at = nextAfter(at)) {
      if (kind === SUM) this.countSum(at);
      else this.countProduct(at);
    }
    const { words, doubles } = heap;
    const end = heap.top >> 1;
    words[part + ENTRIES + kind] = longRuns;
    words[part + TERMS_END + kind] = longRuns;
    words[part + ENTRIES_END + kind] = end;
    for (let entry = longRuns; entry < end; entry += ENTRY_SIZE) {
      this.settleSigns(doubles, entry + COUNTS);
      const isKey = canArrange(doubles[entry + SHAPE] | 0, 0);
      for (let sign = POSITIVE; sign <= NEGATIVE; sign++) {
        if (doubles[entry + COUNTS + sign] > 0) setHead(withSign(part, sign), runsOf(kind), UNWRITTEN);
        if (isKey) keys[2 * kind + sign] += doubles[entry + COUNTS + sign];
      }
    }
    return at;
  }

  private countSum(at: Derivation): void {
    const { words } = heap;
    const left = leftOf(at) + SUM;
    const right = rightOf(at) + SUM;
    const opposed = stepOf(at) === SUBTRACT;
    const isBack = isLeftTheBack(at);
    const termsEnd = words[(isBack ? left : right) + TERMS_END];
    for (let one = words[left + ENTRIES], end = words[left + ENTRIES_END]; one < end; one += ENTRY_SIZE) {
      for (let other = words[right + ENTRIES], stop = words[right + ENTRIES_END]; other < stop; other += ENTRY_SIZE)
        countSums(this, heap.doubles, one, heap.doubles, other, opposed, (isBack ? one : other) < termsEnd);
    }
  }

  private countProduct(at: Derivation): void {
    const { words } = heap;
    const left = leftOf(at) + PRODUCT;
    const right = rightOf(at) + PRODUCT;
    const divides = stepOf(at) === DIVIDE;
    const stop = words[right + (divides ? ENTRIES_END : TERMS_END)];
    for (let one = words[left + ENTRIES], end = words[left + ENTRIES_END]; one < end; one += ENTRY_SIZE) {
      for (let other = words[right + ENTRIES]; other < stop; other += ENTRY_SIZE)
        countProducts(this, heap.doubles, one, heap.doubles, other, divides);
    }
  }

  /** Zero is positive, and only `signed` steps may be negative. */
  private settleSigns(counts: Float64Array, at: number): void {
    if (this.isZero) counts[at + POSITIVE] += counts[at + NEGATIVE];
    if (this.isZero || this.tables.steps !== 'signed') counts[at + NEGATIVE] = 0;
  }

  /** A term is an atom, or a chain of the other kind. Its entries go before those of the longer runs. */
  private addTerms(part: Part, kind: ChainKind): void {
    const { words, doubles } = heap;
    let entry = words[part + TERMS_END + kind];
    let lastShape = 0;
    for (let sign = POSITIVE; sign <= NEGATIVE; sign++) {
      const count = keys[2 * (1 - kind) + sign] + keys[2 * ATOMS + sign];
      if (count === 0) continue;
      const shape = termShape(withSign(part, sign), kind);
      if (shape !== lastShape) entry -= ENTRY_SIZE;
      lastShape = shape;
      doubles[entry + SHAPE] = shape;
      doubles[entry + COUNTS + sign] = count;
      setHead(withSign(part, sign), termsOf(kind), UNWRITTEN);
      setHead(withSign(part, sign), runsOf(kind), UNWRITTEN);
    }
    words[part + ENTRIES + kind] = entry;
  }
}
