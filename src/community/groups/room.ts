import { sql } from 'kysely';
import { MAX_GROUP_MEGABYTES } from '../../formats/groups.ts';
import type { Database } from '../../store/tables.ts';
import { claimShare, isFull, type Room } from '../allowance.ts';
import type { Visit } from './access.ts';
import { turnAway } from './refusal.ts';

const MEGABYTE = 1_000_000;
/** A group takes room a block at a time, so that most moves need no look at the shares. */
const BLOCK_SIZE = 20_000;
/** What a row costs besides its JSON. */
export const ROW_SIZE = 200;
/** With their tokens. */
export const MEMBER_SIZE = 1000;

export const GROUP_ROOM: Room = {
  name: 'groups',
  capacity: 2000 * MEGABYTE,
  async measure(db) {
    const blocks = sql<number>`sum((size + ${sql.lit(BLOCK_SIZE - 1)}) / ${sql.lit(BLOCK_SIZE)})`.as('blocks');
    return Number((await db.selectFrom('groups').select(blocks).executeTakeFirstOrThrow()).blocks) * BLOCK_SIZE;
  },
};

/** Lets a group grow from one size to another, or refuses. Call it in the transaction that stores the growth. */
export async function claimRoom(visit: Visit, from: number, to: number): Promise<void> {
  if (to > MAX_GROUP_MEGABYTES * MEGABYTE) turnAway('group-full');
  const blocks = Math.ceil(to / BLOCK_SIZE) - Math.ceil(from / BLOCK_SIZE);
  if (blocks <= 0) return;
  if (await isFull(visit, GROUP_ROOM)) turnAway('site-full');
  if (!(await claimShare(visit, GROUP_ROOM, visit.address, blocks * BLOCK_SIZE))) turnAway('address-full');
}

/** After a deletion. */
export async function recount(db: Database, group: string): Promise<void> {
  const ofMembers = (table: 'group_work' | 'group_dailies') => sql`(
    select coalesce(sum(size), 0) from ${sql.table(table)}
    where member_id in (select id from group_members where group_id = ${group}))`;
  const size = sql<number>`${sql.lit(ROW_SIZE)}
    + (select count(*) * ${sql.lit(MEMBER_SIZE)} from group_members where group_id = ${group})
    + (select coalesce(sum(size), 0) from group_tasks where group_id = ${group})
    + ${ofMembers('group_work')} + ${ofMembers('group_dailies')}`;
  await db.updateTable('groups').set({ size }).where('id', '=', group).execute();
}
