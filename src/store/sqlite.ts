import { accessSync, constants, existsSync, mkdirSync, statfsSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseSync } from '@photostructure/sqlite';
import {
  CompiledQuery,
  type DatabaseConnection,
  type SelectModifierNode,
  type SqliteDatabase,
  SqliteDialect,
  type SqliteDialectConfig,
  SqliteDriver,
  SqliteQueryCompiler,
  type SqliteStatement,
  sql,
  type TransactionSettings,
} from 'kysely';
import type { Engine } from './engine.ts';
import { isBusy } from './failures.ts';

const BUSY_PAUSE_MS = 10;
const BUSY_LIMIT_MS = 30_000;
/** Preparing a short statement takes longer than running it. A long one is a batch, whose values it would hold on to. */
const MAX_KEPT_STATEMENTS = 500;
const MAX_KEPT_LENGTH = 2000;

/** The other two names are SQLite's own, for a temporary database. */
function isFile(path: string): boolean {
  return path !== '' && path !== ':memory:';
}

/**
 * SQLite goes on writing to a file that has been deleted or replaced, and all of it is gone at the next start. The
 * function that this returns throws unless the database and its log are still the files that it first saw.
 */
function watchFiles(path: string): () => void {
  const files = isFile(path) ? [path, `${path}-wal`] : [];
  const seen = new Map<string, bigint | undefined>();
  return () => {
    for (const file of files) {
      const inode = statSync(file, { bigint: true, throwIfNoEntry: false })?.ino;
      if (inode !== (seen.get(file) ?? inode)) {
        throw new Error(`the database file is gone: ${file} was deleted or replaced. Restore it, and start again.`);
      }
      seen.set(file, inode);
    }
  };
}

/** SQLite would open a file that it cannot write to, and fail only at the first release. */
function makeWritable(path: string): void {
  const folder = dirname(path);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    // A new file is private, because it will hold the seed. SQLite gives its journal the same permissions.
    if (existsSync(path)) accessSync(path, constants.W_OK);
    else writeFileSync(path, '', { flag: 'a', mode: 0o600 });
  } catch (error) {
    throw new Error(`it or its folder is not writable (${(error as Error).message})`);
  }
}

/** Kysely expects the interface of better-sqlite3; this driver has that of `node:sqlite`. */
function openFile(path: string): SqliteDatabase {
  if (isFile(path)) makeWritable(path);
  const file = new DatabaseSync(path);
  const kept = new Map<string, SqliteStatement>();
  return {
    get inTransaction() {
      return file.isTransaction;
    },
    close: () => file.close(),
    prepare(text) {
      const known = kept.get(text);
      if (known) return known;
      const statement = file.prepare(text);
      const prepared: SqliteStatement = {
        reader: statement.columns().length > 0,
        all: (parameters) => statement.all(...parameters),
        run: (parameters) => statement.run(...parameters),
        iterate: (parameters) => file.prepare(text).iterate(...parameters),
      };
      if (kept.size >= MAX_KEPT_STATEMENTS) kept.clear();
      // A pragma may do its work as it is prepared.
      if (text.length <= MAX_KEPT_LENGTH && !text.startsWith('pragma')) kept.set(text, prepared);
      return prepared;
    },
  };
}

/** Waits out another process's write here, because SQLite's own busy timeout would stop the event loop. */
async function whenFree<Result>(query: () => Promise<Result>): Promise<Result> {
  for (let waited = 0; ; waited += BUSY_PAUSE_MS) {
    try {
      return await query();
    } catch (error) {
      if (!isBusy(error) || waited >= BUSY_LIMIT_MS) throw error;
      await sleep(BUSY_PAUSE_MS);
    }
  }
}

class PatientDriver extends SqliteDriver {
  private readonly checkFiles: () => void;

  constructor(config: SqliteDialectConfig, path: string) {
    super(config);
    this.checkFiles = watchFiles(path);
  }

  override async commitTransaction(connection: DatabaseConnection): Promise<void> {
    this.checkFiles();
    await super.commitTransaction(connection);
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    this.checkFiles();
    const connection = await super.acquireConnection();
    return {
      executeQuery: (query) => whenFree(() => connection.executeQuery(query)),
      streamQuery: (query, chunkSize) => connection.streamQuery(query, chunkSize),
    };
  }

  /** After a plain `begin`, a transaction that reads and then writes fails if another process wrote in between. */
  override async beginTransaction(connection: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
    await connection.executeQuery(
      CompiledQuery.raw(settings?.accessMode === 'read only' ? 'begin' : 'begin immediate'),
    );
  }
}

/** SQLite has no `for update`, and needs none: every transaction that may write is the only one. */
class LocklessCompiler extends SqliteQueryCompiler {
  protected override visitSelectModifier(node: SelectModifierNode): void {
    if (node.modifier !== 'ForUpdate') super.visitSelectModifier(node);
  }
}

export function sqliteEngine(path: string): Engine {
  const config = { database: async () => openFile(path) };
  const dialect = new SqliteDialect(config);
  dialect.createDriver = () => new PatientDriver(config, path);
  dialect.createQueryCompiler = () => new LocklessCompiler();

  return {
    dialect,
    async hasTable(db, name) {
      return (await sql`select 1 from sqlite_master where name = ${name}`.execute(db)).rows.length > 0;
    },
    async configure(db) {
      await sql`pragma journal_mode = wal`.execute(db);
      // What was acknowledged then outlasts a power cut, and not only a crash.
      await sql`pragma synchronous = full`.execute(db);
      // On macOS only this empties the drive's own cache. Elsewhere it does nothing.
      await sql`pragma fullfsync = on`.execute(db);
      // The first read makes the log's file, so that it is watched from the start.
      await sql`select 1 from sqlite_master`.execute(db);
    },
    // Every transaction that may write is already the only one.
    async lockForMigration() {},
    freeBytes() {
      const { bavail, bsize } = statfsSync(dirname(path));
      return bavail * bsize;
    },
  };
}
