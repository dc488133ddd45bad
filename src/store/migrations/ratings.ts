import { sql } from 'kysely';
import type { Database } from '../tables.ts';

/** The stock that earlier generators made has no grade, and so becomes a reserve. That of Guess is as good as new. */
export async function addRatings(db: Database): Promise<void> {
  await sql`alter table catalog add column grade integer`.execute(db);
  await sql`update catalog set grade = 0 where slot = 'guess/standard'`.execute(db);
  await sql`alter table queue add column difficulty_tenths integer`.execute(db);
  await sql`alter table releases add column difficulty_tenths integer`.execute(db);
}
