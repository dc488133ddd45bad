import { openDB, unwrap } from 'idb';
import { wait } from '../platform/lifetime.ts';
import { closeWhenLeft } from './leaving.ts';
import type { Database, Stores } from './storage.ts';

const VERSION = 1;
/** Some browsers neither open a blocked database nor refuse to. */
const MAX_OPENING_MS = 5000;

/** Opens a database when it is first asked for. That rejects where storage is blocked, or holds a newer version. */
export function indexedDatabase(name: string, signal: AbortSignal): () => Promise<Database> {
  let connection: Promise<Database> | undefined;
  const forget = (): void => {
    connection = undefined;
  };

  return () => {
    connection ??= new Promise<Database>((resolve, reject) => {
      signal.throwIfAborted();
      void wait(MAX_OPENING_MS, signal).then(() => reject(new Error('The database did not open')));
      openDB<Stores>(name, VERSION, {
        upgrade(db) {
          for (const store of ['history', 'outcomes', 'kept'] as const) db.createObjectStore(store);
          for (const store of ['damaged', 'outbox'] as const) db.createObjectStore(store, { autoIncrement: true });
        },
        // A later release, open in another tab, is waiting to upgrade it.
        blocking(_from, _to, { target }) {
          (target as IDBDatabase).close();
          forget();
        },
        terminated: forget,
      }).then((db) => {
        closeWhenLeft(unwrap(db), forget, signal);
        resolve(db);
      }, reject);
    }).catch((error) => {
      forget();
      throw error;
    });
    return connection;
  };
}
