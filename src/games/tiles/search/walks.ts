import { type ChainKind, PRODUCT, runForms } from './forms.ts';
import { frontsOf, type Subset, sizeOf } from './subsets.ts';
import type { Tables } from './tables.ts';

// One step of a walk: a value of the smaller side of a cut, and where to find the filter of the other side.
export const RESIDUE = 0;
export const INVERSE = 1;
export const FILTER = 2;
export const FILTER_MASK = 3;
export const KNOWN = 4;
export const SUBSET = 5;
export const STEP_SIZE = 6;

/** For each subset and kind of chain, every cut laid end to end, so that a wanted value needs only one tight loop. */
export class Walks {
  private readonly tables: Tables;
  private readonly walks: (Int32Array | undefined)[];

  constructor(tables: Tables) {
    this.tables = tables;
    this.walks = new Array(2 * tables.sets.length).fill(undefined);
  }

  of(subset: Subset, kind: ChainKind): Int32Array {
    return this.walks[2 * subset + kind] ?? this.lay(subset, kind);
  }

  private lay(subset: Subset, kind: ChainKind): Int32Array {
    const { values, sets } = this.tables;
    const steps: number[] = [];
    for (const front of frontsOf(subset)) {
      const walked = sizeOf(front) < sizeOf(subset ^ front) ? front : subset ^ front;
      const { start, mask } = this.tables.filterOf(subset ^ walked, kind);
      for (const id of sets[walked].ids) {
        // Zero is never a factor: each way to use it is an identity or undefined.
        if ((values.forms[id] & runForms(kind)) === 0 || (kind === PRODUCT && values.isZero(id))) continue;
        steps.push(values.residues[id], kind === PRODUCT ? values.inverseOf(id) : 0, start, mask, id, walked);
      }
    }
    const walk = Int32Array.from(steps);
    this.walks[2 * subset + kind] = walk;
    return walk;
  }
}
