import { type DBSchema, type IDBPDatabase, openDB, unwrap } from 'idb';
import type { HistoryEvent } from '../../formats/events.ts';
import { storageName } from '../app/site.ts';
import { closeWhenLeft } from './leaving.ts';

const VERSION = 1;
/** Some browsers neither open a blocked database nor refuse to. */
const PATIENCE_MS = 5000;

export interface Stores extends DBSchema {
  /** Each puzzle's events under its ID. One record a puzzle makes years of history quick to import and export. */
  history: { key: string; value: unknown };
  /** For each month, the outcomes of its daily puzzles: an index that can always be made again from `history`. */
  outcomes: { key: string; value: unknown };
  /** Whatever could not be read. */
  damaged: { key: number; value: unknown };
  /** Events that the sync server has yet to receive. */
  outbox: { key: number; value: HistoryEvent[] };
  /** Loaded days, practice puzzles and the state of sync. */
  kept: { key: string; value: unknown };
}

let connection: Promise<IDBPDatabase<Stores>> | undefined;

function forget(): void {
  connection = undefined;
}

/** Rejects where storage is blocked, or holds a newer version. The next call tries again. */
export function database(): Promise<IDBPDatabase<Stores>> {
  connection ??= new Promise<IDBPDatabase<Stores>>((resolve, reject) => {
    setTimeout(() => reject(new Error('The database did not open')), PATIENCE_MS);
    openDB<Stores>(storageName('history'), VERSION, {
      upgrade(db) {
        for (const name of ['history', 'outcomes', 'kept'] as const) db.createObjectStore(name);
        for (const name of ['damaged', 'outbox'] as const) db.createObjectStore(name, { autoIncrement: true });
      },
      // A later release, open in another tab, is waiting to upgrade it.
      blocking(_from, _to, { target }) {
        (target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    }).then((db) => {
      closeWhenLeft(unwrap(db), forget);
      resolve(db);
    }, reject);
  }).catch((error) => {
    forget();
    throw error;
  });
  return connection;
}

/** Something that the app itself put aside with `keep`. Without storage there is nothing. */
export function recall<Value>(key: string): Promise<Value | undefined> {
  return database()
    .then((db) => db.get('kept', key) as Promise<Value>)
    .catch(() => undefined);
}

/** All that was put aside under keys that begin with a prefix, by key and in their order. */
export async function recallUnder<Value>(prefix: string): Promise<Record<string, Value>> {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const [keys, values] = await database()
    .then((db) => db.transaction('kept').store)
    .then((store) => Promise.all([store.getAllKeys(range), store.getAll(range)]))
    .catch(() => [[], []]);
  return Object.fromEntries(keys.map((key, place) => [key, values[place] as Value]));
}

/** For what can be fetched or made again, so that failing to keep it does no harm. */
export async function keep(key: string, value: unknown): Promise<void> {
  await database()
    .then((db) => db.put('kept', value, key))
    .catch(() => undefined);
}
