import { sql } from 'kysely';
import type { Database } from '../tables.ts';

export async function createAllowances(db: Database): Promise<void> {
  await sql`create table allowances (
    day text not null, room text not null, source text not null, used bigint not null,
    primary key (day, room, source)
  )`.execute(db);
  await sql`alter table sync_codes add column used_on text`.execute(db);
}
