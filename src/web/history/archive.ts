import type { HistoryEvent } from '../../formats/events.ts';
import { makeSave, type Save } from '../../formats/save.ts';
import type { App } from '../app/context.ts';
import { countUp } from '../platform/observable.ts';
import { databaseOf } from '../storage/database.ts';
import { PREFERENCE_PREFIX } from '../storage/preferences.ts';
import type { OpenStorage } from '../storage/storage.ts';
import { adoptAppearance, readAppearance } from './appearance.ts';
import { readJournal } from './journal.ts';
import { type MergeOptions, sift, write, writeEvents } from './writing.ts';

const RECORDS_AT_A_TIME = 500;

/** Every stored event, and whatever lies damaged among them. */
export async function readEverything({
  storage,
  history,
}: App): Promise<{ events: HistoryEvent[]; damaged: unknown[] }> {
  await history.emptyJournal();
  const db = await databaseOf(storage);
  const records: ReturnType<typeof sift>[] = [];
  const keys = await db.getAllKeys('history');
  for (let start = 0; start < keys.length; start += RECORDS_AT_A_TIME) {
    const range = IDBKeyRange.bound(keys[start], keys[Math.min(start + RECORDS_AT_A_TIME, keys.length) - 1]);
    records.push(...(await db.getAll('history', range)).map(sift));
  }
  return { events: records.flatMap(({ events }) => events), damaged: records.flatMap(({ damaged }) => damaged) };
}

/** The whole history as a file's text. Where the database is blocked, that is what the journal holds. */
export async function exportHistory(app: App, openGames: Save['openGames']): Promise<string> {
  const { storage } = app;
  const db = await databaseOf(storage).catch(() => undefined);
  const { events, damaged } = db ? await readEverything(app) : { events: [], damaged: [] };
  return makeSave({
    events: [...events, ...sift(readJournal(storage)).events],
    damaged: [...((await db?.getAll('damaged')) ?? []), ...damaged],
    preferences: storage.texts.readUnder(PREFERENCE_PREFIX),
    appearance: readAppearance(storage.texts),
    openGames,
  });
}

/** Keeps unreadable records, once each. */
export async function setAside(storage: OpenStorage, records: readonly unknown[]): Promise<void> {
  if (records.length === 0) return;
  await write(storage, async (transaction) => {
    const store = transaction.objectStore('damaged');
    const known = new Set((await store.getAll()).map((record) => JSON.stringify(record)));
    await Promise.all(
      records.filter((record) => !known.has(JSON.stringify(record))).map((record) => store.add(record)),
    );
  });
}

/** Tells every tab, this one too, to read what is stored again. */
export function announceChange({ storage, history }: App): void {
  countUp(history.arrivals);
  storage.tellOthers();
}

/** Merges events from a file or another device, and counts those that were new. */
export async function receiveEvents(app: App, events: readonly HistoryEvent[], options: MergeOptions): Promise<number> {
  const added = await writeEvents(app.storage, events, options);
  if (added > 0) announceChange(app);
  return added;
}

/** Merges a file into the history, and counts the events that were new. This device's own preferences win. */
export async function importHistory(
  app: App,
  { events, damaged, preferences, appearance }: Save,
  options: MergeOptions,
): Promise<number> {
  const added = await receiveEvents(app, events, options);
  await setAside(app.storage, damaged);
  for (const [name, value] of Object.entries(preferences)) {
    app.preferences.write(name, app.preferences.read(name) ?? value);
  }
  adoptAppearance(app.storage.texts, appearance);
  return added;
}
