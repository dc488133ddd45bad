import { Binding, OPERATORS } from '../../../math/operators.ts';
import { infix, type Printed, print, printOperand, printOperation } from '../../../math/print.ts';
import { tileLeaves } from '../board.ts';
import { allowance, overBudget } from './budget.ts';
import {
  arrange,
  CHAIN_OPERATORS,
  type ChainKind,
  canArrange,
  neutralsIn,
  type Piece,
  PRODUCT,
  type Shape,
  SUM,
} from './chains.ts';
import type { Derivation, Part } from './part.ts';
import { type Residues, UnluckyPrime } from './residues.ts';
import { lastPlace } from './subsets.ts';

/** One run, written left to right. */
interface Run extends Printed {
  readonly shape: Shape;
  /** No step of this text is an identity. */
  readonly accepted: boolean;
  readonly rest: Run | undefined;
  readonly last: Printed;
  readonly lastResidue: number;
  /** Its terms, each after the inverse operator: ` − 3 − 4`. */
  tail: string | undefined;
}

/** A part's texts, each list written when it is first needed. */
interface Texts {
  /** By top operator: sums, products, and the rest. */
  readonly keys: [Printed[] | undefined, Printed[] | undefined, Printed[] | undefined];
  readonly terms: [Printed[] | undefined, Printed[] | undefined];
  readonly runs: [Run[] | undefined, Run[] | undefined];
}

const ATOM = 2;
type Top = ChainKind | typeof ATOM;

function topOf({ operator }: Derivation): Top {
  if (operator === 'add' || operator === 'subtract') return SUM;
  return operator === 'multiply' || operator === 'divide' ? PRODUCT : ATOM;
}

/** Writes each key of a part once, in a form that is accepted, sharing the text of smaller parts. */
export class Writer {
  private readonly tiles: readonly Printed[];
  private readonly field: Residues;
  private readonly texts = new Map<Part, Texts>();
  private textsLeft = allowance('texts');

  constructor(tiles: readonly number[], field: Residues) {
    this.tiles = tileLeaves(tiles).map((leaf) => ({ text: print(leaf), binding: Binding.atom }));
    this.field = field;
  }

  /** A part's keys in batches, so that a caller who wants only an example can stop early. */
  *batches(part: Part): Generator<readonly Printed[]> {
    if (part.isTile) yield [this.tiles[lastPlace(part.subset)]];
    for (const derivation of part.derivations) yield this.write(derivation, []);
  }

  private textsOf(part: Part): Texts {
    let texts = this.texts.get(part);
    if (!texts) {
      texts = { keys: [undefined, undefined, undefined], terms: [undefined, undefined], runs: [undefined, undefined] };
      this.texts.set(part, texts);
    }
    return texts;
  }

  private keysOf(part: Part, top: Top): Printed[] {
    const { keys } = this.textsOf(part);
    let written = keys[top];
    if (!written) {
      written = top === ATOM && part.isTile ? [this.tiles[lastPlace(part.subset)]] : [];
      for (const derivation of part.derivations) if (topOf(derivation) === top) this.write(derivation, written);
      keys[top] = written;
    }
    return written;
  }

  private termsOf(part: Part, kind: ChainKind): Printed[] {
    const { terms } = this.textsOf(part);
    terms[kind] ??= this.keysOf(part, ATOM).concat(this.keysOf(part, kind === SUM ? PRODUCT : SUM));
    return terms[kind];
  }

  private runsOf(part: Part, kind: ChainKind): Run[] {
    const texts = this.textsOf(part);
    let runs = texts.runs[kind];
    if (runs) return runs;
    runs = [];
    const { direct } = CHAIN_OPERATORS[kind];
    const { shape } = part.kinds[kind];
    const { binding } = OPERATORS[direct];
    for (const last of this.termsOf(part, kind)) {
      const text = printOperand(direct, 0, last);
      runs.push({
        text,
        binding,
        shape,
        accepted: true,
        rest: undefined,
        last,
        lastResidue: part.residue,
        tail: undefined,
      });
    }
    for (const derivation of part.derivations)
      if (derivation.operator === direct) this.lengthen(kind, derivation, runs);
    this.spend(runs.length);
    texts.runs[kind] = runs;
    return runs;
  }

  private lengthen(kind: ChainKind, { operator, left, right }: Derivation, runs: Run[]): Run[] {
    const termShape = right.kinds[kind].shape;
    const isIdentity = neutralsIn(left.kinds[kind].shape + termShape) > 0;
    const { binding } = OPERATORS[operator];
    const fronts = this.runsOf(left, kind);
    for (const last of this.termsOf(right, kind)) {
      const ending = infix(operator) + printOperand(operator, 1, last);
      for (const rest of fronts) {
        runs.push({
          text: rest.text + ending,
          binding,
          shape: rest.shape + termShape,
          accepted: rest.accepted && !isIdentity,
          rest,
          last,
          lastResidue: right.residue,
          tail: undefined,
        });
      }
    }
    return runs;
  }

  private write(derivation: Derivation, keys: Printed[]): Printed[] {
    const before = keys.length;
    const top = topOf(derivation);
    if (top === ATOM) this.writeSealed(derivation, keys);
    else if (derivation.operator === CHAIN_OPERATORS[top].inverse) this.writeInverse(top, derivation, keys);
    else {
      for (const run of this.lengthen(top, derivation, [])) {
        if (run.accepted) keys.push(run);
        else if (canArrange(run.shape, 0)) keys.push(this.rearranged(top, run));
      }
    }
    this.spend(keys.length - before);
    return keys;
  }

  private writeInverse(kind: ChainKind, { operator, left, right }: Derivation, keys: Printed[]): void {
    const { binding } = OPERATORS[operator];
    const directs = this.runsOf(left, kind);
    for (const inverse of this.runsOf(right, kind)) {
      const tail = neutralsIn(inverse.shape) === 0 ? tailOf(kind, inverse) : undefined;
      for (const direct of directs) {
        if (tail !== undefined && direct.accepted) keys.push({ text: direct.text + tail, binding });
        else if (canArrange(direct.shape, inverse.shape)) keys.push(this.rearranged(kind, direct, inverse));
      }
    }
  }

  private writeSealed({ operator, left, right }: Derivation, keys: Printed[]): void {
    const everyKey = (part: Part): Printed[] => this.termsOf(part, SUM).concat(this.keysOf(part, SUM));
    const seconds = left === right ? undefined : everyKey(right);
    for (const first of everyKey(left)) {
      if (!seconds) keys.push(printOperation(operator, [first]));
      else for (const second of seconds) keys.push(printOperation(operator, [first, second]));
    }
  }

  private rearranged(kind: ChainKind, direct: Run, inverse?: Run): Printed {
    const tree = arrange(kind, piecesOf(inverse, true, piecesOf(direct, false, [])), this.field);
    if (!tree) throw new UnluckyPrime();
    return tree;
  }

  private spend(texts: number): void {
    this.textsLeft -= texts;
    if (this.textsLeft < 0) overBudget();
  }
}

function tailOf(kind: ChainKind, run: Run): string {
  const { inverse } = CHAIN_OPERATORS[kind];
  run.tail ??= (run.rest ? tailOf(kind, run.rest) : '') + infix(inverse) + printOperand(inverse, 1, run.last);
  return run.tail;
}

function piecesOf(run: Run | undefined, inverted: boolean, pieces: Piece[]): Piece[] {
  if (!run) return pieces;
  piecesOf(run.rest, inverted, pieces);
  pieces.push({ text: run.last.text, binding: run.last.binding, residue: run.lastResidue, inverted });
  return pieces;
}
