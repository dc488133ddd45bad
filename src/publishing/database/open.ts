import { RefusalError, refuse } from '../../math/refusal.ts';
import type { Engine } from './engine.ts';
import { MIGRATIONS, migrate } from './migrate.ts';
import type { Database } from './tables.ts';

export function isPostgresUrl(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** A database's location with no password in it, for messages. */
export function describeLocation(location: string): string {
  return isPostgresUrl(location) ? location.replace(/\/\/.*@/, '//').replace(/\?.*/, '') : location;
}

async function engineFor(location: string): Promise<Engine> {
  return isPostgresUrl(location)
    ? (await import('./postgres.ts')).postgresEngine(location)
    : (await import('./sqlite.ts')).sqliteEngine(location);
}

/** Opens a SQLite file or a PostgreSQL URL, and creates or upgrades its tables in one transaction. */
export async function openDatabase(location: string, migrations = MIGRATIONS): Promise<Database> {
  const engine = await engineFor(location);
  try {
    await migrate(engine, migrations);
    return engine.db;
  } catch (error) {
    await engine.db.destroy().catch(() => {});
    if (error instanceof RefusalError) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    const cause = `Cannot open the database ${describeLocation(location)} (RECKON_DATABASE): ${message || code}`;
    throw new RefusalError(refuse('database', cause));
  }
}
