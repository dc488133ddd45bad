import type { Operator } from '../../../math/expression.ts';
import { TINY } from '../rules/real.ts';

/**
 * Where a part's value must lie for the whole to hit, in doubles. An interval only proposes: it errs on the wide
 * side, and what falls in it is then worked out exactly.
 */
export type Interval = readonly [low: number, high: number];

export const EVERYTHING: readonly Interval[] = [[-Infinity, Infinity]];

/** Far more than any rounding in a step, and than the error in any value's double. */
const SLACK = 1e-12;
const HUGE = 1e308;

function widened(low: number, high: number, margin = 0): Interval {
  const from = Math.min(low, HUGE);
  const to = Math.max(high, -HUGE);
  return [from - Math.abs(from) * SLACK - margin - TINY, to + Math.abs(to) * SLACK + margin + TINY];
}

/** Where the double of a value from `low` to `high` must lie. */
export function around(low: number, high = low): Interval {
  return widened(low, high);
}

/** The same numbers as sorted intervals that do not overlap. */
export function merged(intervals: Interval[]): Interval[] {
  const result: [number, number][] = [];
  for (const [low, high] of intervals.sort((a, b) => Number(a[0] > b[0]) - Number(a[0] < b[0]))) {
    const last = result.at(-1);
    if (last && low <= last[1]) last[1] = Math.max(last[1], high);
    else result.push([low, high]);
  }
  return result;
}

/** The first place in a sorted list at which `isReached` holds. */
export function firstIndex<Item>(items: readonly Item[], isReached: (item: Item) => boolean): number {
  let from = 0;
  for (let to = items.length; from < to; ) {
    const middle = (from + to) >> 1;
    if (isReached(items[middle])) to = middle;
    else from = middle + 1;
  }
  return from;
}

export function covers(intervals: readonly Interval[], value: number): boolean {
  return intervals[firstIndex(intervals, ([, high]) => high >= value)]?.[0] <= value;
}

/** The least and the greatest size, sign aside. */
function magnitudesOf([low, high]: Interval): Interval {
  return [Math.max(0, low - TINY, -high - TINY), Math.min(Math.max(-low, high) + TINY, Number.MAX_VALUE)];
}

/** A `sign` of 0 stands for either. */
function signed(sign: number, least: number, most: number): Interval[] {
  if (sign === 0) return [widened(-most, -least), widened(least, most)];
  return [sign > 0 ? widened(least, most) : widened(-most, -least)];
}

/** Where the operand of `−` or `√` must lie. */
export function invertUnary(operator: Operator, [low, high]: Interval): Interval[] {
  if (operator === 'negate') return [[-high, -low]];
  return high < 0 ? [] : [around(Math.max(low, 0) ** 2, high ** 2)];
}

/** Where the operand at `position` must lie, when the other one is `known`. */
export function invertBinary(operator: Operator, position: number, known: number, result: Interval): Interval[] {
  const [low, high] = result;
  const margin = Math.abs(known) * SLACK;
  if (operator === 'add') return [widened(low - known, high - known, margin)];
  if (operator === 'subtract') {
    return [position === 0 ? widened(low + known, high + known, margin) : widened(known - high, known - low, margin)];
  }
  const [least, most] = magnitudesOf(result);
  if (operator === 'power') {
    return position === 0 ? basesFor(Math.round(known), least, most) : exponentsFor(known, least, most);
  }
  const [knownLeast, knownMost] = magnitudesOf([known, known]);
  const sign = least > 0 ? Math.sign(low) * Math.sign(known) : 0;
  if (operator === 'multiply') return signed(sign, least / knownMost, most / knownLeast);
  return position === 0
    ? signed(sign, least * knownLeast, most * knownMost)
    : signed(sign, knownLeast / most, knownMost / least);
}

function basesFor(exponent: number, least: number, most: number): Interval[] {
  if (exponent === 0) return least <= 1 && most >= 1 ? [...EVERYTHING] : [];
  const ends = [least ** (1 / exponent), most ** (1 / exponent)];
  return signed(0, Math.min(...ends), Math.max(...ends));
}

function exponentsFor(base: number, least: number, most: number): Interval[] {
  const growth = Math.log(Math.abs(base));
  // The logarithm of a base near 1 or near 0 tells too little.
  if (Math.abs(growth) < 1e-3 || Math.abs(base) < TINY) return [...EVERYTHING];
  const ends = [Math.log(least) / growth, Math.log(most) / growth];
  return [widened(Math.min(...ends), Math.max(...ends), 1e-3)];
}
