import { wait } from '../platform/lifetime.ts';
import { closeWhenLeft } from './leaving.ts';

const VERSION = 1;
/** Some browsers neither open a blocked database nor refuse to. */
const MAX_OPENING_MS = 5000;

/** Opens a database when it is first asked for. That rejects where storage is blocked, or holds a newer version. */
export function indexedDatabase(name: string, signal: AbortSignal): () => Promise<IDBDatabase> {
  let connection: Promise<IDBDatabase> | undefined;
  const forget = (): void => {
    connection = undefined;
  };

  return () => {
    connection ??= new Promise<IDBDatabase>((resolve, reject) => {
      signal.throwIfAborted();
      void wait(MAX_OPENING_MS, signal).then(() => reject(new Error('The database did not open')));
      const opening = indexedDB.open(name, VERSION);
      opening.onerror = () => reject(opening.error);
      opening.onupgradeneeded = () => {
        const db = opening.result;
        for (const store of ['history', 'outcomes', 'kept']) db.createObjectStore(store);
        for (const store of ['damaged', 'outbox']) db.createObjectStore(store, { autoIncrement: true });
      };
      opening.onsuccess = () => {
        const db = opening.result;
        db.onclose = forget;
        // A later release, open in another tab, is waiting to upgrade it.
        db.onversionchange = () => {
          db.close();
          forget();
        };
        closeWhenLeft(db, forget, signal);
        resolve(db);
      };
    }).catch((error) => {
      forget();
      throw error;
    });
    return connection;
  };
}
