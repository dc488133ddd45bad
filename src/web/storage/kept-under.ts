import { databaseOf } from './database.ts';
import type { OpenStorage } from './storage.ts';

/** All that was kept under keys that begin with a prefix, by key and in their order. No game needs it to start. */
export async function recallUnder<Value>(storage: OpenStorage, prefix: string): Promise<Record<string, Value>> {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const [keys, values] = await databaseOf(storage)
    .then((db) => db.transaction('kept').store)
    .then((store) => Promise.all([store.getAllKeys(range), store.getAll(range)]))
    .catch(() => [[], []]);
  return Object.fromEntries(keys.map((key, place) => [key, values[place] as Value]));
}
