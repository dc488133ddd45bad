import { sum } from '../core/lists.ts';
import type { Calendar } from '../formats/api.ts';
import { lineupOn, slotsNamed } from '../formats/lineup.ts';
import { puzzleId, slotIdOfPuzzle } from '../formats/puzzle-id.ts';
import { FORMER_LINEUP } from '../formats/released-lineup.ts';
import type { Slot } from '../games/slots.ts';
import { SLOTS, slotId } from '../games/slots.ts';
import type { Outcome, Outcomes } from './outcome.ts';
import { countsFor } from './streaks.ts';

/** How a day went, best first. */
export type DayMark = 'counted' | 'frozen' | 'late' | 'begun' | 'none';

export function markOf(outcomes: Outcomes, frozen: readonly string[], date: string): DayMark {
  const day = SLOTS.flatMap((slot) => outcomes[puzzleId(date, slot)] ?? []);
  if (day.some((outcome) => countsFor(date, outcome))) return 'counted';
  if (frozen.includes(date)) return 'frozen';
  if (day.some(({ completed }) => completed)) return 'late';
  return day.some(({ played }) => played) ? 'begun' : 'none';
}

/** The slots that a player's statistics cover: those that are daily, and any other that was played. */
export function slotsOnRecord(outcomes: Outcomes, { lineups }: Calendar, today: string): Slot[] {
  const played = Object.keys(outcomes).flatMap((id) => (outcomes[id].played ? slotIdOfPuzzle(id) : []));
  return slotsNamed([...new Set([...(lineups ? lineupOn(lineups, today) : FORMER_LINEUP), ...played])]);
}

/** The outcomes of every daily puzzle played in some slots. */
export function outcomesIn(outcomes: Outcomes, slots: readonly Slot[]): Outcome[] {
  const ids = slots.map(slotId);
  return Object.keys(outcomes).flatMap((id) =>
    ids.includes(slotIdOfPuzzle(id)) && outcomes[id].played ? outcomes[id] : [],
  );
}

export function totalOf(outcomes: readonly Outcome[], tally: string): number {
  return sum(outcomes.map(({ tallies }) => tallies[tally] ?? 0));
}

/** How many of the outcomes have a tally at exactly one value. */
export function countAt(outcomes: readonly Outcome[], tally: string, value: number): number {
  return outcomes.filter(({ tallies }) => (tallies[tally] ?? 0) === value).length;
}
