import { sql } from 'kysely';
import type { Database } from '../tables.ts';

export async function createAudience(db: Database): Promise<void> {
  await sql`create table audience (
    date text not null, slot text not null, revision integer not null, figure text not null,
    count integer not null, example text,
    primary key (date, slot, revision, figure))`.execute(db);
}
