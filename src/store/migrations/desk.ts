import { sql } from 'kysely';
import type { Database } from '../tables.ts';

export async function createDeskTables(db: Database): Promise<void> {
  const statements = [
    sql`create table editor (id integer primary key, password_hash text not null)`,

    sql`create table editor_sessions (
      token_hash text primary key, editor integer not null references editor on delete cascade,
      expires_at text not null
    )`,

    sql`create table sign_in_attempts (source text primary key, attempts integer not null, last_at text not null)`,

    sql`create table walkthroughs (
      slug text primary key, catalog_id text not null unique, puzzle text not null, approach text not null,
      title text not null, body text not null, solutions text not null, engine_body text not null,
      ai_assisted integer not null, is_starter integer not null, status text not null, problem text,
      published_at text, updated_at text not null
    )`,
  ];
  for (const statement of statements) await statement.execute(db);
}
