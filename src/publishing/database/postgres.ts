import { CompiledQuery, type DatabaseConnection, Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Engine } from './engine.ts';

/** Any number will do, so long as every server uses the same. */
const MIGRATION_LOCK = 0x7265636b;

/** A machine that vanishes in the middle of an edit would otherwise hold its lock for hours. */
async function onCreateConnection(connection: DatabaseConnection): Promise<void> {
  await connection.executeQuery(CompiledQuery.raw("set idle_in_transaction_session_timeout = '60s'"));
}

export function postgresEngine(url: string): Engine {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: 5_000,
    query_timeout: 60_000,
    keepAlive: true,
  });
  // A lost connection fails its own query and is replaced. Left unheard, these events would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));

  return {
    db: new Kysely({ dialect: new PostgresDialect({ pool, onCreateConnection }) }),
    async hasTable(db, name) {
      const query = sql`select 1 from pg_tables where schemaname = current_schema() and tablename = ${name}`;
      return (await query.execute(db)).rows.length > 0;
    },
    async configure() {},
    async lockForMigration(db) {
      await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(db);
    },
  };
}
