import { MAX_PASS_DAYS, type Member, type Membership } from '../../formats/groups.ts';
import { hashOf } from '../../store/secret-hash.ts';
import { lookUpTogether } from '../../store/together.ts';
import type { GroupVisit, MemberVisit } from './access.ts';
import { changeGroup, erase } from './change.ts';
import { folded, readNickname } from './names.ts';
import { turnAway } from './refusal.ts';
import { newCode } from './secrets.ts';
import { isRoundOn, listTasks } from './tasks.ts';

const DAY_MS = 86_400_000;

const membersIn = lookUpTogether('group_id', (db, groups) =>
  db
    .selectFrom('group_members')
    .select(['group_id', 'id', 'nickname'])
    .where('group_id', 'in', groups)
    .orderBy('position'),
);

/** In the order of joining. */
export async function listMembers({ db, group }: GroupVisit): Promise<Member[]> {
  return (await membersIn(db, group.id)).map(({ id, nickname }) => ({ id, nickname }));
}

export async function memberOf({ db, group }: GroupVisit, id: string): Promise<Member> {
  const members = db.selectFrom('group_members').select(['id', 'nickname']).where('group_id', '=', group.id);
  return (await members.where('id', '=', id).executeTakeFirst()) ?? turnAway('unknown-member');
}

export async function describeMembership(visit: MemberVisit): Promise<Membership> {
  const { db, group, member, now } = visit;
  const tasks = await listTasks(visit);
  const done = await db
    .selectFrom('group_work')
    .select(({ fn }) => ['task_id', fn.sum('completed').as('completed')])
    .where('member_id', '=', member.id)
    .groupBy('task_id')
    .execute();
  const completed = new Map(done.map((row) => [row.task_id, Number(row.completed)]));
  return {
    group: { id: group.id, name: group.name, hasLeague: group.has_league === 1 },
    member,
    tasks: tasks
      .filter(({ kind }) => kind === 'homework')
      .map((task) => ({ ...task, completed: completed.get(task.id) ?? 0 })),
    round: tasks.find((task) => isRoundOn(visit, task))?.id ?? null,
    now: now().toISOString(),
  };
}

/** The columns for a nickname that no other member has. */
export async function freeNickname(
  { db, group }: GroupVisit,
  typed: string,
  member: string,
): Promise<{ nickname: string; folded: string }> {
  const nickname = readNickname(typed);
  const holder = await db
    .selectFrom('group_members')
    .select('id')
    .where('group_id', '=', group.id)
    .where('folded', '=', folded(nickname))
    .executeTakeFirst();
  return holder && holder.id !== member ? turnAway('nickname-taken') : { nickname, folded: folded(nickname) };
}

export function renameMember(owner: GroupVisit, id: string, typed: string): Promise<Member> {
  return changeGroup(owner, { tells: 'members' }, async (changing) => {
    await memberOf(changing, id);
    const names = await freeNickname(changing, typed, id);
    await changing.db.updateTable('group_members').set(names).where('id', '=', id).execute();
    return { id, nickname: names.nickname };
  });
}

export function removeMember(visit: GroupVisit, id: string): Promise<void> {
  return changeGroup(visit, { tells: 'members' }, async (changing) => {
    if (!(await erase(changing, 'group_members', id))) turnAway('unknown-member');
  });
}

/** It takes the place of any earlier pass of theirs. */
export function issuePass(
  owner: GroupVisit,
  id: string,
  signsOut = false,
): Promise<{ code: string; expiresAt: string }> {
  return changeGroup(owner, { tells: signsOut ? 'members' : 'nobody' }, async (changing) => {
    const { db, now } = changing;
    await memberOf(changing, id);
    const code = newCode('pass');
    const expiresAt = new Date(now().getTime() + MAX_PASS_DAYS * DAY_MS).toISOString();
    await db
      .updateTable('group_members')
      .set({ pass_hash: hashOf(code), pass_expires_at: expiresAt })
      .where('id', '=', id)
      .execute();
    if (signsOut) await db.deleteFrom('group_tokens').where('member_id', '=', id).execute();
    return { code, expiresAt };
  });
}

export async function signOut({ db }: MemberVisit, token: string): Promise<void> {
  await db.deleteFrom('group_tokens').where('hash', '=', hashOf(token)).execute();
}
