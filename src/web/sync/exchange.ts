import { isRefusal, orThrow, RefusalError } from '../../core/refusal.ts';
import { makeBatches, parseBatch } from '../../formats/batch.ts';
import type { HistoryEvent } from '../../formats/events.ts';
import type { ExchangeReply } from '../../formats/sync.ts';
import type { App } from '../app/context.ts';
import { readEverything, receiveEvents, setAside } from '../history/archive.ts';
import { loadOutcomes } from '../history/outcomes.ts';
import { SYNC_KEY } from '../history/records.ts';
import { write } from '../history/writing.ts';
import { databaseOf } from '../storage/database.ts';
import type { Membership } from './membership.ts';
import { post } from './server.ts';

const NO_ROOM = ['code-full', 'site-full', 'address-full'];

/** Fetches what other devices have sent, and sends what they lack. A refusal is thrown. */
export async function exchangeAll(app: App, { code, cursor: saved, hasSentAll }: Membership): Promise<void> {
  await app.history.emptyJournal();
  const outbox = (await databaseOf(app.storage)).transaction('outbox').store;
  const [keys, waiting] = await Promise.all([outbox.getAllKeys(), outbox.getAll()]);

  let cursor = hasSentAll ? saved : undefined;
  const received: HistoryEvent[][] = [];
  const trade = async (batch?: string): Promise<void> => {
    const reply = orThrow(await post<ExchangeReply>(app, 'exchange', { code, cursor, batch }));
    received.push(await takeIn(app, reply.batches));
    cursor = reply.cursor;
    if (reply.more) await trade();
  };

  let unsent = waiting.flat();
  if (!hasSentAll || unsent.length === 0) await trade();
  if (!hasSentAll) {
    const onServer = new Set(received.flat().map(({ id }) => id));
    unsent = (await readEverything(app)).events.filter(({ id }) => !onServer.has(id));
  }
  try {
    for await (const batch of makeBatches(unsent)) await trade(batch);
  } catch (error) {
    // A device that has no room to send in can still hear from the others.
    if (error instanceof RefusalError && NO_ROOM.includes(error.refusal.code)) await trade();
    throw error;
  }

  await write(app.storage, async (transaction) => {
    const kept = transaction.objectStore('kept');
    // Another tab may have left or changed the code in the meantime.
    if (((await kept.get(SYNC_KEY)) as Membership | undefined)?.code !== code) return;
    await kept.put({ code, cursor, hasSentAll: true }, SYNC_KEY);
    await Promise.all(keys.map((key) => transaction.objectStore('outbox').delete(key)));
  });
  // Now, while the puzzles that need a replay can surely be fetched.
  if (received.some((events) => events.length > 0)) await loadOutcomes(app);
}

async function takeIn(app: App, batches: readonly string[]): Promise<HistoryEvent[]> {
  const events: (readonly HistoryEvent[])[] = [];
  for (const batch of batches) {
    const save = await parseBatch(batch);
    if (isRefusal(save) && save.code === 'save') {
      await setAside(app.storage, [batch]);
    } else {
      // A newer version's batch stops the exchange here, to be read once the app has been updated.
      events.push(orThrow(save).events);
      await setAside(app.storage, orThrow(save).damaged);
    }
  }
  await receiveEvents(app, events.flat(), { source: 'sync' });
  return events.flat();
}
