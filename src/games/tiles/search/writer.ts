import { Binding, OPERATORS } from '../../../math/operators.ts';
import { infix, needsBrackets, type Printed, print, printOperation } from '../../../math/print.ts';
import { tileLeaves } from '../board.ts';
import { Arrangement, canArrange, neutralsIn, type Shape } from './arrangement.ts';
import { BUDGET, overBudget } from './budget.ts';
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
import { Heap, NONE } from './heap.ts';
import type { Derivation, Part, Parts } from './parts.ts';
import { UnluckyPrime } from './residues.ts';
import { borrowWords } from './scratch.ts';
import { lastPlace } from './subsets.ts';
import type { Tables } from './tables.ts';

// The printer's rules for the four chain operators, looked up once.
const INFIXES = CHAIN_OPERATORS.map((operator) => infix(operator));
const BINDINGS = CHAIN_OPERATORS.map((operator) => OPERATORS[operator].binding);
const BRACKETED = CHAIN_OPERATORS.map((operator) =>
  [0, 1].map((position) =>
    Object.values(Binding).reduce(
      (bits, binding) => bits | (Number(needsBrackets(operator, position, binding)) << binding),
      0,
    ),
  ),
);

function operand(form: Form, position: number, text: string, binding: number): string {
  return (BRACKETED[form][position] >> binding) & 1 ? `(${text})` : text;
}

// A list of a part's texts, as a range of item numbers: its terms of each kind, its runs of each kind, or all its keys.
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
const ITEM_SIZE = 6;
const ITEMS_AT_ONCE = 256;

/** Writes each key of a part once, in a form that is accepted, sharing the text of smaller parts. */
export class Writer {
  private readonly tables: Tables;
  private readonly parts: Parts;
  private readonly tiles: readonly string[];
  private readonly arrangement: Arrangement;
  /** By item number, from 1. */
  private readonly texts: string[] = [''];
  private readonly items = new Heap();
  /** The address in `lists` of each part's ranges. Parts lie more than 16 words apart, which makes a short index. */
  private readonly listsByPart: Int32Array;
  private readonly lists = new Heap();
  private readonly pieces: string[] = [];
  private readonly pieceBindings: number[] = [];

  /** The parts to be written must be derived already. */
  constructor(tables: Tables, parts: Parts) {
    this.tables = tables;
    this.parts = parts;
    this.tiles = tileLeaves(tables.tiles).map((leaf) => print(leaf));
    this.arrangement = new Arrangement(tables.values.field);
    this.listsByPart = borrowWords((parts.heap.top >> 4) + 1);
  }

  /** Adds the keys of one derivation to `solutions`. */
  writeSolutions(part: Part, form: Form, derivation: Derivation, solutions: string[]): void {
    this.prepare(form, derivation);
    const start = this.texts.length;
    this.writeKeys(part, form, derivation);
    for (let item = start; item < this.texts.length; item++) solutions.push(this.texts[item]);
  }

  /** The address of a list's range. The list is written the first time, after all those that it is made from. */
  private listOf(part: Part, list: number): number {
    const index = part >> 4;
    if (this.listsByPart[index] === NONE) this.listsByPart[index] = this.lists.allocate(2 * LISTS);
    const range = this.listsByPart[index] + 2 * list;
    if (this.lists.words[range] === 0) {
      const kind = (list & 1) as ChainKind;
      if (list === KEYS) this.listKeys(part, ALL_FORMS, range);
      else if (list < RUNS) this.listTerms(part, kind, range);
      else this.listRuns(part, kind, range);
    }
    return range;
  }

  private startOf(range: number): number {
    return this.lists.words[range];
  }

  private endOf(range: number): number {
    return this.lists.words[range + 1];
  }

  private setRange(range: number, start: number, end: number): void {
    this.lists.words[range] = start;
    this.lists.words[range + 1] = end;
  }

  private listKeys(part: Part, forms: Forms, range: number): void {
    const { parts } = this;
    for (let form = 0; form <= ATOM; form++) {
      if (((forms >> form) & 1) === 0) continue;
      for (let at = parts.firstDerivation(part, form); at !== NONE; at = parts.next(at)) this.prepare(form, at);
    }
    const start = this.texts.length;
    for (let form = 0; form <= ATOM; form++) {
      if (((forms >> form) & 1) === 0) continue;
      for (let at = parts.firstDerivation(part, form); at !== NONE; at = parts.next(at)) this.writeKeys(part, form, at);
    }
    this.setRange(range, start, this.texts.length);
  }

  /** A term is stored as it would lead a run: in brackets, if it needs them there. */
  private listTerms(part: Part, kind: ChainKind, range: number): void {
    this.listKeys(part, termForms(kind), range);
    const { texts } = this;
    const { words } = this.items;
    const shape = this.parts.termShape(part, kind);
    const residue = this.tables.values.residueOf(this.parts.valueIn(part));
    for (let item = this.startOf(range); item < this.endOf(range); item++) {
      const at = item * ITEM_SIZE;
      if ((BRACKETED[directForm(kind)][0] >> words[at + BINDING]) & 1) {
        texts[item] = `(${texts[item]})`;
        words[at + BINDING] = Binding.atom;
      }
      words[at + SHAPE] = shape;
      words[at + LAST] = item;
      words[at + RESIDUE] = residue;
    }
  }

  private listRuns(part: Part, kind: ChainKind, range: number): void {
    const { parts } = this;
    const form = directForm(kind);
    const first = parts.firstDerivation(part, form);
    for (let at = first; at !== NONE; at = parts.next(at)) this.prepare(form, at);
    const terms = this.listOf(part, TERMS + kind);
    let start = this.startOf(terms);
    if (first === NONE) {
      this.setRange(range, start, this.endOf(terms));
      return;
    }
    // A list is one range, so terms that were written earlier are copied to its front.
    if (this.endOf(terms) !== this.texts.length) {
      start = this.texts.length;
      for (let term = this.startOf(terms); term < this.endOf(terms); term++)
        this.addRun(this.texts[term], 0, term, false);
    }
    for (let at = first; at !== NONE; at = parts.next(at)) this.writeDirect(kind, at, true);
    this.setRange(range, start, this.texts.length);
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
    if (form === ATOM) this.writeSealed(part, derivation);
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
    for (let term = this.startOf(terms); term < this.endOf(terms); term++) {
      const ending = INFIXES[form] + operand(form, 1, texts[term], this.read(term, BINDING));
      for (let run = this.startOf(runs); run < this.endOf(runs); run++) {
        const flawed = isIdentity || this.read(run, FLAWED) === 1;
        if (asRuns) this.addRun(texts[run] + ending, run, term, flawed);
        else if (!flawed) this.addKey(texts[run] + ending, BINDINGS[form]);
        else if (canArrange(this.shapeOf(run) + this.shapeOf(term), 0)) this.addRearranged(kind, run, term, false);
      }
    }
  }

  private writeInverse(kind: ChainKind, derivation: Derivation): void {
    const form = inverseForm(kind);
    const directs = this.listOf(this.parts.left(derivation), RUNS + kind);
    const inverses = this.listOf(this.parts.right(derivation), RUNS + kind);
    for (let inverse = this.startOf(inverses); inverse < this.endOf(inverses); inverse++) {
      const shape = this.shapeOf(inverse);
      const ending = neutralsIn(shape) === 0 ? this.endingOf(form, inverse) : '';
      for (let direct = this.startOf(directs); direct < this.endOf(directs); direct++) {
        if (ending !== '' && this.read(direct, FLAWED) === 0) this.addKey(this.texts[direct] + ending, BINDINGS[form]);
        else if (canArrange(this.shapeOf(direct), shape)) this.addRearranged(kind, direct, inverse, true);
      }
    }
  }

  /** A run's terms, each after the inverse operator: ` − 3 − 4`. */
  private endingOf(form: Form, run: number): string {
    const last = this.read(run, LAST);
    const rest = this.read(run, REST);
    const ending = INFIXES[form] + operand(form, 1, this.texts[last], this.read(last, BINDING));
    return rest === 0 ? ending : this.endingOf(form, rest) + ending;
  }

  private writeSealed(part: Part, derivation: Derivation): void {
    const { parts } = this;
    const step = parts.sealedStep(derivation);
    if (step === 'tile') {
      this.addKey(this.tiles[lastPlace(parts.subsetOf(part))], Binding.atom);
      return;
    }
    const right = parts.right(derivation);
    const seconds = right === NONE ? [[]] : this.printedKeys(right).map((second) => [second]);
    for (const first of this.printedKeys(parts.left(derivation))) {
      for (const second of seconds) {
        const { text, binding } = printOperation(step, [first, ...second]);
        this.addKey(text, binding);
      }
    }
  }

  private printedKeys(part: Part): Printed[] {
    const range = this.listOf(part, KEYS);
    const start = this.startOf(range);
    return this.texts
      .slice(start, this.endOf(range))
      .map((text, index) => ({ text, binding: this.read(start + index, BINDING) }));
  }

  private addRearranged(kind: ChainKind, first: number, second: number, secondIsInverted: boolean): void {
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
      pieces[left] += INFIXES[form] + operand(form, 1, pieces[right], pieceBindings[right]);
      pieceBindings[left] = BINDINGS[form];
    }
    this.addKey(pieces[left], pieceBindings[left]);
  }

  private addPieces(run: number, inverted: boolean): void {
    if (this.read(run, REST) !== 0) this.addPieces(this.read(run, REST), inverted);
    const term = this.read(run, LAST);
    this.pieces[this.arrangement.terms] = this.texts[term];
    this.pieceBindings[this.arrangement.terms] = this.read(term, BINDING);
    this.arrangement.addTerm(this.read(term, RESIDUE), inverted);
  }

  private addKey(text: string, binding: number): void {
    const item = this.texts.push(text) - 1;
    if (item > BUDGET.texts) overBudget();
    if (item * ITEM_SIZE + ITEM_SIZE > this.items.top) this.items.allocate(ITEM_SIZE * ITEMS_AT_ONCE);
    this.items.words[item * ITEM_SIZE + BINDING] = binding;
  }

  private addRun(text: string, rest: number, last: number, flawed: boolean): void {
    const at = this.texts.length * ITEM_SIZE;
    this.addKey(text, Binding.atom);
    const { words } = this.items;
    words[at + SHAPE] = this.shapeOf(rest) + this.shapeOf(last);
    words[at + REST] = rest;
    words[at + LAST] = last;
    words[at + FLAWED] = flawed ? 1 : 0;
  }

  private shapeOf(item: number): Shape {
    return this.read(item, SHAPE);
  }

  private read(item: number, field: number): number {
    return this.items.words[item * ITEM_SIZE + field];
  }
}
