import { sql } from 'kysely';
import type { Database } from '../tables.ts';

export async function createLogos(db: Database): Promise<void> {
  await sql`create table logos (id text primary key, png text not null)`.execute(db);
}
