import type { VNode } from 'preact';
import { isRefusal } from '../../../../core/refusal.ts';
import { type GroupSettings, MAX_NAME_LENGTH, MAX_UNUSED_DAYS } from '../../../../formats/groups.ts';
import { longDate } from '../../../../language/dates.ts';
import { say } from '../../../../language/say.ts';
import { Say } from '../../../../ui/kit/say.tsx';
import { useApp } from '../../../app/context.ts';
import { Share } from '../../../kit/share.tsx';
import { ask } from '../../client.ts';
import { localParts } from '../../when.ts';
import { Confirmed, Opener } from '../kit/dialog.tsx';
import { submitting, useAction } from '../kit/use-action.tsx';
import { amend, forget, goTo, privateLink } from '../owned.ts';
import type { Managed } from './managed.ts';

export function PrivateLink({ secret }: { readonly secret: string }): VNode {
  const link = privateLink(useApp(), secret);
  return (
    <div class="stack">
      <label class="field">
        <span>{say('owner.link.label')}</span>
        <input readOnly dir="ltr" value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <p>{say('owner.link.help')}</p>
      <Share text={link} copyLabel={say('owner.link.copy')} />
    </div>
  );
}

export function Settings(managed: Managed): VNode {
  const app = useApp();
  const { group, secret } = managed;
  const leave = (): void => {
    forget(app, group.id);
    goTo(app, app.hrefOf({ page: 'groups' }));
  };
  const changeKey = async (): Promise<unknown> => {
    const changed = await ask(app, 'POST api/groups/key', { secret });
    return isRefusal(changed) ? changed : amend(app, group.id, changed);
  };
  return (
    <>
      <section class="stack">
        <h2>{say('owner.settings')}</h2>
        <Choices {...managed} />
        <div class="row">
          <Opener label={say('owner.link.show')} title={say('owner.link.heading')}>
            {() => (
              <>
                <PrivateLink secret={secret} />
                <div class="owner-part">
                  <Confirmed label={say('owner.link.change')} yes={say('owner.link.changeYes')} work={changeKey}>
                    <p>{say('owner.link.changeHelp')}</p>
                  </Confirmed>
                </div>
              </>
            )}
          </Opener>
          <Confirmed label={say('owner.forget')} yes={say('owner.forgetYes')} work={async () => {}} onDone={leave}>
            <p>{say('owner.forgetHelp')}</p>
            <Share text={privateLink(app, secret)} copyLabel={say('owner.link.copy')} isMinor />
          </Confirmed>
        </div>
      </section>
      <section class="stack">
        <h2>{say('owner.keptHeading')}</h2>
        <p>{say('owner.kept')}</p>
        <p>
          {say('owner.expires', {
            days: MAX_UNUSED_DAYS,
            date: longDate(localParts(group.expiresAt).date, { dateStyle: 'long' }),
          })}
        </p>
        <div>
          <Confirmed
            isDanger
            label={say('owner.delete')}
            yes={say('owner.deleteYes')}
            work={() => ask(app, 'DELETE api/groups', { secret })}
            onDone={leave}
          >
            <p>
              <Say id="owner.deleteHelp" values={{ group: <bdi>{group.name}</bdi> }} />
            </p>
          </Confirmed>
        </div>
      </section>
    </>
  );
}

function Choices({ group, secret, reload }: Managed): VNode {
  const app = useApp();
  const { run, isBusy, notice } = useAction();
  const change = (body: Partial<GroupSettings>): Promise<void> =>
    run(() => ask(app, 'PATCH api/groups', { secret, body }), reload);
  return (
    <>
      <form class="owner-fields" onSubmit={submitting(({ name }) => change({ name }))}>
        <label class="field">
          <span>{say('owner.name')}</span>
          <input name="name" dir="auto" required maxLength={MAX_NAME_LENGTH} defaultValue={group.name} />
        </label>
        <button type="submit" class="button" aria-disabled={isBusy}>
          {say('owner.rename')}
        </button>
      </form>
      <p class="muted">{say('owner.league.help')}</p>
      <button
        type="button"
        class="button"
        aria-disabled={isBusy}
        onClick={() => change({ hasLeague: !group.hasLeague })}
      >
        {group.hasLeague ? say('owner.league.stop') : say('owner.league.start')}
      </button>
      {notice}
    </>
  );
}
