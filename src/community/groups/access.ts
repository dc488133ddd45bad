import type { Member } from '../../formats/groups.ts';
import { type Publisher, today } from '../../publishing/publisher.ts';
import type { GroupsTable } from '../../store/group-tables.ts';
import { hashOf } from '../../store/secret-hash.ts';
import { lookUpTogether } from '../../store/together.ts';
import { turnAway } from './refusal.ts';

/** The site as one request meets it. */
export interface Visit extends Publisher {
  /** Whose daily share of the room its writes take. */
  readonly address: string;
}

/** A request that has shown a group's secret. All that it reads and writes is looked up within `group`. */
export interface GroupVisit extends Visit {
  readonly group: Readonly<GroupsTable>;
}

export interface MemberVisit extends GroupVisit {
  readonly member: Member;
}

/** Any request with a secret is a use, which puts off the group's expiry. */
async function used(visit: Visit, group: GroupsTable): Promise<GroupsTable> {
  const used_on = today(visit);
  if (group.used_on >= used_on) return group;
  await visit.db.updateTable('groups').set({ used_on }).where('id', '=', group.id).execute();
  return { ...group, used_on };
}

const groupsWithKey = lookUpTogether('key_hash', (db, hashes) =>
  db.selectFrom('groups').selectAll().where('key_hash', 'in', hashes),
);

const membersWithToken = lookUpTogether('hash', (db, hashes) =>
  db
    .selectFrom('group_tokens')
    .innerJoin('group_members', 'group_members.id', 'member_id')
    .innerJoin('groups', 'groups.id', 'group_id')
    .selectAll('groups')
    .select(['hash', 'member_id', 'nickname'])
    .where('hash', 'in', hashes),
);

export async function findOwner(visit: Visit, key: string): Promise<GroupVisit | undefined> {
  const [group] = await groupsWithKey(visit.db, hashOf(key));
  return group && { ...visit, group: await used(visit, group) };
}

export async function findMember(visit: Visit, token: string): Promise<MemberVisit | undefined> {
  const [row] = await membersWithToken(visit.db, hashOf(token));
  if (!row) return undefined;
  const { hash: _, member_id, nickname, ...group } = row;
  return { ...visit, group: await used(visit, group), member: { id: member_id, nickname } };
}

export async function asOwner(visit: Visit, key: string): Promise<GroupVisit> {
  return (await findOwner(visit, key)) ?? turnAway('unknown-key');
}

export async function asMember(visit: Visit, token: string): Promise<MemberVisit> {
  return (await findMember(visit, token)) ?? turnAway('unknown-token');
}
