import { setImmediate } from 'node:timers/promises';
import { addDays } from '../../formats/dates.ts';
import { MAX_UNUSED_DAYS } from '../../formats/groups.ts';
import { type Publisher, today } from '../../publishing/publisher.ts';
import { mondayOf } from './league.ts';
import { recount } from './room.ts';

/** Deletes the groups that nobody has used for too long, and leagues' moves that no table shows any more. */
export async function expireGroups(publisher: Publisher): Promise<void> {
  const { db } = publisher;
  const day = today(publisher);
  const oldest = addDays(day, -MAX_UNUSED_DAYS);
  await db.deleteFrom('groups').where('used_on', '<', oldest).execute();
  await db.deleteFrom('group_erasures').where('erased_on', '<', oldest).execute();

  const monday = mondayOf(addDays(day, -1));
  const leagues = await db
    .selectFrom('group_dailies')
    .innerJoin('group_members', 'id', 'member_id')
    .select('group_id')
    .distinct()
    .where('date', '<', monday)
    .execute();
  await db.deleteFrom('group_dailies').where('date', '<', monday).execute();
  for (const { group_id } of leagues) {
    await recount(db, group_id);
    await setImmediate();
  }
}
