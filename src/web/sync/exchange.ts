import { isRefusal, orThrow, RefusalError } from '../../core/refusal.ts';
import { makeBatches, parseBatch } from '../../formats/batch.ts';
import type { HistoryEvent } from '../../formats/events.ts';
import type { ExchangeReply } from '../../formats/sync.ts';
import { loadOutcomes } from '../app/outcomes.ts';
import { readEverything, setAside } from '../storage/archive.ts';
import { database } from '../storage/database.ts';
import { emptyJournal, receiveEvents } from '../storage/history.ts';
import { SYNC_KEY, write } from '../storage/records.ts';
import { post } from './server.ts';

const NO_ROOM = ['code-full', 'site-full', 'address-full'];

/** Kept while this device syncs. From then on each new event is also put in the outbox. */
export interface Membership {
  readonly code: string;
  readonly cursor?: string;
  /** The server has been sent all that this device had before it joined. */
  readonly hasSentAll?: boolean;
}

/** Fetches what other devices have sent, and sends what they lack. A refusal is thrown. */
export async function exchangeAll({ code, cursor: saved, hasSentAll }: Membership): Promise<void> {
  await emptyJournal();
  const outbox = (await database()).transaction('outbox').store;
  const [keys, waiting] = await Promise.all([outbox.getAllKeys(), outbox.getAll()]);

  let cursor = hasSentAll ? saved : undefined;
  const received: HistoryEvent[][] = [];
  const trade = async (batch?: string): Promise<void> => {
    const reply = orThrow(await post<ExchangeReply>('exchange', { code, cursor, batch }));
    received.push(await takeIn(reply.batches));
    cursor = reply.cursor;
    if (reply.more) await trade();
  };

  let unsent = waiting.flat();
  if (!hasSentAll || unsent.length === 0) await trade();
  if (!hasSentAll) {
    const onServer = new Set(received.flat().map(({ id }) => id));
    unsent = (await readEverything()).events.filter(({ id }) => !onServer.has(id));
  }
  try {
    for await (const batch of makeBatches(unsent)) await trade(batch);
  } catch (error) {
    // A device that has no room to send in can still hear from the others.
    if (error instanceof RefusalError && NO_ROOM.includes(error.refusal.code)) await trade();
    throw error;
  }

  await write(async (transaction) => {
    const kept = transaction.objectStore('kept');
    // Another tab may have left or changed the code in the meantime.
    if (((await kept.get(SYNC_KEY)) as Membership | undefined)?.code !== code) return;
    await kept.put({ code, cursor, hasSentAll: true }, SYNC_KEY);
    await Promise.all(keys.map((key) => transaction.objectStore('outbox').delete(key)));
  });
  // Now, while the puzzles that need a replay can surely be fetched.
  if (received.some((events) => events.length > 0)) await loadOutcomes();
}

async function takeIn(batches: readonly string[]): Promise<HistoryEvent[]> {
  const events: (readonly HistoryEvent[])[] = [];
  for (const batch of batches) {
    const save = await parseBatch(batch);
    if (isRefusal(save) && save.code === 'save') {
      await setAside([batch]);
    } else {
      // A newer version's batch stops the exchange here, to be read once the app has been updated.
      events.push(orThrow(save).events);
      await setAside(orThrow(save).damaged);
    }
  }
  await receiveEvents(events.flat(), { source: 'sync' });
  return events.flat();
}
