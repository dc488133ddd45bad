import type { Operator } from '../../../math/expression.ts';
import { type ChainKind, canArrange, PRODUCT, type Shape, SUM, shapeOfTerm } from './chains.ts';
import type { Subset } from './subsets.ts';

/** The last step of some expressions. `right` repeats `left` for a unary operator. */
export interface Derivation {
  readonly operator: Operator;
  readonly left: Part;
  readonly right: Part;
}

/** What a part has of one kind of chain. */
interface ChainCounts {
  /** Its keys that are such a chain. */
  chains: number;
  /** Its keys that can be one term of such a chain: all the others. */
  terms: number;
  /** The shape of one such term. */
  readonly shape: Shape;
  /** Its runs, as pairs of a shape and a count. A run is one term, or several joined by `+` alone, or by `×` alone. */
  readonly runs: number[];
}

/**
 * All the keys that make one value from one subset of the tiles. Every key has exactly one derivation, so they can be
 * counted without being written or compared:
 *
 * - a run is a shorter run, then the term that has the subset's last tile;
 * - a chain is a run of two or more terms, or one run subtracted from (or divided into) another;
 * - anything else is a tile, or a sealed operation on whole keys.
 */
export class Part {
  readonly subset: Subset;
  readonly residue: number;
  readonly derivations: Derivation[] = [];
  readonly kinds: readonly [ChainCounts, ChainCounts];
  /** Whether the lone tile of its subset has this value. */
  isTile = false;
  /** How many keys it has. Final after `close`. */
  count = 0;

  constructor(subset: Subset, residue: number, wholeValue: number) {
    this.subset = subset;
    this.residue = residue;
    this.kinds = [
      { chains: 0, terms: 0, shape: shapeOfTerm(SUM, wholeValue), runs: [] },
      { chains: 0, terms: 0, shape: shapeOfTerm(PRODUCT, wholeValue), runs: [] },
    ];
  }

  addTile(): void {
    this.isTile = true;
    this.count++;
  }

  addSealed(operator: Operator, left: Part, right: Part): void {
    const keys = left === right ? left.count : left.count * right.count;
    if (keys === 0) return;
    this.count += keys;
    this.derivations.push({ operator, left, right });
  }

  /** The runs of `front`, each lengthened by a term of `back`. */
  addDirect(kind: ChainKind, front: Part, back: Part): void {
    const own = this.kinds[kind];
    const { runs } = front.kinds[kind];
    const { terms, shape: termShape } = back.kinds[kind];
    if (terms === 0 || runs.length === 0) return;
    for (let index = 0; index < runs.length; index += 2) {
      const shape = runs[index] + termShape;
      const count = runs[index + 1] * terms;
      addRuns(own.runs, shape, count);
      if (canArrange(shape, 0)) own.chains += count;
    }
    this.derivations.push({ operator: kind === SUM ? 'add' : 'multiply', left: front, right: back });
  }

  /** Each run of `left`, less (or over) each run of `right`. */
  addInverse(kind: ChainKind, left: Part, right: Part): void {
    const direct = left.kinds[kind].runs;
    const inverse = right.kinds[kind].runs;
    let chains = 0;
    for (let i = 0; i < direct.length; i += 2) {
      for (let j = 0; j < inverse.length; j += 2) {
        if (canArrange(direct[i], inverse[j])) chains += direct[i + 1] * inverse[j + 1];
      }
    }
    if (chains === 0) return;
    this.kinds[kind].chains += chains;
    this.derivations.push({ operator: kind === SUM ? 'subtract' : 'divide', left, right });
  }

  close(): void {
    this.count += this.kinds[SUM].chains + this.kinds[PRODUCT].chains;
    for (const own of this.kinds) {
      own.terms = this.count - own.chains;
      if (own.terms > 0) addRuns(own.runs, own.shape, own.terms);
    }
  }
}

function addRuns(runs: number[], shape: Shape, count: number): void {
  for (let index = 0; index < runs.length; index += 2) {
    if (runs[index] !== shape) continue;
    runs[index + 1] += count;
    return;
  }
  runs.push(shape, count);
}
