import { Binding, OPERATORS } from '../math/operators.ts';
import { needsBrackets, type Printed, print, printOperation } from '../math/print.ts';
import { Arrangement, canArrange, neutralsIn, type Shape } from './arrangement.ts';
import {
  ALL_FORMS,
  ATOM,
  CHAIN_OPERATORS,
  type ChainKind,
  directForm,
  type Form,
  type Forms,
  inverseForm,
  termForms,
} from './forms.ts';
import { type Address, NONE } from './handles.ts';
import { borrowWords, itemHeap as items, partHeap, textHeap } from './memory.ts';
import type { Derivation, Part, Parts } from './parts.ts';
import { UnluckyPrime } from './residues.ts';
import { lastPlace } from './subsets.ts';
import type { Tables } from './tables.ts';
import { decode, joined, literal, repeated, slice, type Text } from './texts.ts';
import { tileLeaves } from './tiles.ts';

// The printer's rules for the four chain operators, looked up once.
const BINDINGS = CHAIN_OPERATORS.map((operator) => OPERATORS[operator].binding);
const BRACKETED = CHAIN_OPERATORS.map((operator) =>
  [0, 1].map((position) =>
    Object.values(Binding).reduce(
      (bits, binding) => bits | (Number(needsBrackets(operator, position, binding)) << binding),
      0,
    ),
  ),
);

/** A key or a run with its text, as the address of a record. */
type Item = Address<'item'>;
/** Where a list of items starts and ends, as the address of a record. */
type Range = Address<'range'>;

/** The bindings that must be put in brackets where a key will stand, one bit each. */
type Brackets = number;
const NO_BRACKETS: Brackets = 0;
const hasBinding = (brackets: Brackets, binding: number): boolean => ((brackets >> binding) & 1) === 1;

// A list of a part's texts, as a range of items: its terms of each kind, its runs of each kind, or all its keys.
const TERMS = 0;
const RUNS = 2;
const KEYS = 4;
const LISTS = 5;

/** Some derivations of one form, up to but not including `end`. */
interface Batch {
  readonly part: Part;
  readonly form: Form;
  readonly first: Derivation;
  readonly end: Derivation;
}

// An item: a key, or a run written left to right.
const TEXT = 0;
/** Its binding, a bit for a run whose text has an identity, and its shape. */
const TRAITS = 1;
/** A run without its last term, or `NONE` for a single term. */
const REST = 2;
const LAST = 3;
/** A single term is its own last, and has this in that place. */
const RESIDUE = 3;
const ITEM_SIZE = 4;

const BINDING_BITS = 7;
const FLAWED = 8;
const SHAPE_SHIFT = 4;

/** About as many as make a batch of texts that stays in the processor's cache. */
const DERIVATIONS_IN_A_BATCH = 400;
const ALL = 2 ** 29;

const after = (item: Item): Item => (item + ITEM_SIZE) as Item;
const textOf = (item: Item): Text => items.words[item + TEXT] as Text;
const bindingOf = (item: Item): number => items.words[item + TRAITS] & BINDING_BITS;
const isFlawed = (run: Item): boolean => (items.words[run + TRAITS] & FLAWED) !== 0;
const shapeOf = (run: Item): Shape => items.words[run + TRAITS] >> SHAPE_SHIFT;
const restOf = (run: Item): Item => items.words[run + REST] as Item;
const lastOf = (run: Item): Item => (restOf(run) === NONE ? run : (items.words[run + LAST] as Item));
const startOf = (range: Range): Item => partHeap.words[range] as Item;
const endOf = (range: Range): Item => partHeap.words[range + 1] as Item;

const addKey = (text: Text, traits: number): Item => {
  const item = items.allocate(ITEM_SIZE) as Item;
  items.words[item + TEXT] = text;
  items.words[item + TRAITS] = traits;
  return item;
};

const addRun = (text: Text, rest: Item, last: Item, flawed: boolean): void => {
  const run = addKey(text, ((shapeOf(rest) + shapeOf(last)) << SHAPE_SHIFT) | (flawed ? FLAWED : 0));
  items.words[run + REST] = rest;
  items.words[run + LAST] = last;
};

/** Writes each key of a part once, in a form that is accepted, sharing the text of smaller parts. */
export class Writer {
  private readonly tables: Tables;
  private readonly parts: Parts;
  private readonly tiles: readonly Text[];
  private readonly arrangement: Arrangement;
  /** The address of each part's ranges, which lie among the parts. */
  private readonly listsByPart: Int32Array;
  private readonly pieces: Text[] = [];
  private readonly pieceBindings: number[] = [];

  /** The parts to be written must be derived already. */
  constructor(tables: Tables, parts: Parts) {
    this.tables = tables;
    this.parts = parts;
    this.tiles = tileLeaves(tables.tiles).map((leaf) => literal(print(leaf)));
    this.arrangement = new Arrangement(tables.values.field);
    this.listsByPart = borrowWords(parts.indexLimit);
  }

  /** The keys of these parts. */
  write(wanted: readonly Part[]): string[] {
    const { parts } = this;
    const strings = new Array<string>(wanted.reduce((keys, part) => keys + parts.keyCount(part, ALL_FORMS), 0));
    let written = 0;
    for (const batch of this.batchesOf(wanted, DERIVATIONS_IN_A_BATCH))
      written = this.writeBatch(batch, strings, written);
    return strings;
  }

  /** The same, each written only when it is asked for. */
  *writeLazily(wanted: readonly Part[]): Generator<string, undefined> {
    for (const batch of this.batchesOf(wanted, 1)) {
      const strings: string[] = [];
      this.writeBatch(batch, strings, 0);
      yield* strings;
    }
  }

  private *batchesOf(wanted: readonly Part[], size: number): Generator<Batch, undefined> {
    const { parts } = this;
    for (const part of wanted) {
      for (let form = 0; form <= ATOM; form++) {
        for (let first = parts.firstDerivation(part, form); first !== NONE; ) {
          const end = this.prepare(form, first, size);
          yield { part, form, first, end };
          first = end;
        }
      }
    }
  }

  /** Puts a batch's keys among the strings from an index on, and returns the next index. Nothing else is kept. */
  private writeBatch({ part, form, first, end }: Batch, strings: string[], index: number): number {
    const firstItem = items.top as Item;
    const firstText = textHeap.top;
    this.writeKeys(part, form, first, end, NO_BRACKETS);
    const next = this.spell(firstItem, items.top as Item, strings, index);
    items.truncate(firstItem);
    textHeap.top = firstText;
    return next;
  }

  private spell(start: Item, end: Item, strings: string[], index: number): number {
    if (start === end) return index;
    const first = textOf(start);
    const decoded = decode(first, textOf((end - ITEM_SIZE) as Item));
    let next = index;
    for (let item = start; item < end; item = after(item)) strings[next++] = slice(decoded, first, textOf(item));
    return next;
  }

  /** The address of the range of a list that is written already. */
  private listOf(part: Part, list: number): Range {
    return (this.listsByPart[this.parts.indexOf(part)] + 2 * list) as Range;
  }

  /** Writes a list the first time that it is needed, after all those that it is made from. */
  private need(part: Part, list: number): void {
    const lists = this.listsByPart[this.parts.indexOf(part)];
    if (lists === NONE || startOf((lists + 2 * list) as Range) === NONE) this.writeList(part, list);
  }

  private writeList(part: Part, list: number): void {
    this.listsByPart[this.parts.indexOf(part)] ||= partHeap.allocate(2 * LISTS);
    const range = this.listOf(part, list);
    const kind = (list & 1) as ChainKind;
    if (list === KEYS) this.listKeys(part, ALL_FORMS, range, NO_BRACKETS);
    else if (list < RUNS) this.listTerms(part, kind, range);
    else this.listRuns(part, kind, range);
  }

  private setRange(range: Range, start: number, end: number): void {
    partHeap.words[range] = start;
    partHeap.words[range + 1] = end;
  }

  private listKeys(part: Part, forms: Forms, range: Range, brackets: Brackets): void {
    const { parts } = this;
    for (let form = 0; form <= ATOM; form++) {
      const first = (forms >> form) & 1 ? parts.firstDerivation(part, form) : NONE;
      if (first !== NONE) this.prepare(form, first, ALL);
    }
    const start = items.top;
    for (let form = 0; form <= ATOM; form++) {
      const first = (forms >> form) & 1 ? parts.firstDerivation(part, form) : NONE;
      if (first !== NONE) this.writeKeys(part, form, first, NONE, brackets);
    }
    this.setRange(range, start, items.top);
  }

  /** A term is stored as it would lead a run: in brackets, if it needs them there. */
  private listTerms(part: Part, kind: ChainKind, range: Range): void {
    this.listKeys(part, termForms(kind), range, BRACKETED[directForm(kind)][0]);
    const { words } = items;
    const shape = this.parts.termShape(part, kind);
    const residue = this.tables.values.residueOf(this.parts.valueIn(part));
    for (let item = startOf(range), end = endOf(range); item < end; item = after(item)) {
      words[item + TRAITS] |= shape << SHAPE_SHIFT;
      words[item + RESIDUE] = residue;
    }
  }

  private listRuns(part: Part, kind: ChainKind, range: Range): void {
    const { parts } = this;
    const form = directForm(kind);
    const first = parts.firstDerivation(part, form);
    this.prepare(form, first, ALL);
    this.need(part, TERMS + kind);
    const terms = this.listOf(part, TERMS + kind);
    let start: number = startOf(terms);
    if (first === NONE) {
      this.setRange(range, start, endOf(terms));
      return;
    }
    // A list is one range, so terms that were written earlier are copied to its front.
    if (endOf(terms) !== items.top) {
      start = items.allocate(endOf(terms) - startOf(terms));
      for (let to = start, from: number = startOf(terms); to < items.top; ) items.words[to++] = items.words[from++];
    }
    for (let at = first; at !== NONE; at = parts.next(at)) this.writeDirect(kind, at, true, NO_BRACKETS);
    this.setRange(range, start, items.top);
  }

  /**
   * Writes the operands' lists for up to `count` derivations, so that their own texts can then be written as one range.
   * Returns the next derivation.
   */
  private prepare(form: Form, first: Derivation, count: number): Derivation {
    const { parts } = this;
    const kind = form >> 1;
    const leftList = form === ATOM ? KEYS : RUNS + kind;
    const rightList = form === ATOM ? KEYS : (form & 1 ? RUNS : TERMS) + kind;
    let at = first;
    for (let done = 0; done < count && at !== NONE; done++, at = parts.next(at)) {
      if (parts.left(at) !== NONE) this.need(parts.left(at), leftList);
      if (parts.right(at) !== NONE) this.need(parts.right(at), rightList);
    }
    return at;
  }

  private writeKeys(part: Part, form: Form, first: Derivation, end: Derivation, brackets: Brackets): void {
    const kind = (form >> 1) as ChainKind;
    for (let at = first; at !== end; at = this.parts.next(at)) {
      if (form === ATOM) this.writeAtoms(part, at, brackets);
      else if (form & 1) this.writeInverse(kind, at, brackets);
      else this.writeDirect(kind, at, false, brackets);
    }
  }

  private writeDirect(kind: ChainKind, derivation: Derivation, asRuns: boolean, brackets: Brackets): void {
    const { parts } = this;
    const form = directForm(kind);
    const front = parts.left(derivation);
    const back = parts.right(derivation);
    const isIdentity = neutralsIn(parts.termShape(front, kind) + parts.termShape(back, kind)) > 0;
    const inBrackets = hasBinding(brackets, BINDINGS[form]);
    const runs = this.listOf(front, RUNS + kind);
    const terms = this.listOf(back, TERMS + kind);
    const firstRun = startOf(runs);
    const runsEnd = endOf(runs);
    for (let term = startOf(terms), end = endOf(terms); term < end; term = after(term)) {
      const ending = this.rightOperand(form, textOf(term), bindingOf(term));
      for (let run = firstRun; run < runsEnd; run = after(run)) {
        const flawed = isIdentity || isFlawed(run);
        if (asRuns || !flawed) {
          const text = joined(textOf(run), form, ending, inBrackets);
          if (asRuns) addRun(text, run, term, flawed);
          else addKey(text, inBrackets ? Binding.atom : BINDINGS[form]);
        } else if (canArrange(shapeOf(run) + shapeOf(term), 0)) {
          this.addRearranged(kind, run, term, false, inBrackets);
        }
      }
    }
  }

  private writeInverse(kind: ChainKind, derivation: Derivation, brackets: Brackets): void {
    const form = inverseForm(kind);
    const inBrackets = hasBinding(brackets, BINDINGS[form]);
    const binding = inBrackets ? Binding.atom : BINDINGS[form];
    const directs = this.listOf(this.parts.left(derivation), RUNS + kind);
    const inverses = this.listOf(this.parts.right(derivation), RUNS + kind);
    const firstDirect = startOf(directs);
    const directsEnd = endOf(directs);
    for (let inverse = startOf(inverses), end = endOf(inverses); inverse < end; inverse = after(inverse)) {
      const shape = shapeOf(inverse);
      const ending = neutralsIn(shape) === 0 ? this.endingOf(form, inverse) : NONE;
      for (let direct = firstDirect; direct < directsEnd; direct = after(direct)) {
        if (ending !== NONE && !isFlawed(direct)) addKey(joined(textOf(direct), form, ending, inBrackets), binding);
        else if (canArrange(shapeOf(direct), shape)) this.addRearranged(kind, direct, inverse, true, inBrackets);
      }
    }
  }

  /** A run's terms with the inverse operator between them, to follow one more: `3 − 4` in `9 − 3 − 4`. */
  private endingOf(form: Form, run: Item): Text {
    const last = lastOf(run);
    const rest = restOf(run);
    const ending = this.rightOperand(form, textOf(last), bindingOf(last));
    return rest === NONE ? ending : joined(this.endingOf(form, rest), form, ending, false);
  }

  private rightOperand(form: Form, text: Text, binding: number): Text {
    return hasBinding(BRACKETED[form][1], binding) ? repeated(text, true) : text;
  }

  private writeAtoms(part: Part, derivation: Derivation, brackets: Brackets): void {
    const { parts } = this;
    const step = parts.atomStep(derivation);
    if (step === 'tile') {
      addKey(repeated(this.tiles[lastPlace(parts.subsetOf(part))], false), Binding.atom);
      return;
    }
    const right = parts.right(derivation);
    const seconds = right === NONE ? [[]] : this.printedKeys(right).map((second) => [second]);
    for (const first of this.printedKeys(parts.left(derivation))) {
      for (const second of seconds) {
        const { text, binding } = printOperation(step, [first, ...second]);
        if (hasBinding(brackets, binding)) addKey(literal(`(${text})`), Binding.atom);
        else addKey(literal(text), binding);
      }
    }
  }

  private printedKeys(part: Part): Printed[] {
    const range = this.listOf(part, KEYS);
    const start = startOf(range);
    const strings: string[] = [];
    this.spell(start, endOf(range), strings, 0);
    return strings.map((text, index) => ({ text, binding: bindingOf((start + index * ITEM_SIZE) as Item) }));
  }

  private addRearranged(
    kind: ChainKind,
    first: Item,
    second: Item,
    secondIsInverted: boolean,
    inBrackets: boolean,
  ): void {
    const { arrangement, pieces, pieceBindings } = this;
    arrangement.start(kind);
    this.addPieces(first, false);
    this.addPieces(second, secondIsInverted);
    if (!arrangement.find()) throw new UnluckyPrime();
    let left = 0;
    for (let step = 0; step < arrangement.terms - 1; step++) {
      left = arrangement.lefts[step];
      const right = arrangement.rights[step];
      const form = arrangement.inverted[left] === arrangement.inverted[right] ? directForm(kind) : inverseForm(kind);
      pieces[left] = joined(
        pieces[left],
        form,
        this.rightOperand(form, pieces[right], pieceBindings[right]),
        inBrackets && step === arrangement.terms - 2,
      );
      pieceBindings[left] = BINDINGS[form];
    }
    addKey(pieces[left], inBrackets ? Binding.atom : pieceBindings[left]);
  }

  private addPieces(run: Item, inverted: boolean): void {
    if (restOf(run) !== NONE) this.addPieces(restOf(run), inverted);
    const term = lastOf(run);
    this.pieces[this.arrangement.terms] = textOf(term);
    this.pieceBindings[this.arrangement.terms] = bindingOf(term);
    this.arrangement.addTerm(items.words[term + RESIDUE], inverted);
  }
}
