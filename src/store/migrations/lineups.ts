import { sql } from 'kysely';
import { DEFAULT_LINEUP, slotId } from '../../games/slots.ts';
import type { Database } from '../tables.ts';

/** What every site published before it had a choice. Written out, so that no later game joins it. */
const FORMER_LINEUP = [
  'tiles/easy',
  'tiles/medium',
  'tiles/hard',
  'tiles/impossible',
  'guess/standard',
  'blanks/standard',
  'blanks/master',
];

export async function createLineups(db: Database, isNewSite: boolean): Promise<void> {
  const slots = isNewSite ? DEFAULT_LINEUP.map(slotId) : FORMER_LINEUP;
  await sql`create table lineups (first_day text primary key, slots text not null)`.execute(db);
  await sql`insert into lineups values ('2026-01-01', ${JSON.stringify(slots)})`.execute(db);
}
