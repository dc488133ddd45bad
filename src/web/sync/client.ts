import { isRefusal, type Refusal, RefusalError, refuse } from '../../math/refusal.ts';
import { observable } from '../observable.ts';
import { keep, recall } from '../storage/database.ts';
import { lastSaved } from '../storage/history.ts';
import { SYNC_KEY, write } from '../storage/records.ts';
import { exchangeAll, type Membership } from './exchange.ts';
import { post } from './server.ts';

/** Moves wait this long, to travel together. An outcome goes at once. */
const GATHER_MS = 2000;
const FETCH_EVERY_MS = 120_000;
/** Why sync stopped by itself, until the player next starts it. */
export const STOPPED_KEY = 'sync-stopped';

/** How the latest exchange on this page went. */
export const syncStatus = observable<'syncing' | 'synced' | Refusal | undefined>(undefined);

async function setMembership(membership: Membership | undefined): Promise<void> {
  await write(async (transaction) => {
    const kept = transaction.objectStore('kept');
    await (membership ? kept.put(membership, SYNC_KEY) : kept.delete(SYNC_KEY));
    await kept.delete(STOPPED_KEY);
    await transaction.objectStore('outbox').clear();
  });
}

async function syncOnce(): Promise<'synced' | Refusal | undefined> {
  const membership = await recall<Membership>(SYNC_KEY);
  if (!membership) return undefined;
  syncStatus.set('syncing');
  try {
    await exchangeAll(membership);
    return 'synced';
  } catch (error) {
    if (!(error instanceof RefusalError)) return refuse('storage', 'This browser’s storage is blocked or full.');
    if (error.refusal.code === 'unknown-cursor') {
      await setMembership({ code: membership.code });
      return syncOnce();
    }
    if (error.refusal.code === 'erased') {
      await setMembership(undefined);
      await keep(STOPPED_KEY, error.refusal.message);
    }
    return error.refusal;
  }
}

let running = Promise.resolve();
let isQueued = false;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Exchanges events with the server, after any exchange that is under way. */
export function syncNow(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  if (isQueued) return running;
  isQueued = true;
  running = running.then(async () => {
    isQueued = false;
    syncStatus.set(await syncOnce());
  });
  return running;
}

let isWatching = false;

/** Syncs now, and from now on after moves, at intervals, and whenever the page or the network comes or goes. */
export function keepInSync(): Promise<void> {
  if (!isWatching) {
    isWatching = true;
    lastSaved.watch(() => {
      if (lastSaved.get().some(({ kind }) => kind === 'complete' || kind === 'give-up')) void syncNow();
      else timer ??= setTimeout(syncNow, GATHER_MS);
    });
    document.addEventListener('visibilitychange', syncNow);
    addEventListener('online', syncNow);
    setInterval(() => document.hidden || syncNow(), FETCH_EVERY_MS);
  }
  return syncNow();
}

export async function adoptCode(code: string): Promise<void> {
  await setMembership({ code });
  await keepInSync();
}

export async function startSync(): Promise<Refusal | undefined> {
  const reply = await post<{ code: string }>('start');
  if (isRefusal(reply)) return reply;
  await adoptCode(reply.code);
}

/** A code that the server does not know changes nothing. */
export async function joinSync(code: string): Promise<Refusal | undefined> {
  const reply = await post('exchange', { code });
  if (isRefusal(reply)) return reply;
  await adoptCode(code);
}

/** Stops syncing this device, and with `erase` also deletes the server's copy. The device keeps its history. */
export async function stopSync(how: 'leave' | 'erase', code: string): Promise<Refusal | undefined> {
  // An exchange under way would set the cookie again.
  await running;
  const reply = await post(how, { code });
  if (isRefusal(reply)) return reply;
  await setMembership(undefined);
  syncStatus.set(undefined);
}
