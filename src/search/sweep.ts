import { BUDGET } from './budget.ts';
import { backOf, frontOf } from './subsets.ts';
import type { Sink, Tables } from './tables.ts';
import type { Value } from './values.ts';

export interface Visitor {
  /** Called for each whole value, as the nearest double, perhaps many times. */
  visit(value: number, tileCount: number): void;
  /** Whether more values of this many tiles, or of more, could still matter. */
  wantsMore(): boolean;
}

/** A pair gives about three times as many new values when fractions count. */
const MAX_PAIRS_WITH_FRACTIONS = BUDGET.pairs / 3;

/**
 * Works forward: visits the whole values that exactly `tileCount` tiles make. Call it for rising counts on the same
 * tables. The results of the last step are never stored, unless a later call needs them.
 *
 * Returns false if values may have been missed, because the larger side of some cuts is too large to tabulate.
 */
export function sweep(tables: Tables, tileCount: number, visitor: Visitor): boolean {
  const { values, sets, subsets } = tables;
  const maxPairs = tables.steps === 'whole' ? BUDGET.pairs : MAX_PAIRS_WITH_FRACTIONS;
  const depth = Math.max(1, Math.min(tileCount, tables.tiles.length - 1));
  while (tables.depth < depth && tables.pairsToDeepen() <= maxPairs) tables.deepen();

  const visit = (value: Value): void => {
    const whole = values.whole(value);
    if (!Number.isNaN(whole)) visitor.visit(whole, tileCount);
  };
  const sink: Sink = { takeDraft: () => visit(values.draft) };
  for (const subset of subsets.ofSize(tileCount)) {
    if (sets[subset]) for (const member of sets[subset].members) visit(member);
    else {
      for (const cut of subsets.cutsOf(subset)) {
        if (!visitor.wantsMore()) return true;
        const [front, back] = [sets[frontOf(cut)], sets[backOf(cut)]];
        if (front && back) tables.combine(sink, front.members, back.members);
      }
    }
  }
  return tables.depth >= tileCount - 1;
}
