import { type Refusal, refuse } from '../../core/refusal.ts';
import { record } from '../editor/log.ts';
import { edit, type Publisher, today } from '../publisher.ts';
import { EARLIEST_DATE } from './release.ts';

/** The published days that only a wrong clock explains: those that lie ahead, and those from before any site ran. */
export async function misdatedDays(publisher: Publisher): Promise<string[]> {
  const date = today(publisher);
  // By a clock that has been reset, every day lies ahead.
  if (date < EARLIEST_DATE) return [];
  const rows = await publisher.db
    .selectFrom('releases')
    .select('date')
    .distinct()
    .where((row) => row('date', '>', date).or('date', '<', EARLIEST_DATE))
    .orderBy('date')
    .execute();
  return rows.map((row) => row.date);
}

/** Takes back a misdated day. Its puzzles return to their places in the queue and the catalog. */
export function withdrawDay(publisher: Publisher, date: string): Promise<Refusal | undefined> {
  return edit(publisher, async (editing) => {
    const { db } = editing;
    const releases = await db.selectFrom('releases').select(['slot', 'source']).where('date', '=', date).execute();
    if (releases.length === 0) return refuse('unknown-day', `Nothing is published for ${date}.`);
    if (!(await misdatedDays(editing)).includes(date)) {
      const cause = `Only a day that lies ahead can be withdrawn, and by this clock today is ${today(editing)}.`;
      return refuse('begun', `${cause} To replace a puzzle, revise it.`);
    }

    for (const table of ['releases', 'revisions', 'solved_days'] as const) {
      await db.deleteFrom(table).where('date', '=', date).execute();
    }
    for (const { slot, source } of releases) {
      await db
        .updateTable('queue')
        .set({ status: 'approved', date: source === 'pinned' ? date : null })
        .where((row) => row.and({ slot, date, status: 'published' }))
        .execute();
    }
    await db
      .updateTable('catalog')
      .set(({ selectFrom }) => ({
        last_used: selectFrom('releases')
          .select(({ fn }) => fn.max('date').as('date'))
          .whereRef('releases.catalog_id', '=', 'catalog.id'),
      }))
      .where('last_used', '=', date)
      .execute();
    await record(editing, 'withdraw', `Withdrew ${date}, and gave its puzzles back`);
  });
}
