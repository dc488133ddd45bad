import { sql } from 'kysely';
import type { Database } from '../tables.ts';

/** The one password that a site had becomes that of an editor called `editor`. */
export async function nameEditors(db: Database): Promise<void> {
  await sql`alter table editor add column name text not null default 'editor'`.execute(db);
  await sql`alter table log add column actor text`.execute(db);
}
