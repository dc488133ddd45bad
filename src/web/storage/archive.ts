import type { HistoryEvent } from '../../formats/events.ts';
import { makeSave, type Save } from '../../formats/save.ts';
import { PREFERENCE_PREFIX, readPreference, storedUnder, writePreference } from '../platform/preferences.ts';
import { adoptAppearance, readAppearance } from './appearance.ts';
import { database } from './database.ts';
import { emptyJournal, receiveEvents } from './history.ts';
import { readJournal } from './journal.ts';
import { type MergeOptions, sift, write } from './records.ts';

const RECORDS_AT_A_TIME = 500;

/** Every stored event, and whatever lies damaged among them. */
export async function readEverything(): Promise<{ events: HistoryEvent[]; damaged: unknown[] }> {
  await emptyJournal();
  const db = await database();
  const records: ReturnType<typeof sift>[] = [];
  const keys = await db.getAllKeys('history');
  for (let start = 0; start < keys.length; start += RECORDS_AT_A_TIME) {
    const range = IDBKeyRange.bound(keys[start], keys[Math.min(start + RECORDS_AT_A_TIME, keys.length) - 1]);
    records.push(...(await db.getAll('history', range)).map(sift));
  }
  return { events: records.flatMap(({ events }) => events), damaged: records.flatMap(({ damaged }) => damaged) };
}

/** The whole history as a file's text. Where the database is blocked, that is what the journal holds. */
export async function exportHistory(openGames: Save['openGames']): Promise<string> {
  const db = await database().catch(() => undefined);
  const { events, damaged } = db ? await readEverything() : { events: [], damaged: [] };
  return makeSave({
    events: [...events, ...readJournal()],
    damaged: [...((await db?.getAll('damaged')) ?? []), ...damaged],
    preferences: storedUnder(PREFERENCE_PREFIX),
    appearance: readAppearance(),
    openGames,
  });
}

/** Keeps unreadable records, once each. */
export async function setAside(records: readonly unknown[]): Promise<void> {
  if (records.length === 0) return;
  await write(async (transaction) => {
    const store = transaction.objectStore('damaged');
    const known = new Set((await store.getAll()).map((record) => JSON.stringify(record)));
    await Promise.all(
      records.filter((record) => !known.has(JSON.stringify(record))).map((record) => store.add(record)),
    );
  });
}

/** Merges a file into the history, and counts the events that were new. This device's own preferences win. */
export async function importHistory(
  { events, damaged, preferences, appearance }: Save,
  options: MergeOptions,
): Promise<number> {
  const added = await receiveEvents(events, options);
  await setAside(damaged);
  for (const [name, value] of Object.entries(preferences)) writePreference(name, readPreference(name) ?? value);
  adoptAppearance(appearance);
  return added;
}
