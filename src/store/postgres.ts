import {
  CompiledQuery,
  type DatabaseConnection,
  PostgresDialect,
  PostgresDriver,
  type PostgresPoolClient,
  sql,
  type TransactionSettings,
} from 'kysely';
import pg from 'pg';
import type { Engine } from './engine.ts';
import { isStorageFailure } from './failures.ts';
import type { Database } from './tables.ts';

/** Any number will do, so long as every server uses the same. */
const MIGRATION_LOCK = 0x7265636b;
const PATIENT_TIMEOUT_MS = 300_000;
/** After a failover, a dead connection is either dropped as idle or fails one query. So recovery takes their sum. */
const FAST_TIMEOUT_MS = 15_000;
const IDLE_MS = 5_000;

class GuardedDriver extends PostgresDriver {
  /**
   * A machine that vanishes in the middle of an edit would otherwise hold its lock for hours. The setting is local to
   * the transaction, because a pooler such as PgBouncer lends the session to others afterwards.
   */
  override async beginTransaction(connection: DatabaseConnection, settings: TransactionSettings): Promise<void> {
    await super.beginTransaction(connection, settings);
    if (settings.accessMode === 'read only') return;
    await connection.executeQuery(CompiledQuery.raw("set local idle_in_transaction_session_timeout = '20s'"));
  }
}

/** `pg` keeps a connection whose query timed out, or whose server has become a standby. This one is closed instead. */
function droppedOnFailure(client: pg.PoolClient, timeout: number): PostgresPoolClient {
  let failure: unknown;
  async function query(text: string, values: unknown[]): Promise<pg.QueryResult> {
    if (failure) throw failure;
    const config = { text, values, query_timeout: timeout };
    return client.query(config).catch((error: unknown) => {
      if (isStorageFailure(error)) failure = error;
      throw error;
    });
  }
  return {
    // Kysely's other form of `query` takes a cursor, and is never used without one in its configuration.
    query: query as never,
    release: (discard?: boolean) => client.release(discard || failure !== undefined),
  };
}

/** To `psql`, these modes encrypt without asking who signed the certificate. `pg` agrees only when told to. */
function asPsqlReadsIt(url: string): string {
  return /[?&]sslmode=(require|prefer)(&|$)/.test(url) ? `${url}&uselibpqcompat=true` : url;
}

/** Where an unqualified name leads, which need not be the schema that new tables go to. */
async function schemaOf(db: Database, table: string): Promise<string | undefined> {
  const { rows } = await sql<{ schemaname: string }>`
    select schemaname from pg_tables where tablename = ${table} and schemaname = any(current_schemas(false))
    order by array_position(current_schemas(false), schemaname)`.execute(db);
  return rows[0]?.schemaname;
}

export function postgresEngine(url: string): Engine {
  const pool = new pg.Pool({
    connectionString: asPsqlReadsIt(url),
    connectionTimeoutMillis: 5_000,
    idleTimeoutMillis: IDLE_MS,
    keepAlive: true,
  });
  // A lost connection fails its own query and is replaced. Left unheard, these events would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));

  let timeout = PATIENT_TIMEOUT_MS;
  const config = {
    pool: { connect: async () => droppedOnFailure(await pool.connect(), timeout), end: () => pool.end() },
  };
  const dialect = new PostgresDialect(config);
  dialect.createDriver = () => new GuardedDriver(config);

  return {
    dialect,
    hasTable: async (db, name) => (await schemaOf(db, name)) !== undefined,
    async configure() {},
    async lockForMigration(db) {
      await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(db);
      // New tables join the old ones, even if a schema has since come before theirs on the path.
      const schema = await schemaOf(db, 'reckon_version');
      if (schema) await sql`set local search_path = ${sql.id(schema)}`.execute(db);
    },
    failFast() {
      timeout = FAST_TIMEOUT_MS;
    },
  };
}
