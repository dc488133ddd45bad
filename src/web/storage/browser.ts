import { onAbort } from '../platform/lifetime.ts';
import { indexedDatabase } from './indexed-database.ts';
import { localTexts } from './local-texts.ts';
import type { AppStorage } from './storage.ts';

/** Firefox refuses one where storage is blocked. */
function channelTo(name: string): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined;
  }
}

/** localStorage and IndexedDB. Several sites may share an origin, so whatever is stored is named after the base path. */
export function browserStorage(base: string): AppStorage {
  const prefix = `reckon:${base}:`;
  const name = `${prefix}history`;
  const texts = localTexts(prefix);
  return {
    open(signal) {
      const others = channelTo(name);
      onAbort(signal, () => others?.close());
      return {
        texts,
        connection: indexedDatabase(name, signal),
        tellOthers: () => signal.aborted || others?.postMessage(null),
        watchOthers(watcher) {
          others?.addEventListener('message', watcher, { signal });
          // A page that waits in the browser's history hears nothing.
          addEventListener('pageshow', ({ persisted }) => persisted && watcher(), { signal });
        },
        // Plain HTTP has no `storage`.
        persist: () => navigator.storage?.persist(),
      };
    },
  };
}
