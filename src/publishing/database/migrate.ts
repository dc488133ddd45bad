import { sql } from 'kysely';
import { RefusalError, refuse } from '../../math/refusal.ts';
import { createPublishingTables } from './migrations/publishing.ts';
import type { Database } from './tables.ts';

export type Migration = (db: Database) => Promise<void>;

/** A database's version is how many of these it has had. Add to the end; never change one that was released. */
export const MIGRATIONS: readonly Migration[] = [
  createPublishingTables,
  // Each runs on SQLite and on PostgreSQL.
];

/** The version of a database: 0 for an empty one. It only reads, and refuses a version that is too new. */
export async function versionOf(db: Database, migrations = MIGRATIONS): Promise<number> {
  const tables = await db.introspection.getTables();
  if (!tables.some(({ name }) => name === 'schema_version')) return 0;
  const [{ version }] = (await sql<{ version: number }>`select version from schema_version`.execute(db)).rows;
  if (version <= migrations.length) return version;
  throw new RefusalError(
    refuse(
      'newer-version',
      `The database is of version ${version}, from a newer Reckon; this one reads up to ${migrations.length}. Upgrade Reckon.`,
    ),
  );
}

/** Brings a database up to date. The caller holds a transaction that no other process can enter. */
export async function migrate(db: Database, migrations = MIGRATIONS): Promise<void> {
  const version = await versionOf(db, migrations);
  if (version === 0) {
    await sql`create table schema_version (version integer not null)`.execute(db);
    await sql`insert into schema_version values (0)`.execute(db);
  }
  for (const migration of migrations.slice(version)) await migration(db);
  await sql`update schema_version set version = ${migrations.length}`.execute(db);
}
