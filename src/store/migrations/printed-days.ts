import { sql } from 'kysely';
import type { Database } from '../tables.ts';

export async function markPrintedEntries(db: Database): Promise<void> {
  await sql`alter table queue add column printed_for text`.execute(db);
}
