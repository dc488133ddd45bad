import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Kysely } from 'kysely';
import { RefusalError, refuse } from '../core/refusal.ts';
import type { Engine } from './engine.ts';
import { watchWrites } from './failures.ts';
import { MIGRATIONS, type Migration, migrate } from './migrate.ts';
import type { Database } from './tables.ts';

/** The location of a SQLite database in a temporary file of its own, which is gone once it is closed. */
export const SCRATCH = '';

/** With less room than this, the next import or release may not fit. */
const LOW_DISK_BYTES = 16 * 2 ** 20;

export interface Store {
  readonly db: Database;
  /** Whether opening it made the site. */
  readonly isNew: boolean;
  /** False when the disk is all but full, or the latest write was turned away for want of room or rights. */
  isWritable(): boolean;
}

export interface OpenOptions {
  /** Refuses with `no-site`, rather than make one. */
  readonly mustExist?: boolean;
  /** See `Engine`. */
  readonly failFast?: boolean;
  readonly migrations?: readonly Migration[];
}

export function isPostgresUrl(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** A database's location with no password in it, for messages. A path is in full, which shows up a wrong folder. */
export function describeLocation(location: string): string {
  return isPostgresUrl(location) ? location.replace(/\/\/.*@/, '//').replace(/\?.*/, '') : resolve(location);
}

async function engineFor(location: string): Promise<Engine> {
  return isPostgresUrl(location)
    ? (await import('./postgres.ts')).postgresEngine(location)
    : (await import('./sqlite.ts')).sqliteEngine(location);
}

function noSite(location: string): RefusalError {
  const what = isPostgresUrl(location) ? 'site in the database' : 'database at';
  const absence = `There is no ${what} ${describeLocation(location)} (RECKON_DATABASE).`;
  return new RefusalError(refuse('no-site', `${absence} A site begins with \`reckon serve\` or \`reckon release\`.`));
}

/** Opens a SQLite file or a PostgreSQL URL, and creates or upgrades its tables in one transaction. */
export async function openStore(
  location: string,
  { mustExist, failFast, migrations = MIGRATIONS }: OpenOptions = {},
): Promise<Store> {
  if (mustExist && !isPostgresUrl(location) && !existsSync(location)) throw noSite(location);
  const engine = await engineFor(location);
  const writes = watchWrites();
  const db: Database = new Kysely({ dialect: engine.dialect, log: writes.log });
  try {
    if (mustExist && !(await engine.hasTable(db, 'reckon_version'))) throw noSite(location);
    const isNew = (await migrate(db, engine, migrations)) === 0;
    if (failFast) engine.failFast?.();
    const isWritable = (): boolean => !writes.areRefused() && (engine.freeBytes?.() ?? Infinity) >= LOW_DISK_BYTES;
    return { db, isNew, isWritable };
  } catch (error) {
    await db.destroy().catch(() => {});
    if (error instanceof RefusalError) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    const cause = `Cannot open the database ${describeLocation(location)} (RECKON_DATABASE): ${message || code}`;
    throw new RefusalError(refuse('database', cause));
  }
}

export async function openDatabase(location: string, migrations = MIGRATIONS): Promise<Database> {
  return (await openStore(location, { migrations })).db;
}
