import type { Texts } from './storage.ts';

export const PREFERENCE_PREFIX = 'preference:';

/** Small facts about the player, such as that an explanation was seen. They are exported, but not synced. */
export type Preferences = Pick<Texts, 'read' | 'write'>;

export function preferencesIn(texts: Texts): Preferences {
  return {
    read: (name) => texts.read(PREFERENCE_PREFIX + name),
    write: (name, value) => texts.write(PREFERENCE_PREFIX + name, value),
  };
}
