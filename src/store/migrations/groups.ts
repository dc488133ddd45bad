import { sql } from 'kysely';
import type { Database } from '../tables.ts';

export async function createGroupTables(db: Database): Promise<void> {
  await sql`create table groups (
    id text primary key, key_hash text not null unique, code text not null unique, name text not null,
    is_closed integer not null, has_league integer not null, round_id text,
    version integer not null, member_version integer not null, size integer not null,
    created_on text not null, used_on text not null
  )`.execute(db);
  await sql`create table group_members (
    id text primary key, group_id text not null references groups on delete cascade,
    nickname text not null, folded text not null, position integer not null,
    pass_hash text unique, pass_expires_at text,
    unique (group_id, folded)
  )`.execute(db);
  await sql`create table group_tokens (
    hash text primary key, member_id text not null references group_members on delete cascade,
    position integer not null,
    unique (member_id, position)
  )`.execute(db);
  await sql`create table group_tasks (
    id text primary key, group_id text not null references groups on delete cascade, position integer not null,
    kind text not null, title text not null, due text, has_hints integer not null, revealed_at text,
    set_at text not null, puzzle_count integer not null, size integer not null,
    unique (group_id, position)
  )`.execute(db);
  await sql`create table group_puzzles (
    task_id text not null references group_tasks on delete cascade, position integer not null,
    puzzle text not null, ideas text not null,
    primary key (task_id, position)
  )`.execute(db);
  await sql`create table group_work (
    task_id text not null references group_tasks on delete cascade,
    member_id text not null references group_members on delete cascade, position integer not null,
    completed integer not null, size integer not null, summary text not null, record text not null,
    primary key (task_id, member_id, position)
  )`.execute(db);
  await sql`create index group_work_by_member on group_work (member_id)`.execute(db);
  await sql`create table group_dailies (
    member_id text not null references group_members on delete cascade, date text not null, slot text not null,
    revision integer not null, size integer not null, summary text not null, record text not null,
    primary key (member_id, date, slot)
  )`.execute(db);
  await sql`create table group_erasures (id text primary key, erased_on text not null)`.execute(db);
}
