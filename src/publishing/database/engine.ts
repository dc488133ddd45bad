import type { Database } from './tables.ts';

/** All that differs between SQLite and PostgreSQL. */
export interface Engine {
  readonly db: Database;
  hasTable(db: Database, name: string): Promise<boolean>;
  /** Runs once the database is known to be one that this version may write to. */
  configure(db: Database): Promise<void>;
  /** Keeps other processes from migrating until this transaction ends. */
  lockForMigration(transaction: Database): Promise<void>;
}
