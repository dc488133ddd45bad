import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import type { Database } from '../tables.ts';

export async function createPublishingTables(db: Database): Promise<void> {
  const statements = [
    sql`create table site (id integer primary key, seed text not null, edits integer not null)`,
    sql`insert into site values (1, ${randomBytes(16).toString('hex')}, 0)`,

    sql`create table slots (slot text primary key, generated integer not null, failed_on text, failure text)`,

    sql`create table catalog (
      id text primary key, slot text not null, puzzle text not null, position integer not null,
      last_used text, set_aside text
    )`,
    sql`create index catalog_by_use on catalog (slot, last_used, position)`,

    sql`create table queue (
      id text primary key, slot text not null, catalog_id text not null, puzzle text not null, status text not null,
      date text, position integer not null, warnings text not null, problem text, created_at text not null
    )`,
    sql`create unique index queue_pins on queue (slot, date) where status in ('draft', 'approved')`,
    sql`create index queue_in_order on queue (slot, status, date, position)`,
    sql`create index queue_by_puzzle on queue (catalog_id)`,

    sql`create table releases (
      date text not null, slot text not null, status text not null, published_at text not null, source text not null,
      catalog_id text not null, puzzle text not null, revision integer not null, note text,
      primary key (date, slot)
    )`,
    sql`create index releases_by_puzzle on releases (catalog_id, date)`,

    sql`create table revisions (
      date text not null, slot text not null, revision integer not null, previous_puzzle text not null,
      note text not null, created_at text not null,
      primary key (date, slot, revision)
    )`,

    sql`create table corrections (
      id text primary key, puzzle_id text not null, revision integer not null, attempt text not null,
      step text not null, reply_to text, replay text not null, status text not null, created_at text not null
    )`,
    sql`create index corrections_inbox on corrections (status, created_at)`,

    sql`create table log (id integer primary key, at text not null, action text not null, detail text not null)`,
  ];
  for (const statement of statements) await statement.execute(db);
}
