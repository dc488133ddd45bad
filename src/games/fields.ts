import type { Field } from '../game/fields.ts';
import { GAMES } from './registry.ts';

/** Every game's fields. A name comes once for each game that has it. */
export const FIELDS: readonly Field[] = GAMES.flatMap(({ fields }) => fields);

/** Each name once. */
export const FIELD_NAMES: readonly string[] = [...new Set(FIELDS.map(({ name }) => name))];
