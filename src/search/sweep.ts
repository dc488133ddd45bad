import { BUDGET } from './budget.ts';
import { type Forms, MAY_BE_NEGATIVE } from './forms.ts';
import { backOf, frontOf, type Subset } from './subsets.ts';
import type { Sink, Tables } from './tables.ts';
import type { Value, Values } from './values.ts';

/** What a sweep looks for. It may want less as it finds more. */
export interface Wish {
  /** No value outside these two is wanted. Once `low` is above `high`, nothing is. */
  readonly low: number;
  readonly high: number;
  /** Whether a whole number from `low` to `high` is wanted. */
  wants(value: number): boolean;
  /** Called for whole values, wanted or not, as the nearest double. */
  take(value: number, tileCount: number): void;
}

export const wantsMore = ({ low, high }: Wish): boolean => low <= high;

/** More than the relative error of a few operations on two rounded values. */
const ROUNDING_ERROR = 2 ** -48;

/**
 * Works forward: offers a wish the whole values that exactly `tileCount` tiles make. Call it for rising counts on the
 * same tables. Returns false if some may have been missed, because the larger side of a cut is too large to tabulate.
 */
export function sweep(tables: Tables, tileCount: number, wish: Wish): boolean {
  const { values, sets, subsets } = tables;
  const depth = Math.max(1, Math.min(tileCount, tables.tiles.length - 1));
  while (tables.depth < depth && isWorthDeepening(tables)) tables.deepen();

  const sink: Sink = { takeDraft: (forms) => offer(values, values.draft, forms, wish, tileCount) };
  for (const subset of subsets.ofSize(tileCount)) {
    if (sets[subset]) offerAll(tables, subset, wish, tileCount);
    else {
      for (const cut of subsets.cutsOf(subset)) {
        if (sets[frontOf(cut)] && sets[backOf(cut)]) scan(tables, frontOf(cut), backOf(cut), wish, sink);
      }
    }
  }
  return tables.depth >= tileCount - 1;
}

function offer(values: Values, value: Value, forms: Forms, wish: Wish, tileCount: number): void {
  const whole = values.whole(value);
  if (Number.isNaN(whole)) return;
  wish.take(whole, tileCount);
  if (forms & MAY_BE_NEGATIVE) wish.take(-whole, tileCount);
}

function offerAll({ sets, values }: Tables, subset: Subset, wish: Wish, tileCount: number): void {
  const { members } = sets[subset];
  const doubles = sets[subset].doubles();
  for (let at = 0; at < members.length; at++)
    if (mayBeWanted(wish, doubles[at])) offer(values, members[at], values.formsOf(members[at]), wish, tileCount);
}

/** Fractions make a pair give about three times the values, and BigInts make it take about ten times as long. */
function isWorthDeepening(tables: Tables): boolean {
  const { tiles, steps, depth } = tables;
  const typicalFace = tiles.reduce((product, face) => product * (face + 1), 1) ** (1 / tiles.length);
  const weight = (steps === 'whole' ? 1 : 3) * (typicalFace ** (depth + 1) > Number.MAX_SAFE_INTEGER ? 10 : 1);
  return tables.pairsToDeepen() * weight <= BUDGET.pairs;
}

/** The last step, which is never stored. Doubles pick out the few pairs that may give something wanted. */
function scan(tables: Tables, front: Subset, back: Subset, wish: Wish, sink: Sink): void {
  const { sets } = tables;
  const fronts = sets[front].members;
  const backs = sets[back].members;
  const frontDoubles = sets[front].doubles();
  const backDoubles = sets[back].doubles();
  for (let j = 0; j < backs.length && wantsMore(wish); j++) {
    const b = backDoubles[j];
    for (let i = 0; i < fronts.length; i++) {
      const a = frontDoubles[i];
      const isPromising =
        mayBeWanted(wish, a + b) ||
        mayBeWanted(wish, Math.abs(a - b), (a + b) * ROUNDING_ERROR) ||
        mayBeWanted(wish, a * b) ||
        mayBeWanted(wish, a / b) ||
        mayBeWanted(wish, b / a);
      if (isPromising) tables.combine(sink, [fronts[i]], [backs[j]]);
    }
  }
}

function mayBeWanted(wish: Wish, magnitude: number, error = magnitude * ROUNDING_ERROR): boolean {
  if (!(magnitude + error >= wish.low && magnitude - error <= Math.max(wish.high, -wish.low))) return false;
  const whole = Math.floor(magnitude + 0.5);
  return error >= 0.25 || (Math.abs(magnitude - whole) <= error && isWantedEitherWay(wish, whole));
}

function isWantedEitherWay(wish: Wish, whole: number): boolean {
  return (whole <= wish.high && wish.wants(whole)) || (-whole >= wish.low && -whole <= wish.high && wish.wants(-whole));
}
