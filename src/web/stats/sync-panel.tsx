import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { message } from '../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../core/refusal.ts';
import { parseSyncCode } from '../../formats/sync-code.ts';
import { say, worded } from '../../language/say.ts';
import { QrCode } from '../../ui/kit/qr-code.tsx';
import { useApp } from '../app/context.ts';
import { SYNC_KEY } from '../history/records.ts';
import { useLoaded, useObserved } from '../kit/hooks.ts';
import { Share } from '../kit/share.tsx';
import { recall } from '../storage/kept.ts';
import type { SyncClient } from '../sync/client.ts';
import { type Membership, STOPPED_KEY } from '../sync/membership.ts';

export const SYNC_FRAGMENT = '#sync=';

const STOPPED = message('syncing.stopped');

/** Runs one of the panel's actions, and shows its refusal. */
type Act = (action: (sync: SyncClient) => Promise<Refusal | undefined>) => void;

interface PanelProps {
  readonly invitation?: string;
}

export function SyncPanel(props: PanelProps): VNode | undefined {
  const sync = useLoaded(useApp().loadSync, []);
  if (isRefusal(sync)) return <p class="notice warn">{worded(sync.message)}</p>;
  return sync && <Panel {...props} sync={sync} />;
}

function Panel({ invitation, sync }: PanelProps & { readonly sync: SyncClient }): VNode {
  const { history, network, storage } = useApp();
  const status = useObserved(sync.status);
  const [last, setLast] = useState<{ isBusy?: boolean; refusal?: Refusal }>({});
  const stored = useLoaded(
    () => Promise.all([recall<Membership>(storage, SYNC_KEY), recall<boolean>(storage, STOPPED_KEY)]),
    [status, last, useObserved(history.arrivals)],
  );
  const [membership, isStopped] = Array.isArray(stored) ? stored : [];
  const [offered, setOffered] = useState(invitation);
  // An answer from the site outdates the news that it could not be reached.
  useLayoutEffect(() => {
    if (last.refusal?.code === 'offline') setLast({});
  }, [status, useObserved(network.reconnections)]);

  const act: Act = async (action) => {
    if (last.isBusy) return;
    setLast({ isBusy: true });
    const refusal = await action(sync).catch(() => refuse('storage', message('syncing.needsStorage')));
    setLast({ refusal });
    if (!refusal) setOffered(undefined);
  };
  const isInvited = offered !== undefined && parseSyncCode(offered) !== (membership?.code ?? '');
  const problem = last.refusal?.message ?? (isRefusal(status) && membership ? status.message : isStopped && STOPPED);

  return (
    <section class="card stack" aria-labelledby="sync-title" aria-busy={last.isBusy}>
      <h2 id="sync-title">{say('syncing.title')}</h2>
      {stored && isInvited && <Invitation code={offered} isChange={membership !== undefined} act={act} />}
      {stored &&
        !isInvited &&
        (membership ? <Joined code={membership.code} act={act} onSync={sync.syncNow} /> : <NotJoined act={act} />)}
      <div aria-live="polite">
        {problem ? (
          <p class="notice warn">{worded(problem)}</p>
        ) : (
          membership && <p class="muted">{status === 'synced' ? say('syncing.done') : say('syncing.busy')}</p>
        )}
      </div>
    </section>
  );
}

async function join(sync: SyncClient, typed: string): Promise<Refusal | undefined> {
  const code = parseSyncCode(typed);
  return code ? sync.join(code) : refuse('code', message('syncing.notACode'));
}

interface InvitationProps {
  readonly code: string;
  readonly isChange: boolean;
  readonly act: Act;
}

/** A link never joins by itself, since joining hands this device's history to whoever made the link. */
function Invitation({ code, isChange, act }: InvitationProps): VNode {
  return (
    <>
      <p>{isChange ? say('syncing.invitationToChange') : say('syncing.invitation')}</p>
      <button type="button" class="button primary" onClick={() => act((sync) => join(sync, code))}>
        {say('syncing.accept')}
      </button>
    </>
  );
}

function NotJoined({ act }: { readonly act: Act }): VNode {
  const [typed, setTyped] = useState('');
  return (
    <>
      <p>{say('syncing.about')}</p>
      <button type="button" class="button primary" onClick={() => act((sync) => sync.start())}>
        {say('syncing.start')}
      </button>
      <form
        class="stats-join"
        onSubmit={(event) => {
          event.preventDefault();
          act((sync) => join(sync, typed));
        }}
      >
        <label class="field">
          <span>{say('syncing.enterCode')}</span>
          <input
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button">
          {say('syncing.join')}
        </button>
      </form>
    </>
  );
}

interface JoinedProps {
  readonly code: string;
  readonly act: Act;
  readonly onSync: () => void;
}

function Joined({ code, act, onSync }: JoinedProps): VNode {
  const { hrefOf, toShare } = useApp();
  const link = toShare(hrefOf({ page: 'stats' })) + SYNC_FRAGMENT + code;
  return (
    <>
      <p>{say('syncing.howToJoin')}</p>
      <div class="stats-code">
        <QrCode text={link} label={say('syncing.qrCode')} />
        <div class="stack">
          <p>
            <code>{code}</code>
          </p>
          <p>
            <a href={link}>{say('syncing.link')}</a>
          </p>
          <Share text={link} copyLabel={say('syncing.copyLink')} />
        </div>
      </div>
      <div class="row">
        <button type="button" class="button small" onClick={onSync}>
          {say('syncing.now')}
        </button>
        <button type="button" class="button small" onClick={() => act((sync) => sync.stop('leave', code))}>
          {say('syncing.leave')}
        </button>
      </div>
      <details class="stack">
        <summary>{say('syncing.eraseTitle')}</summary>
        <p>{say('syncing.eraseAbout')}</p>
        <button type="button" class="button small danger" onClick={() => act((sync) => sync.stop('erase', code))}>
          {say('syncing.erase')}
        </button>
      </details>
    </>
  );
}
