import { SLOTS, type Slot, slotId } from '../games/slots.ts';
import type { Calendar, Lineup } from './api.ts';
import { FORMER_LINEUP } from './released-lineup.ts';

/** The slots that these IDs name, in the order in which a day shows them. */
export function slotsNamed(ids: readonly string[]): Slot[] {
  return SLOTS.filter((slot) => ids.includes(slotId(slot)));
}

/** The IDs of the slots that a day is meant to have. The first line-up also covers the days before it. */
export function lineupOn(lineups: readonly Lineup[], date: string): readonly string[] {
  return (lineups.findLast(({ from }) => from <= date) ?? lineups[0]).slots;
}

/** The IDs of the slots that one of a calendar's days had. A copy that has no line-ups is from before sites had a choice. */
export function publishedOn({ lineups, missing }: Calendar, date: string): readonly string[] {
  const meant = lineups ? lineupOn(lineups, date) : FORMER_LINEUP;
  return missing[date] ? meant.filter((id) => !missing[date].includes(id)) : meant;
}
