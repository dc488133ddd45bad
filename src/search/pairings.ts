import { before, type Derivation, isLeftTheBack, leftOf, rightOf, signOfAtom, stepOf } from './derivations.ts';
import { ADD, ATOM, type ChainKind, type Forms, MULTIPLY, only, PRODUCT, SUBTRACT, SUM } from './forms.ts';
import { has, opposite, runsOf, type SignedPart, termsOf, withSign } from './parts.ts';
import { NEGATIVE, POSITIVE, type Sign } from './signs.ts';

/** Takes last steps as they are written, with a sign on each side. */
export interface PairingSink {
  /** The runs of `front`, each lengthened by a term of `back`. */
  takeDirect(kind: ChainKind, front: SignedPart, back: SignedPart): void;
  /** Each run of `left`, less (or over) each run of `right`. */
  takeInverse(kind: ChainKind, left: SignedPart, right: SignedPart): void;
  takeAtom(derivation: Derivation): void;
}

/** Gives the sink every way in which some derivations make keys of one sign, in these forms. */
export function pairUp(sink: PairingSink, first: Derivation, end: Derivation, sign: Sign, forms: Forms): void {
  for (let at = before(end); at >= first; at = before(at)) {
    const step = stepOf(at);
    if (step <= SUBTRACT) {
      if ((forms & (only(ADD) | only(SUBTRACT))) === 0) continue;
      // Added together, these two have the sign that is wanted.
      const left = withSign(leftOf(at), sign);
      const right = withSign(rightOf(at), step === ADD ? sign : sign ^ NEGATIVE);
      const front = isLeftTheBack(at) ? right : left;
      const back = isLeftTheBack(at) ? left : right;
      if (forms & only(ADD) && has(front, runsOf(SUM)) && has(back, termsOf(SUM))) sink.takeDirect(SUM, front, back);
      if ((forms & only(SUBTRACT)) === 0) continue;
      if (has(left, runsOf(SUM)) && has(opposite(right), runsOf(SUM))) sink.takeInverse(SUM, left, opposite(right));
      if (has(right, runsOf(SUM)) && has(opposite(left), runsOf(SUM))) sink.takeInverse(SUM, right, opposite(left));
    } else if (step < ATOM) {
      if ((forms & only(step)) === 0) continue;
      for (let leftSign = POSITIVE; leftSign <= NEGATIVE; leftSign++) {
        const left = withSign(leftOf(at), leftSign);
        const right = withSign(rightOf(at), leftSign ^ sign);
        if (!has(left, runsOf(PRODUCT)) || !has(right, step === MULTIPLY ? termsOf(PRODUCT) : runsOf(PRODUCT)))
          continue;
        if (step === MULTIPLY) sink.takeDirect(PRODUCT, left, right);
        else sink.takeInverse(PRODUCT, left, right);
      }
    } else if (forms & only(ATOM) && signOfAtom(at) === sign) sink.takeAtom(at);
  }
}
