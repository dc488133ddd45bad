import { storageName } from '../app/site.ts';

export const PREFERENCE_PREFIX = storageName('preference:');

/** What this page has set, for browsers that block storage. */
const unsaved = new Map<string, string>();

/** Gives nothing where storage is blocked or full. */
export function withLocalStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** The entries whose keys begin with a prefix, by the rest of their keys. */
export function storedUnder(prefix: string): Record<string, string> {
  const entries = (withLocalStorage(Object.entries<string>) ?? []).filter(([key]) => key.startsWith(prefix));
  return Object.fromEntries(entries.map(([key, value]) => [key.slice(prefix.length), value]));
}

/** A small fact about the player, such as that an explanation was seen. It is exported, but not synced. */
export function readPreference(name: string): string | undefined {
  return withLocalStorage((storage) => storage.getItem(PREFERENCE_PREFIX + name)) ?? unsaved.get(name);
}

export function writePreference(name: string, value: string): void {
  unsaved.set(name, value);
  withLocalStorage((storage) => storage.setItem(PREFERENCE_PREFIX + name, value));
}
