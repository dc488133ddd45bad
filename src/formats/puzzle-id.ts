import type { Slot } from '../games/slots.ts';
import { SLOTS, slotId } from '../games/slots.ts';
import { isDate } from './dates.ts';

const DATE_LENGTH = 'YYYY-MM-DD'.length;

/** `2027-01-02/game/level` */
export function puzzleId(date: string, slot: Slot): string {
  return `${date}/${slotId(slot)}`;
}

/** For help texts and refusals. */
export const EXAMPLE_ID = /* @__PURE__ */ puzzleId('2027-01-02', SLOTS[0]);

/** The date part of an ID that is taken to be sound. */
export function dateOfPuzzle(id: string): string {
  return id.slice(0, DATE_LENGTH);
}

/** Its `game/level`, even of a slot that this release does not have. */
export function slotIdOfPuzzle(id: string): string {
  return id.slice(DATE_LENGTH + 1);
}

export function parsePuzzleId(id: string): { readonly date: string; readonly slot: Slot } | undefined {
  const date = dateOfPuzzle(id);
  const slot = SLOTS.find((candidate) => puzzleId(date, candidate) === id);
  return slot && isDate(date) ? { date, slot } : undefined;
}
