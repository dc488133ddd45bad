import type { GroupCode } from '../../formats/group-code.ts';
import { MAX_DEVICES, MAX_MEMBERS } from '../../formats/groups.ts';
import type { GroupsTable } from '../../store/group-tables.ts';
import { hashOf } from '../../store/secret-hash.ts';
import type { Database } from '../../store/tables.ts';
import { findMember, type Visit } from './access.ts';
import { changeGroup, Overtaken, untilSettled } from './change.ts';
import { freeNickname } from './members.ts';
import { folded } from './names.ts';
import { turnAway } from './refusal.ts';
import { MEMBER_SIZE } from './room.ts';
import { newId, newSecret } from './secrets.ts';

interface Joining extends GroupCode {
  readonly nickname: string;
  readonly nonce?: string;
  /** The group's own key opens a closed door. */
  readonly key: string;
}

/** Returns the device's token. Nobody becomes a member who exists but by that member's pass. */
export function join(visit: Visit, joining: Joining): Promise<string> {
  const { kind, code, nickname, nonce } = joining;
  const token = newSecret(`token ${code} ${kind === 'group' ? folded(nickname) : ''}`, nonce);
  return untilSettled(async () => {
    if (nonce && (await findMember(visit, token))) return token;
    await (kind === 'group' ? admit(visit, joining, token) : readmit(visit, code, token));
    return token;
  });
}

async function admit(visit: Visit, { code, nickname, key }: Joining, token: string): Promise<void> {
  const found = await visit.db.selectFrom('groups').selectAll().where('code', '=', code).executeTakeFirst();
  const knocking = { ...visit, group: found ?? turnAway('unknown-code') };
  await changeGroup(knocking, { tells: 'owner', adds: MEMBER_SIZE }, async (changing) => {
    const { db, group } = changing;
    if (group.code !== code || (await findMember(changing, token))) throw new Overtaken();
    if (group.is_closed && group.key_hash !== hashOf(key)) turnAway('door-closed');
    const id = newId();
    const names = await freeNickname(changing, nickname, id);
    const { count, last } = await db
      .selectFrom('group_members')
      .select(({ fn }) => [fn.countAll().as('count'), fn.max('position').as('last')])
      .where('group_id', '=', group.id)
      .executeTakeFirstOrThrow();
    if (Number(count) >= MAX_MEMBERS) turnAway('group-full');
    await db
      .insertInto('group_members')
      .values({ id, group_id: group.id, position: Number(last) + 1, ...names })
      .execute();
    await db
      .insertInto('group_tokens')
      .values({ hash: hashOf(token), member_id: id, position: 1 })
      .execute();
  });
}

function groupOfPass({ db, now }: Visit, pass: string): Promise<GroupsTable | undefined> {
  return db
    .selectFrom('group_members')
    .innerJoin('groups', 'groups.id', 'group_id')
    .selectAll('groups')
    .where('pass_hash', '=', hashOf(pass))
    .where('pass_expires_at', '>', now().toISOString())
    .executeTakeFirst();
}

async function readmit(visit: Visit, pass: string, token: string): Promise<void> {
  const group = (await groupOfPass(visit, pass)) ?? turnAway('unknown-code');
  await changeGroup({ ...visit, group }, { tells: 'nobody' }, async ({ db }) => {
    const member = await db
      .updateTable('group_members')
      .set({ pass_hash: null, pass_expires_at: null })
      .where('pass_hash', '=', hashOf(pass))
      .returning('id')
      .executeTakeFirst();
    if (!member) throw new Overtaken();
    await addDevice(db, member.id, token);
  });
}

async function addDevice(db: Database, member_id: string, token: string): Promise<void> {
  const newestFirst = await db
    .selectFrom('group_tokens')
    .selectAll()
    .where('member_id', '=', member_id)
    .orderBy('position', 'desc')
    .execute();
  for (const { hash } of newestFirst.slice(MAX_DEVICES - 1)) {
    await db.deleteFrom('group_tokens').where('hash', '=', hash).execute();
  }
  const position = (newestFirst[0]?.position ?? 0) + 1;
  await db
    .insertInto('group_tokens')
    .values({ hash: hashOf(token), member_id, position })
    .execute();
}
