import type { StoreNames } from 'idb';
import type { OpenStorage, Stores } from './storage.ts';

/** One request in a transaction of its own. A game starts with these alone, and so without the weight of `databaseOf`. */
export async function ask<Value>(
  { connection }: OpenStorage,
  name: StoreNames<Stores>,
  makeRequest: (store: IDBObjectStore) => IDBRequest<Value>,
  mode?: IDBTransactionMode,
): Promise<Value> {
  const transaction = (await connection()).transaction(name, mode);
  const request = makeRequest(transaction.objectStore(name));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}
