import { onAbort } from '../platform/lifetime.ts';

/**
 * Ends a connection's transactions when the page is left or the signal aborts, and closes it. Safari would freeze them along
 * with the page, for the sake of Back, and every later page would wait for their locks. No move is lost, since it is still
 * in the journal.
 */
export function closeWhenLeft(db: IDBDatabase, onClosed: () => void, signal: AbortSignal): void {
  const unfinished = new Set<IDBTransaction>();
  const begin = db.transaction.bind(db);
  db.transaction = (...scope) => {
    const transaction = begin(...scope);
    unfinished.add(transaction);
    for (const end of ['complete', 'abort']) transaction.addEventListener(end, () => unfinished.delete(transaction));
    return transaction;
  };

  function close(): void {
    for (const transaction of unfinished) {
      try {
        transaction.abort();
      } catch {
        // It is already being committed, and needs no more of this page.
      }
    }
    db.close();
    onClosed();
  }
  addEventListener('pagehide', close, { once: true, signal });
  onAbort(signal, close);
}
