import { isRefusal, type Refusal, RefusalError, refuse } from '../../core/refusal.ts';
import { reconnections } from '../platform/connection.ts';
import { observable } from '../platform/observable.ts';
import { recall } from '../storage/database.ts';
import { announceChange, lastSaved } from '../storage/history.ts';
import { SYNC_KEY, write } from '../storage/records.ts';
import { exchangeAll, type Membership } from './exchange.ts';
import { post } from './server.ts';

/** Moves wait this long, to travel together. An outcome goes at once. */
const GATHER_MS = 2000;
const FETCH_EVERY_MS = 120_000;
/** Is there when another device ended the code, until the player next starts sync. */
export const STOPPED_KEY = 'sync-stopped';

/** How the latest exchange on this page went. */
export const syncStatus = observable<'syncing' | 'synced' | Refusal | undefined>(undefined);

type Change = (present: Membership | undefined) => Membership | 'left' | 'erased' | undefined;

/** Decides from what is stored at that moment, since another tab may have changed it. */
async function changeMembership(change: Change): Promise<void> {
  const isChanged = await write(async (transaction) => {
    const kept = transaction.objectStore('kept');
    const next = change((await kept.get(SYNC_KEY)) as Membership | undefined);
    if (!next) return false;
    await (typeof next === 'string' ? kept.delete(SYNC_KEY) : kept.put(next, SYNC_KEY));
    await (next === 'erased' ? kept.put(true, STOPPED_KEY) : kept.delete(STOPPED_KEY));
    await transaction.objectStore('outbox').clear();
    return true;
  });
  if (isChanged) announceChange();
}

function whileIn(code: string, next: ReturnType<Change>): Change {
  return (present) => (present?.code === code ? next : undefined);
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
      await changeMembership(whileIn(membership.code, { code: membership.code }));
      return syncOnce();
    }
    if (error.refusal.code === 'erased') await changeMembership(whileIn(membership.code, 'erased'));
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

/** From now on syncs after moves, at intervals, and whenever the page or the network comes or goes. */
function watch(): void {
  if (isWatching) return;
  isWatching = true;
  lastSaved.watch(() => {
    if (lastSaved.get().some(({ kind }) => kind === 'complete' || kind === 'give-up')) void syncNow();
    else timer ??= setTimeout(syncNow, GATHER_MS);
  });
  document.addEventListener('visibilitychange', syncNow);
  addEventListener('online', syncNow);
  reconnections.watch(syncNow);
  setInterval(() => document.hidden || syncNow(), FETCH_EVERY_MS);
}

/** Makes this page take part, if it does not yet or had stopped. */
export async function wakeSync(): Promise<void> {
  watch();
  const status = syncStatus.get();
  if (status === undefined || (isRefusal(status) && status.code === 'erased')) await syncNow();
}

/** A code that another tab has adopted in the meantime stays. */
export async function adoptIfNone(code: string): Promise<void> {
  await changeMembership((present) => (present ? undefined : { code }));
  watch();
  await syncNow();
}

export async function startSync(): Promise<Refusal | undefined> {
  const reply = (await recall<Membership>(SYNC_KEY)) ?? (await post<{ code: string }>('start'));
  if (isRefusal(reply)) return reply;
  await adoptIfNone(reply.code);
}

/** A code that the server does not know changes nothing. */
export async function joinSync(code: string): Promise<Refusal | undefined> {
  const reply = await post('exchange', { code });
  if (isRefusal(reply)) return reply;
  await changeMembership(() => ({ code }));
  watch();
  await syncNow();
}

/** Stops syncing this device, and with `erase` also deletes the server's copy. The device keeps its history. */
export async function stopSync(how: 'leave' | 'erase', code: string): Promise<Refusal | undefined> {
  // An exchange under way would set the cookie again.
  await running;
  const reply = await post(how, { code });
  if (isRefusal(reply)) return reply;
  await changeMembership(whileIn(code, 'left'));
  syncStatus.set(undefined);
}
