import { type SelectQueryBuilder, sql } from 'kysely';
import type { Calendar, Day } from '../../formats/api.ts';
import { addDays } from '../../formats/dates.ts';
import { lineupOn } from '../../formats/lineup.ts';
import type { PublishedPuzzle } from '../../formats/puzzle.ts';
import { parsePuzzleId } from '../../formats/puzzle-id.ts';
import { SLOTS, slotId } from '../../games/slots.ts';
import type { Tables } from '../../store/tables.ts';
import { type Publisher, today } from '../publisher.ts';
import { readDifficulty, readPuzzle } from '../stored.ts';
import { readLineups } from './lineup.ts';

/** A dated note on a revision, for `/updates`. */
export interface Update {
  readonly puzzleId: string;
  readonly revision: number;
  readonly note: string;
  readonly createdAt: string;
}

/**
 * Everything that visitors see of the daily puzzles is read through this. It takes the last date that is wanted, because
 * SQLite seeks by only one upper bound, and would read every day between the two.
 */
function visible(publisher: Publisher, last?: string): SelectQueryBuilder<Tables, 'releases', object> {
  const current = today(publisher);
  return publisher.db
    .selectFrom('releases')
    .where('status', '=', 'published')
    .where('published_at', '<=', publisher.now().toISOString())
    .where('releases.date', '<=', last !== undefined && last < current ? last : current);
}

/** The published days from one date to another, both included, oldest first, with their puzzles in slot order. */
export async function publishedDays(publisher: Publisher, from: string, to: string): Promise<Day[]> {
  const rows = await visible(publisher, to)
    .select(['date', 'slot', 'puzzle', 'difficulty_tenths', 'revision', 'note'])
    .where('date', '>=', from)
    .execute();
  const order = SLOTS.map(slotId);
  rows.sort((a, b) => a.date.localeCompare(b.date) || order.indexOf(a.slot) - order.indexOf(b.slot));

  const days: Day[] = [];
  for (const { date, slot, puzzle, difficulty_tenths, revision, note } of rows) {
    if (days.at(-1)?.date !== date) days.push({ date, puzzles: [] });
    days.at(-1)?.puzzles.push({
      id: `${date}/${slot}`,
      revision,
      ...readPuzzle(puzzle),
      ...readDifficulty(difficulty_tenths),
      ...(note && { note }),
    });
  }
  return days;
}

export async function publishedDay(publisher: Publisher, date: string): Promise<Day | undefined> {
  return (await publishedDays(publisher, date, date))[0];
}

export async function publishedPuzzle(publisher: Publisher, id: string): Promise<PublishedPuzzle | undefined> {
  const date = parsePuzzleId(id)?.date;
  return date ? (await publishedDay(publisher, date))?.puzzles.find((puzzle) => puzzle.id === id) : undefined;
}

/** The dates of the published days, or of the latest few, oldest first. */
export async function publishedDates(publisher: Publisher, latest?: number): Promise<string[]> {
  // The dates come from the key's index, so that only one row of each day is read.
  const dates = publisher.db.selectFrom('releases').select('date').distinct().orderBy('date', 'desc');
  const shown = visible(publisher).select('slot').where('date', '=', sql<string>`days.date`);
  const newestFirst = publisher.db
    .selectFrom(dates.as('days'))
    .select('date')
    .where(({ exists }) => exists(shown))
    .orderBy('date', 'desc');
  const rows = await (latest ? newestFirst.limit(latest) : newestFirst).execute();
  return rows.map(({ date }) => date).reverse();
}

export async function publishedCalendar(publisher: Publisher): Promise<Calendar> {
  const days = await visible(publisher)
    .select(['date', sql<string>`string_agg(slot, ',')`.as('slots')])
    .groupBy('date')
    .orderBy('date')
    .execute();
  const lineups = await readLineups(publisher.db);
  const missing: Calendar['missing'] = {};
  for (const { date, slots } of days) {
    const present = slots.split(',');
    const lacking = lineupOn(lineups, date).filter((id) => !present.includes(id));
    if (lacking.length > 0) missing[date] = lacking;
  }
  return { dates: days.map(({ date }) => date), missing, lineups };
}

/** The published days next to a date, however far away they are. */
export async function neighboringDates(
  publisher: Publisher,
  date: string,
): Promise<{ readonly previous?: string; readonly next?: string }> {
  const datesUpTo = (last?: string) => visible(publisher, last).select('date').limit(1);
  const previous = await datesUpTo(addDays(date, -1)).orderBy('date', 'desc').executeTakeFirst();
  const next = await datesUpTo().where('date', '>', date).orderBy('date').executeTakeFirst();
  return { previous: previous?.date, next: next?.date };
}

/** Newest first. */
export async function listUpdates(publisher: Publisher): Promise<Update[]> {
  const rows = await visible(publisher)
    .innerJoin('revisions', (join) =>
      join.onRef('revisions.date', '=', 'releases.date').onRef('revisions.slot', '=', 'releases.slot'),
    )
    .select(['revisions.date', 'revisions.slot', 'revisions.revision', 'revisions.note', 'created_at'])
    .orderBy('created_at', 'desc')
    .orderBy('revisions.revision', 'desc')
    .execute();
  return rows.map(({ date, slot, revision, note, created_at }) => ({
    puzzleId: `${date}/${slot}`,
    revision,
    note,
    createdAt: created_at,
  }));
}
