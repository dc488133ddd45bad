import { sql } from 'kysely';
import type { Database } from '../tables.ts';

export async function createSolvedDays(db: Database): Promise<void> {
  await sql`create table solved_days (date text primary key, source text not null, solved text not null)`.execute(db);
}
