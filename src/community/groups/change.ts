import { sql } from 'kysely';
import { waitingLine } from '../../jobs/waiting-line.ts';
import { type Publisher, today } from '../../publishing/publisher.ts';
import type { Database } from '../../store/tables.ts';
import type { GroupVisit } from './access.ts';
import { turnAway } from './refusal.ts';
import { claimRoom, recount } from './room.ts';

/** A school that joins all at once would otherwise fill every connection with changes that wait for one row. */
const MAX_CHANGES_AT_ONCE = 3;
const lines = new WeakMap<Database, ReturnType<typeof waitingLine>>();

function inTransaction<Result>(db: Database, work: (transaction: Database) => Promise<Result>): Promise<Result> {
  const inTurn = lines.get(db) ?? waitingLine(MAX_CHANGES_AT_ONCE);
  lines.set(db, inTurn);
  return inTurn(() => db.transaction().execute(work));
}

interface Change {
  /** Whose waiting requests it ends. The owner hears all that members do. */
  readonly tells: 'nobody' | 'owner' | 'members';
  /** The bytes that it adds. */
  readonly adds?: number;
}

/**
 * Makes one change to a group, whole or not at all. A group's changes take turns at its row, across all servers, and
 * `work` is given the group as it then is.
 */
export function changeGroup<Asker extends GroupVisit, Result>(
  visit: Asker,
  { tells, adds = 0 }: Change,
  work: (changing: Asker) => Promise<Result>,
): Promise<Result> {
  return inTransaction(visit.db, async (db) => {
    const group = await db
      .updateTable('groups')
      .set({
        size: sql`size + ${adds}`,
        version: sql`version + ${Number(tells !== 'nobody')}`,
        member_version: sql`member_version + ${Number(tells === 'members')}`,
      })
      .where('id', '=', visit.group.id)
      .returningAll()
      .executeTakeFirst();
    if (!group) turnAway('member' in visit ? 'unknown-token' : 'unknown-key');
    const changing = { ...visit, db, group };
    const result = await work(changing);
    if (adds > 0) await claimRoom(changing, group.size - adds, group.size);
    return result;
  });
}

/** Thrown out of `changeGroup` when what was read before it no longer holds. */
export class Overtaken extends Error {}

/** Runs `attempt` until no other request comes between its reading and its change. */
export async function untilSettled<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error;
    }
  }
}

export async function noteErasure(publisher: Publisher, id: string): Promise<void> {
  await publisher.db
    .insertInto('group_erasures')
    .values({ id, erased_on: today(publisher) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Deletes a member or a task with all their work, within a change. Returns whether the group had it. */
export async function erase(
  changing: GroupVisit,
  table: 'group_members' | 'group_tasks',
  id: string,
): Promise<boolean> {
  const { db, group } = changing;
  const { numDeletedRows } = await db
    .deleteFrom(table)
    .where('id', '=', id)
    .where('group_id', '=', group.id)
    .executeTakeFirstOrThrow();
  if (!numDeletedRows) return false;
  await noteErasure(changing, id);
  await recount(db, group.id);
  return true;
}
