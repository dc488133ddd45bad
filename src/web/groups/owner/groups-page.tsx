import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isRefusal, type Refusal } from '../../../core/refusal.ts';
import { MAX_UNUSED_DAYS } from '../../../formats/groups.ts';
import { say } from '../../../language/say.ts';
import { linkTo, Say } from '../../../ui/kit/say.tsx';
import { type App, useApp } from '../../app/context.ts';
import { useLoaded } from '../../kit/hooks.ts';
import { Problem } from '../../kit/problem.tsx';
import { ask } from '../client.ts';
import { OWNED, useKept } from '../secrets.ts';
import { GroupPage } from './manage/group-page.tsx';
import { MakeGroup } from './manage/make-group.tsx';
import { goTo, groupHref, notOwned, remember } from './owned.ts';
import { TaskPage } from './results/task-page.tsx';
import '../../../ui/puzzle/styles.ts';
import './owner.css';

/** `/groups` makes and lists, `?group=ID` manages one, `&task=ID` shows its results, and `#KEY` is a private link. */
export function GroupsPage(): VNode | undefined {
  // A mail program may have taken the sentence's full stop into the link.
  const [key] = useState(() => /[\w-]+/.exec(location.hash)?.[0]);
  return key ? <PrivateLinkPage secret={key} /> : <AddressedPage />;
}

/** Remembers the key, and takes it out of the address, where a class or the next user of the device could read it. */
async function adopt(app: App, key: string): Promise<true | Refusal> {
  const group = await ask(app, 'GET api/groups', { secret: key });
  if (isRefusal(group)) return group;
  remember(app, { id: group.id, name: group.name, key, expiresAt: group.expiresAt });
  history.replaceState(null, '', groupHref(app, group.id));
  return true;
}

function PrivateLinkPage({ secret }: { readonly secret: string }): VNode | undefined {
  const app = useApp();
  const adopted = useLoaded(() => adopt(app, secret), []);
  if (isRefusal(adopted)) return <Problem title={say('title.groups')} refusal={adopted} />;
  return adopted && <AddressedPage />;
}

function AddressedPage(): VNode {
  const all = useKept(useApp(), OWNED);
  const [query] = useState(() => new URLSearchParams(location.search));
  if (!query.has('group')) return <Welcome />;
  const owned = all.find(({ id }) => id === query.get('group'));
  if (!owned) return <Problem title={say('title.groups')} refusal={notOwned()} />;
  const task = query.get('task');
  return task ? <TaskPage owned={owned} task={task} /> : <GroupPage owned={owned} />;
}

function Welcome(): VNode {
  const app = useApp();
  const all = useKept(app, OWNED);
  return (
    <div class="page owner">
      <h1>{say('title.groups')}</h1>
      <p class="lede">{say('owner.lede')}</p>
      {all.length > 0 && (
        <section class="stack">
          <h2>{say('owner.yourGroups')}</h2>
          <ul class="owner-list">
            {all.map(({ id, name }) => (
              <li key={id}>
                <a href={groupHref(app, id)} onClick={app.navigation.followInPlace}>
                  <bdi>{name}</bdi>
                </a>
              </li>
            ))}
          </ul>
        </section>
      )}
      <section class="card stack">
        <h2>{say('owner.make.heading')}</h2>
        <MakeGroup offersLeague onMade={({ id }) => goTo(app, groupHref(app, id), { isNew: true })} />
      </section>
      <p>
        <Say id="owner.haveCode" values={{ join: linkTo(app.hrefOf({ page: 'join' })) }} />
      </p>
      <p class="muted">
        {say('owner.kept')} {say('owner.keptFor', { days: MAX_UNUSED_DAYS })}
      </p>
    </div>
  );
}
