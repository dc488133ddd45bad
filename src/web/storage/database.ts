import { type IDBPDatabase, wrap } from 'idb';
import type { OpenStorage, Stores } from './storage.ts';

/** For transactions of several steps. */
export async function databaseOf({ connection }: OpenStorage): Promise<IDBPDatabase<Stores>> {
  return wrap(await connection()) as IDBPDatabase<Stores>;
}
