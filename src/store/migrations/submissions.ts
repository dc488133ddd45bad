import { sql } from 'kysely';
import type { Database } from '../tables.ts';

export async function rememberDeskForms(db: Database): Promise<void> {
  await sql`create table submissions (hash text primary key, answer text, started_at text not null)`.execute(db);
  await sql`alter table queue add column ticked integer`.execute(db);
}
