import { sql } from 'kysely';
import type { Database } from '../tables.ts';

export async function createOptions(db: Database): Promise<void> {
  await sql`create table options (name text primary key, value text not null)`.execute(db);
}
