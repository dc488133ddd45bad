import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { type Refusal, refuse } from '../../core/refusal.ts';
import { parseGroupCode } from '../../formats/group-code.ts';
import { record } from '../../publishing/editor/log.ts';
import { edit, type Publisher } from '../../publishing/publisher.ts';
import { tidy } from '../../publishing/text.ts';
import type { Tables } from '../../store/tables.ts';
import { eraseGroup } from './groups.ts';

/** All that a publisher sees of a group: no code, nickname or move. */
export interface ListedGroup {
  readonly id: string;
  readonly name: string;
  readonly members: number;
  readonly tasks: number;
  readonly bytes: number;
  readonly createdOn: string;
  readonly usedOn: string;
}

/** A complaint may name a group by its code. */
function isNamedBy(typed: string): RawBuilder<boolean> {
  return sql`(id = ${tidy(typed).toLowerCase()} or code = ${parseGroupCode(typed)?.code ?? ''})`;
}

function matching({ db }: Publisher, search: string): SelectQueryBuilder<Tables, 'groups', object> {
  const pattern = `%${tidy(search).replace(/[!%_]/g, '!$&')}%`;
  return db
    .selectFrom('groups')
    .where(sql<boolean>`${isNamedBy(search)} or lower(name) like lower(${pattern}) escape '!'`);
}

export async function countGroups(publisher: Publisher, search = ''): Promise<number> {
  const counted = matching(publisher, search).select(({ fn }) => fn.countAll().as('count'));
  return Number((await counted.executeTakeFirstOrThrow()).count);
}

/** The last used first. `search` is an ID, a code or a part of a name. */
export async function listGroups(
  publisher: Publisher,
  search = '',
  page?: { readonly offset: number; readonly limit: number },
): Promise<ListedGroup[]> {
  const countOf = (table: string): RawBuilder<number> =>
    sql`cast((select count(*) from ${sql.table(table)} where group_id = groups.id) as integer)`;
  const all = matching(publisher, search)
    .select(['id', 'name', countOf('group_members').as('members'), countOf('group_tasks').as('tasks')])
    .select(['size as bytes', 'created_on as createdOn', 'used_on as usedOn'])
    .orderBy('used_on', 'desc')
    .orderBy('id');
  return (page ? all.limit(page.limit).offset(page.offset) : all).execute();
}

/** Takes its ID or its code. The log does not keep its name. */
export function removeGroup(publisher: Publisher, typed: string): Promise<{ id: string; name: string } | Refusal> {
  return edit(publisher, async (editing) => {
    const group = await editing.db
      .selectFrom('groups')
      .select(['id', 'name'])
      .where(isNamedBy(typed))
      .executeTakeFirst();
    if (!group) return refuse('group', 'No group has that ID or code. It may be gone already.');
    await eraseGroup(editing, group.id);
    await record(editing, 'groups', `Removed the group ${group.id}`);
    return group;
  });
}
