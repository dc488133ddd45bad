import type { Speech } from './current.ts';

/** Loads all the words of a language other than English, by its code. The build fills it from the message files. */
export const TRANSLATIONS: Record<string, () => Promise<Speech>> = {};
