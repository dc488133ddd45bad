import { sql } from 'kysely';
import { type Refusal, RefusalError, refuse } from '../core/refusal.ts';
import type { Engine } from './engine.ts';
import { createAllowances } from './migrations/allowances.ts';
import { createAudience } from './migrations/audience.ts';
import { createDeskTables } from './migrations/desk.ts';
import { nameEditors } from './migrations/editors.ts';
import { createGroupTables } from './migrations/groups.ts';
import { countIdeas } from './migrations/ideas.ts';
import { createLineups } from './migrations/lineups.ts';
import { createLogos } from './migrations/logos.ts';
import { createOptions } from './migrations/options.ts';
import { markPrintedEntries } from './migrations/printed-days.ts';
import { createPublishingTables } from './migrations/publishing.ts';
import { addRatings } from './migrations/ratings.ts';
import { createSolvedDays } from './migrations/solved-days.ts';
import { rememberDeskForms } from './migrations/submissions.ts';
import { createSyncTables } from './migrations/sync.ts';
import { addTimeZone } from './migrations/time-zone.ts';
import type { Database } from './tables.ts';

/** `isNewSite`: the database was empty, and is having all of them at once. */
export type Migration = (db: Database, isNewSite: boolean) => Promise<void>;

/** A database's version is how many of these it has had. Add to the end; never change one that was released. */
export const MIGRATIONS: readonly Migration[] = [
  createPublishingTables,
  createDeskTables,
  createSyncTables,
  createSolvedDays,
  createAllowances,
  addTimeZone,
  rememberDeskForms,
  createLineups,
  addRatings,
  countIdeas,
  createOptions,
  nameEditors,
  createGroupTables,
  createLogos,
  createAudience,
  markPrintedEntries,
  // Each runs on SQLite and on PostgreSQL.
];

export function newerVersion(what: string, version: number): Refusal {
  return refuse(
    'newer-version',
    `The ${what} is of version ${version}, from a newer Reckon. Upgrade Reckon to open it.`,
  );
}

/**
 * Brings a database up to date, whole or not at all, and returns the version that it had. One from a newer version is
 * refused before anything is written.
 */
export async function migrate(database: Database, engine: Engine, migrations: readonly Migration[]): Promise<number> {
  const versionOf = async (db: Database): Promise<number> => {
    if (!(await engine.hasTable(db, 'reckon_version'))) return 0;
    const [{ version }] = (await sql<{ version: number }>`select version from reckon_version`.execute(db)).rows;
    if (version > migrations.length) throw new RefusalError(newerVersion('database', version));
    return version;
  };

  const isCurrent = (await versionOf(database)) === migrations.length;
  await engine.configure(database);
  if (isCurrent) return migrations.length;

  return database.transaction().execute(async (db) => {
    await engine.lockForMigration(db);
    // Another process may have done the work while this one waited for the lock.
    const version = await versionOf(db);
    if (version === 0) {
      await sql`create table reckon_version (version integer not null)`.execute(db);
      await sql`insert into reckon_version values (0)`.execute(db);
    }
    for (const migration of migrations.slice(version)) await migration(db, version === 0);
    await sql`update reckon_version set version = ${migrations.length}`.execute(db);
    return version;
  });
}
