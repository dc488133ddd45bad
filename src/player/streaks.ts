import type { Calendar } from '../formats/api.ts';
import { addDays, daysBetween } from '../formats/dates.ts';
import { publishedOn } from '../formats/lineup.ts';
import { dateOfPuzzle, slotIdOfPuzzle } from '../formats/puzzle-id.ts';
import type { Slot } from '../games/slots.ts';
import { SLOTS, slotId } from '../games/slots.ts';
import type { Outcome, Outcomes } from './outcome.ts';

const DAYS_TO_EARN_FREEZE = 7;
/** Bounds the work that a clock or a file with an absurd date can cause. */
const MAX_PRESUMED_DAYS = 10_000;

export interface Streak {
  readonly current: number;
  readonly best: number;
  /** Completed days still needed to earn the freeze back: 0 while the player holds it. */
  readonly daysToFreeze: number;
  /** The missed days that a freeze forgave. */
  readonly frozen: readonly string[];
}

/** Whether a puzzle was completed in time to count for its own date. */
export function countsFor(date: string, outcome: Outcome | undefined): boolean {
  const day = outcome?.completedOn;
  return day !== undefined && (day <= date || daysBetween(date, day) === 1);
}

/**
 * A calendar that could not be brought up to date, with its line-up presumed on every day since it ends. Else days spent
 * offline would look like days on which there was nothing to miss.
 */
export function presumeDaily(calendar: Calendar, outcomes: Outcomes, today: string): Calendar {
  const { dates } = calendar;
  const since = dates.at(-1) ?? Object.keys(outcomes).map(dateOfPuzzle).sort()[0] ?? today;
  const length = Math.min(daysBetween(since, today), MAX_PRESUMED_DAYS);
  return { ...calendar, dates: [...dates, ...Array.from({ length }, (_, day) => addDays(today, day + 1 - length))] };
}

/** One slot's streak or, without a slot, the overall one. A day that did not have the slot costs nothing. */
export function streakOf(outcomes: Outcomes, calendar: Calendar, today: string, slot?: Slot): Streak {
  const slots = (slot ? [slot] : SLOTS).map(slotId);
  const completed = new Set<string>();
  const lastDay = [today, ...calendar.dates.slice(-1)].sort().at(-1) as string;
  for (const id in outcomes) {
    const date = dateOfPuzzle(id);
    if (date <= lastDay && slots.includes(slotIdOfPuzzle(id)) && countsFor(date, outcomes[id])) completed.add(date);
  }
  const published = calendar.dates.filter((date) => publishedOn(calendar, date).some((id) => slots.includes(id)));
  // A completed day was published somewhere, even if the history came from a site with another calendar.
  const days = [...new Set([...published, ...completed])].sort();

  // Today and yesterday can still be completed, so they are not missed until a later day has been.
  const yesterday = addDays(today, -1);
  const settled = days.slice(0, days.findLastIndex((date) => date < yesterday || completed.has(date)) + 1);

  let [current, best, daysToFreeze] = [0, 0, 0];
  const frozen: string[] = [];
  for (const date of settled) {
    if (completed.has(date)) {
      best = Math.max(best, ++current);
      daysToFreeze = Math.max(0, daysToFreeze - 1);
    } else if (current > 0 && daysToFreeze === 0) {
      frozen.push(date);
      daysToFreeze = DAYS_TO_EARN_FREEZE;
    } else {
      // The freeze cannot bridge a second missed day, so it was not spent on the first.
      if (daysToFreeze === DAYS_TO_EARN_FREEZE) {
        frozen.pop();
        daysToFreeze = 0;
      }
      current = 0;
    }
  }
  return { current, best, daysToFreeze, frozen };
}
