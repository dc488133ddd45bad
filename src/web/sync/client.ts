import { message } from '../../core/message.ts';
import { isRefusal, type Refusal, RefusalError, refuse } from '../../core/refusal.ts';
import type { App } from '../app/context.ts';
import { SYNC_KEY } from '../history/records.ts';
import { onAbort, repeat } from '../platform/lifetime.ts';
import { type Observable, observable } from '../platform/observable.ts';
import { recall } from '../storage/kept.ts';
import { exchangeAll } from './exchange.ts';
import { changeMembership, type Membership, whileIn } from './membership.ts';
import { post } from './server.ts';

/** Moves wait this long, to travel together. An outcome goes at once. */
const GATHER_MS = 2000;
const FETCH_EVERY_MS = 120_000;

type SyncStatus = 'syncing' | 'synced' | Refusal | undefined;

export interface SyncClient {
  /** How this app's latest exchange went. */
  readonly status: Observable<SyncStatus>;
  /** Exchanges events with the server, after any exchange that is under way. */
  syncNow(): Promise<void>;
  /** Makes this app take part, if it does not yet or had stopped. */
  wake(): Promise<void>;
  /** A code that another tab has adopted in the meantime stays. */
  adoptIfNone(code: string): Promise<void>;
  start(): Promise<Refusal | undefined>;
  /** A code that the server does not know changes nothing. */
  join(code: string): Promise<Refusal | undefined>;
  /** Stops syncing this device, and with `erase` also deletes the server's copy. The device keeps its history. */
  stop(how: 'leave' | 'erase', code: string): Promise<Refusal | undefined>;
}

export function syncClient(app: App): SyncClient {
  const { storage, history, network, signal } = app;
  const status = observable<SyncStatus>(undefined);

  async function syncOnce(): Promise<'synced' | Refusal | undefined> {
    const membership = await recall<Membership>(storage, SYNC_KEY);
    if (!membership) return undefined;
    status.set('syncing');
    try {
      await exchangeAll(app, membership);
      return 'synced';
    } catch (error) {
      if (!(error instanceof RefusalError)) return refuse('storage', message('app.syncWithoutStorage'));
      if (error.refusal.code === 'unknown-cursor') {
        await changeMembership(app, whileIn(membership.code, { code: membership.code }));
        return syncOnce();
      }
      if (error.refusal.code === 'erased') await changeMembership(app, whileIn(membership.code, 'erased'));
      return error.refusal;
    }
  }

  let running = Promise.resolve();
  let isQueued = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function syncNow(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    if (isQueued) return running;
    isQueued = true;
    running = running.then(async () => {
      isQueued = false;
      status.set(await syncOnce());
    });
    return running;
  }

  let isWatching = false;

  /** From now on syncs after moves, at intervals, and whenever the page or the network comes or goes. */
  function watch(): void {
    if (isWatching) return;
    isWatching = true;
    history.lastSaved.watch(() => {
      if (history.lastSaved.get().some(({ kind }) => kind === 'complete' || kind === 'give-up')) void syncNow();
      else if (!signal.aborted) timer ??= setTimeout(syncNow, GATHER_MS);
    });
    document.addEventListener('visibilitychange', syncNow, { signal });
    addEventListener('online', syncNow, { signal });
    network.reconnections.watch(syncNow);
    repeat(() => document.hidden || syncNow(), FETCH_EVERY_MS, signal);
    onAbort(signal, () => clearTimeout(timer));
  }

  async function wake(): Promise<void> {
    watch();
    const last = status.get();
    if (last === undefined || (isRefusal(last) && last.code === 'erased')) await syncNow();
  }

  async function adoptIfNone(code: string): Promise<void> {
    await changeMembership(app, (present) => (present ? undefined : { code }));
    watch();
    await syncNow();
  }

  async function start(): Promise<Refusal | undefined> {
    const reply = (await recall<Membership>(storage, SYNC_KEY)) ?? (await post<{ code: string }>(app, 'start'));
    if (isRefusal(reply)) return reply;
    await adoptIfNone(reply.code);
  }

  async function join(code: string): Promise<Refusal | undefined> {
    const reply = await post(app, 'exchange', { code });
    if (isRefusal(reply)) return reply;
    await changeMembership(app, () => ({ code }));
    watch();
    await syncNow();
  }

  async function stop(how: 'leave' | 'erase', code: string): Promise<Refusal | undefined> {
    // An exchange under way would set the cookie again.
    await running;
    const reply = await post(app, how, { code });
    if (isRefusal(reply)) return reply;
    await changeMembership(app, whileIn(code, 'left'));
    status.set(undefined);
  }

  return { status, syncNow, wake, adoptIfNone, start, join, stop };
}
