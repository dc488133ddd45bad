import { Arrangement } from './arrangement.ts';
import { BINDINGS, rightOperand } from './brackets.ts';
import { type ChainKind, directForm, type Form, inverseForm } from './forms.ts';
import { NONE } from './handles.ts';
import { bindingOf, type Item, lastOf, partOf, restOf, textOf } from './items.ts';
import { signOf, unsigned, valueIn } from './parts.ts';
import { UnluckyPrime } from './residues.ts';
import { NEGATIVE } from './signs.ts';
import { joined, type Text } from './texts.ts';
import type { Values } from './values.ts';

/** Takes the last step of a key. */
export interface ChainSink {
  addChain(left: Text, form: Form, right: Text): void;
}

/** Writes the chains that would have an identity if they were written left to right. */
export class Rearranger {
  private readonly sink: ChainSink;
  private readonly values: Values;
  private readonly arrangement: Arrangement;
  private readonly pieces: Text[] = [];
  private readonly pieceBindings: number[] = [];

  constructor(sink: ChainSink, values: Values) {
    this.sink = sink;
    this.values = values;
    this.arrangement = new Arrangement(values.field);
  }

  write(kind: ChainKind, first: Item, second: Item, secondIsInverted: boolean): void {
    const { arrangement, pieces, pieceBindings } = this;
    arrangement.start(kind);
    this.addPieces(first, false);
    this.addPieces(second, secondIsInverted);
    if (!arrangement.find()) throw new UnluckyPrime();
    for (let step = 0; step < arrangement.terms - 1; step++) {
      const left = arrangement.lefts[step];
      const right = arrangement.rights[step];
      const form = arrangement.inverted[left] === arrangement.inverted[right] ? directForm(kind) : inverseForm(kind);
      const ending = rightOperand(form, pieces[right], pieceBindings[right]);
      if (step === arrangement.terms - 2) this.sink.addChain(pieces[left], form, ending);
      else pieces[left] = joined(pieces[left], form, ending);
      pieceBindings[left] = BINDINGS[form];
    }
  }

  private addPieces(run: Item, inverted: boolean): void {
    if (restOf(run) !== NONE) this.addPieces(restOf(run), inverted);
    const { values } = this;
    const term = lastOf(run);
    const residue = values.residueOf(valueIn(unsigned(partOf(term))));
    this.pieces[this.arrangement.terms] = textOf(term);
    this.pieceBindings[this.arrangement.terms] = bindingOf(term);
    this.arrangement.addTerm(signOf(partOf(term)) === NEGATIVE ? values.field.subtract(0, residue) : residue, inverted);
  }
}
