import type { Save } from '../../formats/save.ts';
import type { Texts } from '../storage/storage.ts';

/** What `site/appearance.ts` stores. That script runs before all others, and can share no code with them. */
const NAMES = ['theme', 'contrast'];

export function readAppearance(texts: Texts): Save['appearance'] {
  return Object.fromEntries(NAMES.map((name) => [name, texts.read(name)]).filter(([, value]) => value !== undefined));
}

/** Takes what this device has not chosen for itself. */
export function adoptAppearance(texts: Texts, given: Save['appearance']): void {
  for (const name of NAMES) if (name in given && texts.read(name) === undefined) texts.write(name, given[name]);
  // The browser sends this only to other tabs.
  dispatchEvent(new StorageEvent('storage'));
}
