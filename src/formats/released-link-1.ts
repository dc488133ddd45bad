import type { Draft } from '../game/fields.ts';

/** Version 1 of a link held all of these, whatever its game. */
const FIELDS = ['game', 'level', 'target', 'answer', 'tiles', 'center', 'equation', 'choices'];

export function readLink1(values: readonly string[]): Draft | undefined {
  if (values.length !== FIELDS.length) return undefined;
  const filled = FIELDS.map((field, index) => [field, values[index]]).filter(([, value]) => value);
  return { ...Object.fromEntries(filled), game: values[0] };
}
