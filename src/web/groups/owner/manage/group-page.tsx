import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Refusal } from '../../../../core/refusal.ts';
import { MAX_UNUSED_DAYS } from '../../../../formats/groups.ts';
import { say, worded } from '../../../../language/say.ts';
import { useApp } from '../../../app/context.ts';
import { useObserved } from '../../../kit/hooks.ts';
import { Share } from '../../../kit/share.tsx';
import { ask } from '../../client.ts';
import { League } from '../../league.tsx';
import { useSeats } from '../../member/store/seats.ts';
import type { Owned } from '../../secrets.ts';
import { useLive } from '../../use-live.ts';
import { Tasks } from '../homework/tasks.tsx';
import { Confirmed } from '../kit/dialog.tsx';
import { Invitation, joinLink } from '../kit/invitation.tsx';
import { Trouble, useAction } from '../kit/use-action.tsx';
import { useFresh } from '../kit/use-fresh.ts';
import { amend, forget, goTo } from '../owned.ts';
import type { Managed } from './managed.ts';
import { Members } from './members.tsx';
import { PlayToo } from './play-too.tsx';
import { PrivateLink, Settings } from './settings.tsx';

export function GroupPage({ owned }: { readonly owned: Owned }): VNode {
  const app = useApp();
  const { id, name, key: secret } = owned;
  // Members appear as they join.
  const arrivals = useLive('GET api/groups/live', secret).state?.members.length;
  const load = (signal: AbortSignal) => ask(app, 'GET api/groups', { secret, signal });
  const { value: group, refusal, reload } = useFresh(load, [secret, arrivals]);
  const [isNew] = useState(history.state?.isNew === true);
  // Once only: Back must not bring the private link onto a projector.
  useEffect(() => history.replaceState(null, ''), []);
  useEffect(() => group && amend(app, id, { name: group.name, expiresAt: group.expiresAt }), [group]);
  useEffect(() => {
    document.title = `${name} · ${app.site.name}`;
  }, [name]);

  const managed = group && { group, secret, reload };
  return (
    <div class="page owner">
      <p>
        <a href={app.hrefOf({ page: 'groups' })} onClick={app.navigation.followInPlace}>
          {say('owner.allGroups')}
        </a>
      </p>
      <h1>
        <bdi>{name}</bdi>
      </h1>
      {refusal &&
        (refusal.code === 'unknown-key' ? <Gone owned={owned} refusal={refusal} /> : <Trouble refusal={refusal} />)}
      {isNew && (
        <div class="notice warn">
          <PrivateLink secret={secret} />
        </div>
      )}
      {managed && (
        <>
          <Door {...managed} />
          {managed.group.hasLeague && <OwnLeague {...managed} />}
          <Tasks {...managed} />
          <Members {...managed} />
          <Settings {...managed} />
        </>
      )}
    </div>
  );
}

/** The site keeps nothing of a deleted group, not even why it went. This device knows when it was due to go. */
function Gone({ owned, refusal }: { readonly owned: Owned; readonly refusal: Refusal }): VNode {
  const app = useApp();
  useObserved(app.days.latest);
  const hasExpired = owned.expiresAt && Date.parse(owned.expiresAt) <= app.days.now();
  const drop = (): void => {
    forget(app, owned.id);
    goTo(app, app.hrefOf({ page: 'groups' }));
  };
  return (
    <>
      <p class="notice warn" role="alert">
        {hasExpired ? say('owner.expired', { days: MAX_UNUSED_DAYS }) : worded(refusal.message)}
      </p>
      <button type="button" class="button" onClick={drop}>
        {say('owner.forget')}
      </button>
    </>
  );
}

function Door({ group: { code, isClosed }, secret, reload }: Managed): VNode {
  const app = useApp();
  const { run, isBusy, notice } = useAction();
  const toggle = () => ask(app, 'PATCH api/groups', { secret, body: { isClosed: !isClosed } });
  return (
    <section class="card stack owner-door" aria-label={say('owner.door.label')}>
      <Invitation code={code}>
        <Share text={joinLink(app, code)} copyLabel={say('owner.door.copy')} isMinor />
      </Invitation>
      {isClosed && <p class="notice warn">{say('owner.door.isClosed')}</p>}
      {notice}
      <div class="row">
        <button type="button" class="button" aria-disabled={isBusy} onClick={() => run(toggle, reload)}>
          {isClosed ? say('owner.door.open') : say('owner.door.close')}
        </button>
        <Confirmed
          label={say('owner.door.change')}
          yes={say('owner.door.changeYes')}
          work={() => ask(app, 'POST api/groups/code', { secret })}
          onDone={reload}
        >
          <p>{say('owner.door.changeHelp')}</p>
        </Confirmed>
      </div>
    </section>
  );
}

function OwnLeague(managed: Managed): VNode {
  const { group, secret } = managed;
  const seats = useSeats(useApp());
  const seat = seats.find(({ member, isEnded }) => !isEnded && group.members.some(({ id }) => id === member));
  return (
    <section class="stack">
      <h2>{say('owner.league.heading')}</h2>
      {group.members.length > 0 && <League secret={secret} member={seat?.member} version={group} />}
      {!seat && <PlayToo {...managed} />}
    </section>
  );
}
