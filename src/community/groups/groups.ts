import { groupBy } from '../../core/lists.ts';
import { addDays, startOfDay } from '../../formats/dates.ts';
import { type GroupSettings, MAX_UNUSED_DAYS, type OwnedGroup } from '../../formats/groups.ts';
import { type Publisher, today } from '../../publishing/publisher.ts';
import type { GroupsTable } from '../../store/group-tables.ts';
import { hashOf } from '../../store/secret-hash.ts';
import type { GroupVisit, Visit } from './access.ts';
import { changeGroup, noteErasure } from './change.ts';
import { listMembers } from './members.ts';
import { byNickname, readName } from './names.ts';
import { claimRoom, ROW_SIZE } from './room.ts';
import { newCode, newId, newSecret } from './secrets.ts';
import { listTasks } from './tasks.ts';

export async function createGroup(
  visit: Visit,
  { name, hasLeague = false }: { readonly name: string; readonly hasLeague?: boolean },
): Promise<{ id: string; code: string; key: string }> {
  const [id, code, key, day] = [newId(), newCode('group'), newSecret(), today(visit)];
  const settings = { name: readName(name), is_closed: 0, has_league: Number(hasLeague) };
  await visit.db.transaction().execute(async (db) => {
    await claimRoom({ ...visit, db }, 0, ROW_SIZE);
    const counts = { version: 0, member_version: 0, size: ROW_SIZE, created_on: day, used_on: day };
    await db
      .insertInto('groups')
      .values({ id, code, key_hash: hashOf(key), ...settings, ...counts })
      .execute();
  });
  return { id, code, key };
}

/** For each task, how many puzzles each member who has begun it has completed. */
async function completions({ db, group }: GroupVisit): Promise<{ task_id: string; completed: unknown }[]> {
  return db
    .selectFrom('group_work')
    .innerJoin('group_tasks', 'id', 'task_id')
    .select(({ fn }) => ['task_id', fn.sum('completed').as('completed')])
    .where('group_id', '=', group.id)
    .groupBy(['task_id', 'member_id'])
    .execute();
}

export async function describeGroup(owner: GroupVisit): Promise<OwnedGroup> {
  const { id, name, code, is_closed, has_league, used_on } = owner.group;
  const begun = groupBy(await completions(owner), ({ task_id }) => task_id);
  return {
    id,
    name,
    code,
    isClosed: is_closed === 1,
    hasLeague: has_league === 1,
    expiresAt: startOfDay(owner.timeZone, addDays(used_on, MAX_UNUSED_DAYS + 1)).toISOString(),
    members: (await listMembers(owner)).sort(byNickname),
    tasks: (await listTasks(owner)).map((task) => {
      const members = begun.get(task.id) ?? [];
      const completedBy = members.filter(({ completed }) => Number(completed) === task.puzzleCount).length;
      return { ...task, begunBy: members.length, completedBy };
    }),
  };
}

function update(owner: GroupVisit, columns: (group: GroupsTable) => Partial<GroupsTable>): Promise<GroupVisit> {
  return changeGroup(owner, { tells: 'members' }, async ({ db, group }) => {
    const changed = columns(group);
    await db.updateTable('groups').set(changed).where('id', '=', group.id).execute();
    return { ...owner, group: { ...group, ...changed } };
  });
}

export function changeSettings(owner: GroupVisit, chosen: Partial<GroupSettings>): Promise<GroupVisit> {
  return update(owner, (group) => ({
    name: readName(chosen.name ?? group.name),
    is_closed: Number(chosen.isClosed ?? group.is_closed),
    has_league: Number(chosen.hasLeague ?? group.has_league),
  }));
}

export async function changeCode(owner: GroupVisit): Promise<{ code: string }> {
  const code = newCode('group');
  await update(owner, () => ({ code }));
  return { code };
}

export async function changeKey(owner: GroupVisit): Promise<{ key: string }> {
  const key = newSecret();
  await update(owner, () => ({ key_hash: hashOf(key) }));
  return { key };
}

export async function endRound(owner: GroupVisit): Promise<void> {
  await update(owner, () => ({ round_id: null }));
}

/** Its members, tasks and work go with it. Call it in a transaction. */
export async function eraseGroup(publisher: Publisher, id: string): Promise<void> {
  await publisher.db.deleteFrom('groups').where('id', '=', id).execute();
  await noteErasure(publisher, id);
}

export function deleteGroup(owner: GroupVisit): Promise<void> {
  return changeGroup(owner, { tells: 'nobody' }, (changing) => eraseGroup(changing, owner.group.id));
}
