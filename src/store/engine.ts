import type { Dialect } from 'kysely';
import type { Database } from './tables.ts';

/** All that differs between SQLite and PostgreSQL. */
export interface Engine {
  readonly dialect: Dialect;
  hasTable(db: Database, name: string): Promise<boolean>;
  /** Runs once the database is known to be one that this version may write to. */
  configure(db: Database): Promise<void>;
  /** Keeps other processes from migrating until this transaction ends. */
  lockForMigration(transaction: Database): Promise<void>;
  /** From now on a silent connection is soon given up. A server wants that; an upgrade or a restore may take long. */
  failFast?(): void;
  /** The room left on its disk, where that can be known. */
  freeBytes?(): number;
}
