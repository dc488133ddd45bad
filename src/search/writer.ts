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
import { Heap } from './heap.ts';
import type { Derivation, Part, Parts } from './parts.ts';
import { UnluckyPrime } from './residues.ts';
import { borrowWords } from './scratch.ts';
import { lastPlace } from './subsets.ts';
import type { Tables } from './tables.ts';
import { type Text, Texts } from './texts.ts';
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

// A list of a part's texts, as a range of items: its terms of each kind, its runs of each kind, or all its keys.
const TERMS = 0;
const RUNS = 2;
const KEYS = 4;
const LISTS = 5;

// An item: a key, or a run written left to right. A term is a run with no `REST`, whose `LAST` is itself.
const BINDING = 0;
const SHAPE = 1;
const REST = 2;
const LAST = 3;
const RESIDUE = 4;
/** Set on a run whose text has an identity. */
const FLAWED = 5;
const TEXT = 6;
const ITEM_SIZE = 8;

const after = (item: Item): Item => (item + ITEM_SIZE) as Item;

/** Writes each key of a part once, in a form that is accepted, sharing the text of smaller parts. */
export class Writer {
  private readonly tables: Tables;
  private readonly parts: Parts;
  private readonly texts = new Texts();
  private readonly tiles: readonly Text[];
  private readonly arrangement: Arrangement;
  private readonly items = new Heap();
  /** The address in `lists` of each part's ranges. */
  private readonly listsByPart: Int32Array;
  private readonly lists = new Heap();
  private readonly pieces: Text[] = [];
  private readonly pieceBindings: number[] = [];

  /** The parts to be written must be derived already. */
  constructor(tables: Tables, parts: Parts) {
    this.tables = tables;
    this.parts = parts;
    this.tiles = tileLeaves(tables.tiles).map((leaf) => this.texts.literal(print(leaf)));
    this.arrangement = new Arrangement(tables.values.field);
    this.listsByPart = borrowWords(parts.indexLimit);
  }

  /** The keys of these parts, in batches of at least `batchSize`, each written only when it is asked for. */
  *write(wanted: readonly Part[], batchSize: number): Generator<string[], undefined> {
    const { parts, items } = this;
    const batch: Text[] = [];
    for (const part of wanted) {
      for (let form = 0; form <= ATOM; form++) {
        for (let at = parts.firstDerivation(part, form); at !== NONE; at = parts.next(at)) {
          this.prepare(form, at);
          const start = items.top as Item;
          this.writeKeys(part, form, at);
          for (let item = start; item < items.top; item = after(item)) batch.push(this.textOf(item));
          items.truncate(start);
          if (batch.length >= batchSize) yield this.texts.toStrings(batch.splice(0));
        }
      }
    }
    yield this.texts.toStrings(batch);
  }

  /** The address of a list's range. The list is written the first time, after all those that it is made from. */
  private listOf(part: Part, list: number): Range {
    const index = this.parts.indexOf(part);
    if (this.listsByPart[index] === NONE) this.listsByPart[index] = this.lists.allocate(2 * LISTS);
    const range = (this.listsByPart[index] + 2 * list) as Range;
    if (this.lists.words[range] === 0) {
      const kind = (list & 1) as ChainKind;
      if (list === KEYS) this.listKeys(part, ALL_FORMS, range);
      else if (list < RUNS) this.listTerms(part, kind, range);
      else this.listRuns(part, kind, range);
    }
    return range;
  }

  private startOf(range: Range): Item {
    return this.lists.words[range] as Item;
  }

  private endOf(range: Range): Item {
    return this.lists.words[range + 1] as Item;
  }

  private setRange(range: Range, start: number, end: number): void {
    this.lists.words[range] = start;
    this.lists.words[range + 1] = end;
  }

  private listKeys(part: Part, forms: Forms, range: Range): void {
    const { parts } = this;
    for (let form = 0; form <= ATOM; form++) {
      if (((forms >> form) & 1) === 0) continue;
      for (let at = parts.firstDerivation(part, form); at !== NONE; at = parts.next(at)) this.prepare(form, at);
    }
    const start = this.items.top;
    for (let form = 0; form <= ATOM; form++) {
      if (((forms >> form) & 1) === 0) continue;
      for (let at = parts.firstDerivation(part, form); at !== NONE; at = parts.next(at)) this.writeKeys(part, form, at);
    }
    this.setRange(range, start, this.items.top);
  }

  /** A term is stored as it would lead a run: in brackets, if it needs them there. */
  private listTerms(part: Part, kind: ChainKind, range: Range): void {
    this.listKeys(part, termForms(kind), range);
    const { words } = this.items;
    const shape = this.parts.termShape(part, kind);
    const residue = this.tables.values.residueOf(this.parts.valueIn(part));
    for (let item = this.startOf(range); item < this.endOf(range); item = after(item)) {
      if ((BRACKETED[directForm(kind)][0] >> words[item + BINDING]) & 1) {
        words[item + TEXT] = this.texts.bracketed(this.textOf(item));
        words[item + BINDING] = Binding.atom;
      }
      words[item + SHAPE] = shape;
      words[item + LAST] = item;
      words[item + RESIDUE] = residue;
    }
  }

  private listRuns(part: Part, kind: ChainKind, range: Range): void {
    const { parts } = this;
    const form = directForm(kind);
    const first = parts.firstDerivation(part, form);
    for (let at = first; at !== NONE; at = parts.next(at)) this.prepare(form, at);
    const terms = this.listOf(part, TERMS + kind);
    let start: number = this.startOf(terms);
    if (first === NONE) {
      this.setRange(range, start, this.endOf(terms));
      return;
    }
    // A list is one range, so terms that were written earlier are copied to its front.
    if (this.endOf(terms) !== this.items.top) {
      start = this.items.top;
      for (let term = this.startOf(terms); term < this.endOf(terms); term = after(term))
        this.addRun(this.textOf(term), NONE, term, false);
    }
    for (let at = first; at !== NONE; at = parts.next(at)) this.writeDirect(kind, at, true);
    this.setRange(range, start, this.items.top);
  }

  /** Writes the operands' lists, so that the derivation's own texts can then be written as one range. */
  private prepare(form: Form, derivation: Derivation): void {
    const left = this.parts.left(derivation);
    const right = this.parts.right(derivation);
    const kind = form >> 1;
    if (left !== NONE) this.listOf(left, form === ATOM ? KEYS : RUNS + kind);
    if (right !== NONE) this.listOf(right, form === ATOM ? KEYS : (form & 1 ? RUNS : TERMS) + kind);
  }

  private writeKeys(part: Part, form: Form, derivation: Derivation): void {
    if (form === ATOM) this.writeAtoms(part, derivation);
    else if (form & 1) this.writeInverse((form >> 1) as ChainKind, derivation);
    else this.writeDirect((form >> 1) as ChainKind, derivation, false);
  }

  private writeDirect(kind: ChainKind, derivation: Derivation, asRuns: boolean): void {
    const { parts, texts } = this;
    const form = directForm(kind);
    const front = parts.left(derivation);
    const back = parts.right(derivation);
    const isIdentity = neutralsIn(parts.termShape(front, kind) + parts.termShape(back, kind)) > 0;
    const runs = this.listOf(front, RUNS + kind);
    const terms = this.listOf(back, TERMS + kind);
    for (let term = this.startOf(terms); term < this.endOf(terms); term = after(term)) {
      const ending = this.rightOperand(form, this.textOf(term), this.read(term, BINDING));
      for (let run = this.startOf(runs); run < this.endOf(runs); run = after(run)) {
        const flawed = isIdentity || this.read(run, FLAWED) === 1;
        const text = texts.joined(this.textOf(run), form, ending);
        if (asRuns) this.addRun(text, run, term, flawed);
        else if (!flawed) this.addKey(text, BINDINGS[form]);
        else if (canArrange(this.shapeOf(run) + this.shapeOf(term), 0)) this.addRearranged(kind, run, term, false);
      }
    }
  }

  private writeInverse(kind: ChainKind, derivation: Derivation): void {
    const form = inverseForm(kind);
    const directs = this.listOf(this.parts.left(derivation), RUNS + kind);
    const inverses = this.listOf(this.parts.right(derivation), RUNS + kind);
    for (let inverse = this.startOf(inverses); inverse < this.endOf(inverses); inverse = after(inverse)) {
      const shape = this.shapeOf(inverse);
      const ending = neutralsIn(shape) === 0 ? this.endingOf(form, inverse) : NONE;
      for (let direct = this.startOf(directs); direct < this.endOf(directs); direct = after(direct)) {
        if (ending !== NONE && this.read(direct, FLAWED) === 0)
          this.addKey(this.texts.joined(this.textOf(direct), form, ending), BINDINGS[form]);
        else if (canArrange(this.shapeOf(direct), shape)) this.addRearranged(kind, direct, inverse, true);
      }
    }
  }

  /** A run's terms with the inverse operator between them, to follow one more: `3 − 4` in `9 − 3 − 4`. */
  private endingOf(form: Form, run: Item): Text {
    const last = this.lastOf(run);
    const rest = this.restOf(run);
    const ending = this.rightOperand(form, this.textOf(last), this.read(last, BINDING));
    return rest === NONE ? ending : this.texts.joined(this.endingOf(form, rest), form, ending);
  }

  private rightOperand(form: Form, text: Text, binding: number): Text {
    return (BRACKETED[form][1] >> binding) & 1 ? this.texts.bracketed(text) : text;
  }

  private writeAtoms(part: Part, derivation: Derivation): void {
    const { parts } = this;
    const step = parts.atomStep(derivation);
    if (step === 'tile') {
      this.addKey(this.tiles[lastPlace(parts.subsetOf(part))], Binding.atom);
      return;
    }
    const right = parts.right(derivation);
    const seconds = right === NONE ? [[]] : this.printedKeys(right).map((second) => [second]);
    for (const first of this.printedKeys(parts.left(derivation))) {
      for (const second of seconds) {
        const { text, binding } = printOperation(step, [first, ...second]);
        this.addKey(this.texts.literal(text), binding);
      }
    }
  }

  private printedKeys(part: Part): Printed[] {
    const range = this.listOf(part, KEYS);
    const items: Item[] = [];
    for (let item = this.startOf(range); item < this.endOf(range); item = after(item)) items.push(item);
    const strings = this.texts.toStrings(items.map((item) => this.textOf(item)));
    return items.map((item, index) => ({ text: strings[index], binding: this.read(item, BINDING) }));
  }

  private addRearranged(kind: ChainKind, first: Item, second: Item, secondIsInverted: boolean): void {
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
      pieces[left] = this.texts.joined(
        pieces[left],
        form,
        this.rightOperand(form, pieces[right], pieceBindings[right]),
      );
      pieceBindings[left] = BINDINGS[form];
    }
    this.addKey(pieces[left], pieceBindings[left]);
  }

  private addPieces(run: Item, inverted: boolean): void {
    if (this.restOf(run) !== NONE) this.addPieces(this.restOf(run), inverted);
    const term = this.lastOf(run);
    this.pieces[this.arrangement.terms] = this.textOf(term);
    this.pieceBindings[this.arrangement.terms] = this.read(term, BINDING);
    this.arrangement.addTerm(this.read(term, RESIDUE), inverted);
  }

  private addKey(text: Text, binding: number): Item {
    const item = this.items.allocate(ITEM_SIZE) as Item;
    this.items.words[item + TEXT] = text;
    this.items.words[item + BINDING] = binding;
    return item;
  }

  private addRun(text: Text, rest: Item, last: Item, flawed: boolean): void {
    const item = this.addKey(text, Binding.atom);
    const { words } = this.items;
    words[item + SHAPE] = this.shapeOf(rest) + this.shapeOf(last);
    words[item + REST] = rest;
    words[item + LAST] = last;
    words[item + FLAWED] = flawed ? 1 : 0;
  }

  private textOf(item: Item): Text {
    return this.items.words[item + TEXT] as Text;
  }

  private restOf(run: Item): Item {
    return this.items.words[run + REST] as Item;
  }

  private lastOf(run: Item): Item {
    return this.items.words[run + LAST] as Item;
  }

  private shapeOf(item: Item): Shape {
    return this.read(item, SHAPE);
  }

  private read(item: Item, field: number): number {
    return this.items.words[item + field];
  }
}
