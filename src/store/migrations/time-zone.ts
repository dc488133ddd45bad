import { sql } from 'kysely';
import type { Database } from '../tables.ts';

export async function addTimeZone(db: Database): Promise<void> {
  await sql`alter table site add column time_zone text`.execute(db);
}
