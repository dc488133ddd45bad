import type { Packed } from './handles.ts';
import { MAX_TILES } from './limits.ts';

/** A subset of a board's tiles has one bit for each place. */
export type Subset = Packed<'subset'>;

/** A subset split in two, eight bits each. The back has the subset's last tile, and the front is the rest. */
export type Cut = Packed<'cut'>;

export const cutOf = (front: Subset, back: Subset): Cut => (front << MAX_TILES) | back;
export const frontOf = (cut: Cut): Subset => cut >> MAX_TILES;
export const backOf = (cut: Cut): Subset => cut & ((1 << MAX_TILES) - 1);

const SIZES = new Uint8Array(1 << MAX_TILES);
for (let subset = 1; subset < SIZES.length; subset++) SIZES[subset] = SIZES[subset >> 1] + (subset & 1);

export const sizeOf = (subset: Subset): number => SIZES[subset];

export function lastPlace(subset: Subset): number {
  return 31 - Math.clz32(subset);
}

/**
 * The subsets that a search visits. Where twins are alike, of the subsets with the same faces only the one with the
 * earliest twins is visited, so they all share its table and its parts.
 */
export class Subsets {
  /** For each subset, the one that is visited in its place. */
  private readonly standIns: Subset[] = [0];
  private readonly bySize: Subset[][];
  private readonly cuts: (Cut[] | undefined)[];

  constructor(tiles: readonly number[], twinsAlike: boolean) {
    this.bySize = tiles.map(() => []);
    this.cuts = new Array(1 << tiles.length).fill(undefined);
    for (let subset = 1; subset < 1 << tiles.length; subset++) {
      const last = lastPlace(subset);
      const others = this.standIns[subset ^ (1 << last)];
      let place = twinsAlike ? 0 : last;
      while (tiles[place] !== tiles[last] || (others >> place) & 1) place++;
      this.standIns.push(others | (1 << place));
      if (this.standIns[subset] === subset) this.bySize[sizeOf(subset) - 1].push(subset);
    }
  }

  ofSize(size: number): readonly Subset[] {
    return this.bySize[size - 1];
  }

  standInFor(subset: Subset): Subset {
    return this.standIns[subset];
  }

  /** Each way to cut a subset in two. */
  cutsOf(subset: Subset): readonly Cut[] {
    this.cuts[subset] ??= this.cut(subset);
    return this.cuts[subset];
  }

  private cut(subset: Subset): Cut[] {
    const { standIns } = this;
    const others = subset ^ (1 << lastPlace(subset));
    const cuts: Cut[] = [];
    for (let front = others; front !== 0; front = (front - 1) & others) {
      if (standIns[front] === front) cuts.push(cutOf(front, standIns[subset ^ front]));
    }
    return cuts;
  }
}
