import { Hono } from 'hono';
import type { VNode } from 'preact';
import { countGroups, type ListedGroup, listGroups, removeGroup } from '../../community/groups/oversight.ts';
import { GROUP_ROOM } from '../../community/groups/room.ts';
import { isRefusal } from '../../core/refusal.ts';
import { MAX_UNUSED_DAYS } from '../../formats/groups.ts';
import { counted } from '../../language/english.ts';
import type { Routes, ServerContext } from '../context.ts';
import { pageOf, readForm, textOf } from './form.ts';
import { deskHref, deskPage, Form, finish } from './frame.tsx';
import { Heading, Link, Nothing, Pager } from './parts.tsx';

const PAGE_SIZE = 50;

function megabytes(bytes: number): string {
  return `${(bytes / 1_000_000).toLocaleString('en-US', { maximumFractionDigits: 1 })} MB`;
}

function GroupRow({ id, name, members, tasks, bytes, createdOn, usedOn }: ListedGroup): VNode {
  return (
    <li class="desk-heading">
      <div>
        <b>
          <bdi>{name}</bdi>
        </b>
        <p class="muted">
          {counted(members, 'member')} · {counted(tasks, 'task')} · {Math.ceil(bytes / 1000)} kB · made {createdOn} ·
          last used {usedOn}
        </p>
      </div>
      <Form to="/groups/remove" values={{ id }}>
        <button
          class="button small danger"
          type="submit"
          aria-label={`Remove ${name}`}
          data-confirm={`Remove “${name}” and all its members’ work? This cannot be undone.`}
        >
          Remove
        </button>
      </Form>
    </li>
  );
}

export function groupListRoutes(context: ServerContext): Routes {
  const routes: Routes = new Hono();

  routes.get('/groups', async (c) => {
    const search = c.req.query('search') ?? '';
    const count = await countGroups(context, search);
    const { page, pages, offset } = pageOf(c, count, PAGE_SIZE);
    const groups = await listGroups(context, search, { offset, limit: PAGE_SIZE });
    const taken = await GROUP_ROOM.measure(context.db);
    return deskPage(
      context,
      c,
      { title: 'Groups', tab: 'Groups' },
      <>
        <Heading title="Groups" />
        <p class="muted">
          Classes and leagues take {megabytes(taken)} of {megabytes(GROUP_ROOM.capacity)}. One that nobody uses for{' '}
          {MAX_UNUSED_DAYS} days is deleted. They are switched {context.site.options.groups.isOn ? 'on' : 'off'} in{' '}
          <Link to="/settings">Settings</Link>.
        </p>
        <form class="row" method="get" action={deskHref(context.site, '/groups')}>
          <input type="search" name="search" value={search} aria-label="Name or code" placeholder="Name or code" />
          <button class="button" type="submit">
            Find
          </button>
        </form>
        {count === 0 && <Nothing>{search ? 'No group has that name or code.' : 'Nobody has made a group.'}</Nothing>}
        <ul class="desk-articles">
          {groups.map((group) => (
            <GroupRow key={group.id} {...group} />
          ))}
        </ul>
        <Pager place={`/groups?${new URLSearchParams({ search })}&`} page={page} pages={pages} />
      </>,
    );
  });

  routes.post('/groups/remove', async (c) => {
    const removed = await removeGroup(context, textOf(await readForm(c), 'id'));
    return finish(context, c, isRefusal(removed) ? removed : `Removed “${removed.name}”.`);
  });

  return routes;
}
