import { sql } from 'kysely';
import { FORMER_LINEUP } from '../../formats/released-lineup.ts';
import { DEFAULT_LINEUP, slotId } from '../../games/slots.ts';
import type { Database } from '../tables.ts';

export async function createLineups(db: Database, isNewSite: boolean): Promise<void> {
  const slots = isNewSite ? DEFAULT_LINEUP.map(slotId) : FORMER_LINEUP;
  await sql`create table lineups (first_day text primary key, slots text not null)`.execute(db);
  await sql`insert into lineups values ('2026-01-01', ${JSON.stringify(slots)})`.execute(db);
}
