import { sum } from '../../core/lists.ts';
import type { Lineup } from '../../formats/api.ts';
import { addDays, daysBetween } from '../../formats/dates.ts';
import { lineupOn } from '../../formats/lineup.ts';
import type { PublishedPuzzle } from '../../formats/puzzle.ts';
import { puzzleId } from '../../formats/puzzle-id.ts';
import type { Slot } from '../../games/slots.ts';
import { SLOTS, slotId } from '../../games/slots.ts';
import { readLineups } from '../days/lineup.ts';
import { publishedDays } from '../days/published.ts';
import { type Publisher, today } from '../publisher.ts';
import type { QueueEntry } from './entries.ts';

/** What a slot had on a day, or is going to have. */
export type SlotPlan = { readonly slot: Slot } & (
  | { readonly kind: 'published'; readonly puzzle: PublishedPuzzle }
  /** `queued` is an approved entry with no date, whose turn comes on this day. */
  | { readonly kind: 'pinned' | 'draft' | 'queued'; readonly entry: QueueEntry }
  | { readonly kind: 'catalog' | 'empty' }
);

export interface DayPlan {
  readonly date: string;
  readonly slots: readonly SlotPlan[];
}

/** How many days have the slot, from `start` up to but not including `end`. */
function countDaysWith(lineups: readonly Lineup[], slot: Slot, start: string, end: string): number {
  if (start >= end) return 0;
  const edges = [start, ...lineups.map(({ from }) => from).filter((from) => from > start && from < end), end];
  const spans = edges.slice(1).map((next, index) => [edges[index], next]);
  return sum(spans.map(([first, next]) => (isMeant(lineups, slot, first) ? daysBetween(first, next) : 0)));
}

function isMeant(lineups: readonly Lineup[], slot: Slot, date: string): boolean {
  return lineupOn(lineups, date).includes(slotId(slot));
}

/** The days from one date to another, each with the slots of its line-up, as they will be released if every draft is approved. */
export async function planDays(
  publisher: Publisher,
  queue: readonly QueueEntry[],
  from: string,
  to: string,
): Promise<DayPlan[]> {
  const tomorrow = addDays(today(publisher), 1);
  const days = await publishedDays(publisher, from, to);
  const lineups = await readLineups(publisher.db);
  const published = new Map(days.flatMap(({ puzzles }) => puzzles.map((puzzle) => [puzzle.id, puzzle])));
  const dates = Array.from({ length: daysBetween(from, to) + 1 }, (_, index) => addDays(from, index));

  const planSlot = (slot: Slot): (SlotPlan | undefined)[] => {
    const entries = queue.filter(({ puzzle, status }) => slotId(puzzle) === slotId(slot) && status !== 'set-aside');
    const pins = new Map(entries.flatMap((entry) => (entry.date && !entry.missed ? [[entry.date, entry]] : [])));
    const waiting = entries.filter(({ date, status }) => date === null && status === 'approved');
    const pinsBefore = [...pins.keys()].filter(
      (date) => date >= tomorrow && date < from && isMeant(lineups, slot, date),
    ).length;
    let turn = countDaysWith(lineups, slot, tomorrow, from) - pinsBefore;

    return dates.map((date): SlotPlan | undefined => {
      const puzzle = published.get(puzzleId(date, slot));
      if (puzzle) return { slot, kind: 'published', puzzle };
      if (!isMeant(lineups, slot, date)) return undefined;
      const pin = pins.get(date);
      if (pin) return { slot, kind: pin.status === 'draft' ? 'draft' : 'pinned', entry: pin };
      if (date < tomorrow) return { slot, kind: 'empty' };
      const entry = waiting[turn++];
      return entry ? { slot, kind: 'queued', entry } : { slot, kind: 'catalog' };
    });
  };

  const bySlot = SLOTS.map(planSlot);
  return dates.map((date, index) => ({ date, slots: bySlot.flatMap((plans) => plans[index] ?? []) }));
}
