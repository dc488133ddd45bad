import type { Slot } from '../games/slots.ts';
import { SLOTS, slotId } from '../games/slots.ts';
import { isDate } from './dates.ts';

/** `2027-01-02/tiles/easy` */
export function puzzleId(date: string, slot: Slot): string {
  return `${date}/${slotId(slot)}`;
}

export function parsePuzzleId(id: string): { readonly date: string; readonly slot: Slot } | undefined {
  const date = id.slice(0, 10);
  const slot = SLOTS.find((candidate) => puzzleId(date, candidate) === id);
  return slot && isDate(date) ? { date, slot } : undefined;
}
