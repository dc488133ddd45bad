import { sql } from 'kysely';
import type { Database } from '../tables.ts';

export async function createSyncTables(db: Database): Promise<void> {
  await sql`create table sync_codes (
    hash text primary key, size integer not null, created_at text not null, erased_at text
  )`.execute(db);
  await sql`create table sync_batches (
    hash text not null references sync_codes, position integer not null, tag text not null, batch text not null,
    primary key (hash, position)
  )`.execute(db);
}
