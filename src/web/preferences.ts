import { storageName } from './site.ts';

/** What this page has set, for browsers that block storage. */
const unsaved = new Map<string, string>();

/** A small fact about this device, such as the theme, or that an explanation was seen. It is not synced. */
export function readPreference(name: string): string | undefined {
  try {
    return unsaved.get(name) ?? localStorage.getItem(storageName(name)) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writePreference(name: string, value: string): void {
  try {
    localStorage.setItem(storageName(name), value);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}
