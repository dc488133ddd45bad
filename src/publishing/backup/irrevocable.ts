import { addDays, startOfDay } from '../../formats/dates.ts';
import { lineupOn } from '../../formats/lineup.ts';
import { batches } from '../../store/batches.ts';
import type { Database, ReleasesTable } from '../../store/tables.ts';
import { markUsed } from '../days/catalog.ts';
import { readLineups, writeLineups } from '../days/lineup.ts';
import { type Publisher, today } from '../publisher.ts';
import { knownZone } from '../site.ts';

/**
 * Brings into a backup's copy what a restore must not undo. Players have seen the published puzzles under their IDs and
 * revisions, and have been told that what they erased is gone. Of another site, only today is kept, where the backup
 * has none: that site is most likely the one that started by itself when the database was lost.
 *
 * Returns how many published puzzles the backup lacked, or had in another form.
 */
export async function keepIrrevocable(live: Publisher, copy: Database, isSameSite: boolean): Promise<number> {
  const { db } = live;
  const key = ({ date, slot }: ReleasesTable): string => `${date}/${slot}`;
  const saved = new Map((await copy.selectFrom('releases').selectAll().execute()).map((row) => [key(row), row]));
  const date = today(live);
  const kept = (await db.selectFrom('releases').selectAll().execute()).filter((row) => {
    const old = saved.get(key(row));
    if (!old) return isSameSite || row.date === date;
    return isSameSite && (old.revision === row.revision ? old.puzzle !== row.puzzle : old.revision < row.revision);
  });
  // Another site's day may have begun at another hour.
  const zone = isSameSite ? undefined : await knownZone(copy);
  const start = zone && { published_at: startOfDay(zone, date).toISOString() };
  for (const release of kept) await keepRelease(live, copy, { ...release, ...start });
  const savedDays = new Set([...saved.values()].map((row) => row.date));
  await keepLineups(db, copy, new Set(kept.map((row) => row.date).filter((day) => !savedDays.has(day))));
  await keepErasures(db, copy);
  await keepGroupErasures(db, copy);
  return kept.length;
}

async function keepRelease(live: Publisher, copy: Database, release: ReleasesTable): Promise<void> {
  const { date, slot, catalog_id } = release;
  const place = { date, slot };
  const revisions = await live.db
    .selectFrom('revisions')
    .selectAll()
    .where((row) => row.and(place))
    .execute();
  await copy.replaceInto('releases').values(release).execute();
  for (const revision of revisions) await copy.replaceInto('revisions').values(revision).execute();

  // What has had its day is not released again.
  await markUsed({ ...live, db: copy }, catalog_id, date);
  const entries = await live.db
    .selectFrom('queue')
    .selectAll()
    .where((row) => row.and({ ...place, status: 'published' }))
    .execute();
  for (const entry of entries) await copy.replaceInto('queue').values(entry).execute();
}

/** These days keep the line-up that they were released under, or they would look incomplete. All others have the backup's. */
async function keepLineups(db: Database, copy: Database, days: ReadonlySet<string>): Promise<void> {
  const [live, saved] = [await readLineups(db), await readLineups(copy)];
  // The day before each is named too, since the first line-up covers all earlier days.
  const edges = [...days].flatMap((day) => [addDays(day, -1), day, addDays(day, 1)]);
  const starts = [...new Set([...saved.map(({ from }) => from), ...edges])].sort();
  await writeLineups(
    copy,
    starts.map((from) => ({ from, slots: [...lineupOn(days.has(from) ? live : saved, from)] })),
  );
}

async function keepErasures(db: Database, copy: Database): Promise<void> {
  // Locks every code, so that no erasure comes between this and the end of the restore.
  await db
    .updateTable('sync_codes')
    .set((row) => ({ size: row.ref('size') }))
    .execute();
  const erased = await db.selectFrom('sync_codes').selectAll().where('erased_at', 'is not', null).execute();
  for await (const codes of batches(erased)) {
    const hashes = codes.map(({ hash }) => hash);
    await copy.deleteFrom('sync_batches').where('hash', 'in', hashes).execute();
    await copy.replaceInto('sync_codes').values(codes).execute();
  }
}

async function keepGroupErasures(db: Database, copy: Database): Promise<void> {
  // Locks every group, for the same reason.
  await db
    .updateTable('groups')
    .set((row) => ({ size: row.ref('size') }))
    .execute();
  for await (const erased of batches(await db.selectFrom('group_erasures').selectAll().execute())) {
    const ids = erased.map(({ id }) => id);
    for (const table of ['groups', 'group_members', 'group_tasks'] as const) {
      await copy.deleteFrom(table).where('id', 'in', ids).execute();
    }
    await copy.replaceInto('group_erasures').values(erased).execute();
  }
}
