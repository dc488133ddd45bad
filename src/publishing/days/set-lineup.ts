import { type Refusal, refuse } from '../../core/refusal.ts';
import { addDays } from '../../formats/dates.ts';
import { lineupOn, slotsNamed } from '../../formats/lineup.ts';
import { SLOTS, type Slot, slotId } from '../../games/slots.ts';
import { slotName } from '../../language/names.ts';
import { record } from '../editor/log.ts';
import { versionOf } from '../editor/version.ts';
import { edit, type Publisher, today } from '../publisher.ts';
import { printedDates } from '../queue/printed.ts';
import { comingSlots, nextOpenDate, nextReleaseDate, readLineups, writeLineups } from './lineup.ts';

const EMPTY = refuse('slot', `A line-up needs at least one slot, such as ${slotId(SLOTS[0])}`);

export interface LineupChange {
  /** The first day that has it. */
  readonly from: string;
  readonly isChanged: boolean;
}

/** Slots as an editor types them: in any case, between spaces or commas, and a game alone for its first level. */
export function parseLineup(text: string): Slot[] | Refusal {
  const ids: string[] = [];
  for (const word of text.normalize('NFKC').match(/[^\s,;]+/g) ?? []) {
    const name = word.toLowerCase().replace(/^\/|\/$/g, '');
    const slot = SLOTS.find((candidate) => name === slotId(candidate) || name === candidate.game);
    if (!slot) return refuse('slot', `“${word}” is no slot. The slots are ${SLOTS.map(slotId).join(', ')}`);
    ids.push(slotId(slot));
  }
  return ids.length > 0 ? slotsNamed(ids) : EMPTY;
}

export function lineupVersion(slots: readonly Slot[]): string {
  return versionOf(...slots.map(slotId));
}

/** Sets the line-up of all days from the next release on, but for printed ones. With `basedOn`, it is refused once the coming one has another version. */
export function setLineup(
  publisher: Publisher,
  chosen: readonly Slot[],
  basedOn?: string,
): Promise<LineupChange | Refusal> {
  const slots = slotsNamed(chosen.map(slotId));
  const ids = slots.map(slotId);
  return edit(publisher, async (editing) => {
    if (slots.length === 0) return EMPTY;
    const { db } = editing;
    const [next, from] = [await nextReleaseDate(editing), await nextOpenDate(editing)];
    const lineups = await readLineups(db);
    const printed = await printedDates(editing);
    const turns = [next, ...lineups.map((other) => other.from), ...printed.flatMap((day) => [day, addDays(day, 1)])];
    const ahead = [...new Set(turns)]
      .filter((day) => day >= next)
      .sort()
      .map((day) => ({ from: day, slots: printed.includes(day) ? [...lineupOn(lineups, day)] : ids }));
    if (ahead.every((planned) => planned.slots.join() === lineupOn(lineups, planned.from).join())) {
      return { from, isChanged: false };
    }
    if (basedOn !== undefined && basedOn !== lineupVersion(await comingSlots(editing))) {
      return refuse('changed', 'The line-up was changed meanwhile, so yours was not saved.');
    }

    const latest = await db.selectFrom('releases').select('date').orderBy('date', 'desc').limit(1).executeTakeFirst();
    if (latest && latest.date > next) {
      const cause = `${latest.date} is published, but by this clock today is ${today(editing)}.`;
      return refuse('clock', `${cause} Set the clock or withdraw that day, and then change the line-up.`);
    }
    // The first line-up covers the days before it too, so it is kept for as long as any of those is published.
    const past = lineups.filter((earlier) => earlier.from < next);
    if (latest && past.length === 0) past.push({ ...lineups[0], from: latest.date });
    await writeLineups(db, [...(latest ? past : []), ...ahead]);
    await record(editing, 'lineup', `Set the line-up from ${from}: ${slots.map(slotName).join(', ')}`);
    return { from, isChanged: true };
  });
}
