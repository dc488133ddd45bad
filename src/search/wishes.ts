import type { Wish } from './sweep.ts';

export interface Reachable {
  readonly target: number;
  /** The fewest tiles that make it. */
  readonly fewest: number;
}

/** The value nearest to a target: of two, the one with fewer tiles, and then the lower. Fewer tiles must come first. */
export class Nearest implements Wish {
  low = Number.NEGATIVE_INFINITY;
  high = Number.POSITIVE_INFINITY;
  found: Reachable | undefined;
  private readonly target: number;

  constructor(target: number) {
    this.target = target;
  }

  wants(value: number): boolean {
    return value !== this.found?.target;
  }

  take(value: number, fewest: number): void {
    const { found, target } = this;
    if (value < this.low || value > this.high) return;
    const distance = Math.abs(value - target);
    if (found && distance === Math.abs(found.target - target) && (fewest > found.fewest || value > found.target))
      return;
    this.found = { target: value === 0 ? 0 : value, fewest };
    // Nothing beats the target itself, so that closes the window.
    this.low = distance === 0 ? Number.POSITIVE_INFINITY : target - distance;
    this.high = target + distance;
  }
}

/** Each target of a range, with the first number of tiles that it came with. */
export class Targets implements Wish {
  low: number;
  high: number;
  private readonly from: number;
  private readonly fewest: Uint8Array;

  constructor(from: number, to: number) {
    this.low = from;
    this.high = to;
    this.from = from;
    this.fewest = new Uint8Array(Math.max(0, to - from + 1));
  }

  wants(value: number): boolean {
    return this.fewest[value - this.from] === 0;
  }

  take(value: number, tileCount: number): void {
    if (value < this.low || value > this.high || !this.wants(value)) return;
    this.fewest[value - this.from] = tileCount;
    while (this.low <= this.high && !this.wants(this.low)) this.low++;
    while (this.low <= this.high && !this.wants(this.high)) this.high--;
  }

  missing(): number[] {
    return Array.from(this.fewest.keys(), (at) => this.from + at).filter((target) => this.wants(target));
  }

  found(): Reachable[] {
    const { from, fewest } = this;
    const rows: Reachable[] = [];
    for (let at = 0; at < fewest.length; at++) if (fewest[at] > 0) rows.push({ target: from + at, fewest: fewest[at] });
    return rows;
  }
}
