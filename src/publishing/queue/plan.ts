import { addDays, daysBetween } from '../../formats/dates.ts';
import type { PublishedPuzzle } from '../../formats/puzzle.ts';
import { puzzleId } from '../../formats/puzzle-id.ts';
import type { Slot } from '../../games/slots.ts';
import { SLOTS, slotId } from '../../games/slots.ts';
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

/** The days from one date to another, as they will be released if every draft is approved. */
export async function planDays(
  publisher: Publisher,
  queue: readonly QueueEntry[],
  from: string,
  to: string,
): Promise<DayPlan[]> {
  const tomorrow = addDays(today(publisher), 1);
  const days = await publishedDays(publisher, from, to);
  const published = new Map(days.flatMap(({ puzzles }) => puzzles.map((puzzle) => [puzzle.id, puzzle])));
  const dates = Array.from({ length: daysBetween(from, to) + 1 }, (_, index) => addDays(from, index));

  const planSlot = (slot: Slot): SlotPlan[] => {
    const entries = queue.filter(({ puzzle, status }) => slotId(puzzle) === slotId(slot) && status !== 'set-aside');
    const pins = new Map(entries.flatMap((entry) => (entry.date && !entry.missed ? [[entry.date, entry]] : [])));
    const waiting = entries.filter(({ date, status }) => date === null && status === 'approved');
    const pinsBefore = [...pins.keys()].filter((date) => date >= tomorrow && date < from).length;
    let turn = Math.max(daysBetween(tomorrow, from), 0) - pinsBefore;

    return dates.map((date): SlotPlan => {
      const puzzle = published.get(puzzleId(date, slot));
      if (puzzle) return { slot, kind: 'published', puzzle };
      const pin = pins.get(date);
      if (pin) return { slot, kind: pin.status === 'draft' ? 'draft' : 'pinned', entry: pin };
      if (date < tomorrow) return { slot, kind: 'empty' };
      const entry = waiting[turn++];
      return entry ? { slot, kind: 'queued', entry } : { slot, kind: 'catalog' };
    });
  };

  const bySlot = SLOTS.map(planSlot);
  return dates.map((date, index) => ({ date, slots: bySlot.map((plans) => plans[index]) }));
}
