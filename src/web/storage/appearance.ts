import type { Save } from '../../formats/save.ts';
import { storageName } from '../app/site.ts';
import { withLocalStorage } from '../platform/preferences.ts';

/** What `site/appearance.ts` stores. That script runs before all others, and can share no code with them. */
const NAMES = ['theme', 'contrast'];

export function readAppearance(): Save['appearance'] {
  const entries = NAMES.map((name) => [name, withLocalStorage((storage) => storage.getItem(storageName(name)))]);
  return Object.fromEntries(entries.filter(([, value]) => typeof value === 'string'));
}

/** Takes what this device has not chosen for itself. */
export function adoptAppearance(given: Save['appearance']): void {
  const own = readAppearance();
  for (const name of NAMES.filter((name) => name in given && !(name in own))) {
    withLocalStorage((storage) => storage.setItem(storageName(name), given[name]));
  }
  // The browser sends this only to other tabs.
  dispatchEvent(new StorageEvent('storage'));
}
