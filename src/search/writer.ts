import { sum } from '../core/lists.ts';
import { Binding } from '../math/operators.ts';
import { type Printed, print, printOperation } from '../math/print.ts';
import { canArrange, neutralsIn } from './arrangement.ts';
import { BINDINGS, BRACKETED, hasBinding, NO_BRACKETS, rightOperand } from './brackets.ts';
import { atomStepOf, type Derivation, nextAfter, operandOf } from './derivations.ts';
import {
  ALL_FORMS,
  ATOM,
  type ChainKind,
  directForm,
  type Form,
  type Forms,
  inverseForm,
  only,
  termForms,
} from './forms.ts';
import { NONE } from './handles.ts';
import {
  after,
  bindingOf,
  FLAWED,
  type Item,
  lastOf,
  NEUTRAL,
  newItem,
  restOf,
  shapeOf,
  type Traits,
  textOf,
  traitsOf,
  traitsOfShape,
} from './items.ts';
import { Listing } from './listing.ts';
import { textHeap } from './memory.ts';
import { type PairingSink, pairUp } from './pairings.ts';
import {
  derivationsEnd,
  firstDerivation,
  has,
  headOf,
  KEYS,
  keyCount,
  type List,
  runsOf,
  type SignedPart,
  setHead,
  signOf,
  subsetOf,
  termShape,
  termsOf,
  UNWRITTEN,
  unsigned,
  valueIn,
} from './parts.ts';
import { type ChainSink, Rearranger } from './rearranger.ts';
import { NEGATIVE } from './signs.ts';
import { lastPlace } from './subsets.ts';
import type { Tables } from './tables.ts';
import { joined, keep, stringOf, type Text, writeJoined, writeLiteral } from './texts.ts';
import { tileLeaves } from './tiles.ts';

/** In place of one of a part's lists: its keys go to the listing. */
const LISTED: List = -1;
/** Room for what one derivation usually gives. */
const TEXTS_OF_A_DERIVATION = 100;

/** Writes each key of a part once, in a form that is accepted, sharing the text of smaller parts. */
export class Writer implements PairingSink, ChainSink {
  private readonly tables: Tables;
  private readonly tiles: readonly string[];
  private readonly listing: Listing;
  private readonly rearranger: Rearranger;
  /** Each list that was written here, as a part and then a list. */
  private readonly written: number[] = [];
  // The list that is being written.
  private part = NONE as SignedPart;
  private list = LISTED;
  private traits: Traits = 0;
  private brackets = NO_BRACKETS;

  private constructor(tables: Tables, listing: Listing) {
    this.tables = tables;
    this.tiles = tileLeaves(tables.tiles).map((leaf) => print(leaf));
    this.listing = listing;
    this.rearranger = new Rearranger(this, tables.values);
  }

  /** The keys of these parts, form by form. No text is kept. */
  static write(tables: Tables, wanted: readonly SignedPart[], asLines: boolean): string[] {
    const { top } = textHeap;
    const writer = new Writer(tables, new Listing(sum(wanted.map(keyCount)), asLines));
    try {
      for (const part of wanted) for (let form = 0; form <= ATOM; form++) writer.writeKeys(part, only(form));
      return writer.listing.take();
    } finally {
      const { written } = writer;
      for (let at = 0; at < written.length; at += 2) setHead(written[at] as SignedPart, written[at + 1], UNWRITTEN);
      textHeap.top = top;
    }
  }

  /** The same, each written only when it is asked for. */
  static *writeLazily(tables: Tables, wanted: readonly SignedPart[]): Generator<string, undefined> {
    const writer = new Writer(tables, new Listing(TEXTS_OF_A_DERIVATION));
    for (const part of wanted) {
      for (let at = firstDerivation(unsigned(part)); at < derivationsEnd(unsigned(part)); at = nextAfter(at)) {
        writer.writeKeys(part, ALL_FORMS, at, nextAfter(at));
        yield* writer.listing.take();
      }
    }
  }

  takeDirect(kind: ChainKind, front: SignedPart, back: SignedPart): void {
    const runs = this.listOf(front, runsOf(kind));
    const form = directForm(kind);
    const asRuns = this.list === runsOf(kind);
    for (let term = this.listOf(back, termsOf(kind)); term !== NONE; term = after(term)) {
      const ending = rightOperand(form, textOf(term), bindingOf(term));
      for (let run = runs; run !== NONE; run = after(run)) {
        const isFlawed = ((traitsOf(run) | traitsOf(term)) & (FLAWED | NEUTRAL)) !== 0;
        if (asRuns) this.addRun(run, form, term, ending, isFlawed);
        else if (!isFlawed) this.addChain(textOf(run), form, ending);
        else if (canArrange(shapeOf(run) + shapeOf(term), 0)) this.rearranger.write(kind, run, term, false);
      }
    }
  }

  takeInverse(kind: ChainKind, left: SignedPart, right: SignedPart): void {
    const directs = this.listOf(left, runsOf(kind));
    const form = inverseForm(kind);
    for (let inverse = this.listOf(right, runsOf(kind)); inverse !== NONE; inverse = after(inverse)) {
      const shape = shapeOf(inverse);
      const ending = neutralsIn(shape) === 0 ? endingOf(form, inverse) : NONE;
      for (let direct = directs; direct !== NONE; direct = after(direct)) {
        if (ending !== NONE && (traitsOf(direct) & FLAWED) === 0) this.addChain(textOf(direct), form, ending);
        else if (canArrange(shapeOf(direct), shape)) this.rearranger.write(kind, direct, inverse, true);
      }
    }
  }

  takeAtom(derivation: Derivation): void {
    const step = atomStepOf(derivation);
    if (step === 'tile') {
      this.addPrinted({ text: this.tiles[lastPlace(subsetOf(unsigned(this.part)))], binding: Binding.atom });
      return;
    }
    const right = operandOf(derivation, 1);
    const seconds = right === NONE ? [[]] : this.printedKeys(right).map((second) => [second]);
    for (const first of this.printedKeys(operandOf(derivation, 0))) {
      for (const second of seconds) this.addPrinted(printOperation(step, [first, ...second]));
    }
  }

  private writeKeys(
    part: SignedPart,
    forms: Forms,
    first = firstDerivation(unsigned(part)),
    end = derivationsEnd(unsigned(part)),
  ): void {
    this.part = part;
    pairUp(this, first, end, signOf(part), forms);
    if (this.tables.values.isZero(valueIn(unsigned(part)))) pairUp(this, first, end, NEGATIVE, forms);
  }

  /** The first item of a list that is not empty. The list is written when it is first needed. */
  private listOf(part: SignedPart, list: List): Item {
    if (headOf(part, list) === UNWRITTEN) this.writeList(part, list);
    return headOf(part, list);
  }

  private writeList(part: SignedPart, list: List): void {
    const { part: outerPart, list: outerList, traits, brackets } = this;
    const kind = (list & 1) as ChainKind;
    const isTerms = list === termsOf(kind);
    const isRuns = list === runsOf(kind);
    const shape = termShape(part, kind);
    this.written.push(part, list);
    // The longer runs are put before the single terms.
    setHead(part, list, isRuns && has(part, termsOf(kind)) ? this.listOf(part, termsOf(kind)) : NONE);
    this.list = list;
    this.traits = (neutralsIn(shape) > 0 ? NEUTRAL : 0) | (isTerms ? traitsOfShape(shape) : 0);
    // A term is stored as it would lead a run: in brackets, if it needs them there.
    this.brackets = isTerms ? BRACKETED[directForm(kind)][0] : NO_BRACKETS;
    const forms = isTerms ? termForms(kind) : isRuns ? only(directForm(kind)) : ALL_FORMS;
    this.writeKeys(part, forms);
    this.part = outerPart;
    this.list = outerList;
    this.traits = traits;
    this.brackets = brackets;
  }

  /** Puts an item at the head of the list, and returns where its text goes. */
  private addItem(traits: Traits, rest: Item, last: Item | SignedPart): Text {
    const item = newItem(headOf(this.part, this.list), this.traits | traits, rest, last);
    setHead(this.part, this.list, item);
    return textOf(item);
  }

  private addRun(rest: Item, form: Form, last: Item, ending: Text, isFlawed: boolean): void {
    const text = this.addItem(traitsOfShape(shapeOf(rest) + shapeOf(last)) | (isFlawed ? FLAWED : 0), rest, last);
    keep(writeJoined(text, textOf(rest), form, ending, false));
  }

  private openKey(binding: number): Text {
    return this.list === LISTED ? this.listing.next : this.addItem(binding, NONE, this.part);
  }

  private closeKey(end: number): void {
    if (this.list === LISTED) this.listing.keep(end);
    else keep(end);
  }

  addChain(left: Text, form: Form, right: Text): void {
    const inBrackets = hasBinding(this.brackets, BINDINGS[form]);
    this.closeKey(writeJoined(this.openKey(inBrackets ? Binding.atom : BINDINGS[form]), left, form, right, inBrackets));
  }

  private addPrinted({ text, binding }: Printed): void {
    const inBrackets = hasBinding(this.brackets, binding);
    this.closeKey(writeLiteral(this.openKey(inBrackets ? Binding.atom : binding), inBrackets ? `(${text})` : text));
  }

  private printedKeys(part: SignedPart): Printed[] {
    const keys: Printed[] = [];
    for (let key = this.listOf(part, KEYS); key !== NONE; key = after(key))
      keys.push({ text: stringOf(textOf(key)), binding: bindingOf(key) });
    return keys;
  }
}

/** A run's terms with the inverse operator between them, to follow one more: `3 − 4` in `9 − 3 − 4`. */
const endingOf = (form: Form, run: Item): Text => {
  const ending = rightOperand(form, textOf(lastOf(run)), bindingOf(lastOf(run)));
  return restOf(run) === NONE ? ending : joined(endingOf(form, restOf(run)), form, ending);
};
