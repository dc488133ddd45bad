import type { Lineup } from '../../formats/api.ts';
import { addDays } from '../../formats/dates.ts';
import { lineupOn, slotsNamed } from '../../formats/lineup.ts';
import type { Slot } from '../../games/slots.ts';
import type { Database } from '../../store/tables.ts';
import { type Publisher, today } from '../publisher.ts';
import { printedDates } from '../queue/printed.ts';

/** Every line-up that the site has had or is going to have, oldest first. There is always one. */
export async function readLineups(db: Database): Promise<Lineup[]> {
  const rows = await db.selectFrom('lineups').selectAll().orderBy('first_day').execute();
  return rows.map(({ first_day, slots }) => ({ from: first_day, slots: JSON.parse(slots) }));
}

/** Stores these in place of all others, leaving out each that repeats the one before it. */
export async function writeLineups(db: Database, lineups: readonly Lineup[]): Promise<void> {
  const rows = lineups
    .map(({ from, slots }) => ({ first_day: from, slots: JSON.stringify(slots) }))
    .filter(({ slots }, index, all) => slots !== all[index - 1]?.slots);
  await db.deleteFrom('lineups').execute();
  await db.insertInto('lineups').values(rows).execute();
}

/** The slots that a day is meant to have. */
export async function slotsOn({ db }: Publisher, date: string): Promise<Slot[]> {
  return slotsNamed(lineupOn(await readLineups(db), date));
}

/** The first day, from today on, of which nothing is published. A day that has begun keeps its line-up. */
export async function nextReleaseDate(publisher: Publisher): Promise<string> {
  let date = today(publisher);
  const begun = publisher.db.selectFrom('releases').select('date').distinct().where('date', '>=', date);
  for (const row of await begun.orderBy('date').execute()) if (row.date === date) date = addDays(date, 1);
  return date;
}

/** The first day whose line-up can still be changed: one that is printed keeps its own too. */
export async function nextOpenDate(publisher: Publisher): Promise<string> {
  let date = await nextReleaseDate(publisher);
  for (const printed of await printedDates(publisher)) if (printed === date) date = addDays(date, 1);
  return date;
}

/** The slots of the days to come. */
export async function comingSlots(publisher: Publisher): Promise<Slot[]> {
  return slotsOn(publisher, await nextOpenDate(publisher));
}
