import type { Draft, Field, FieldName } from '../../game/fields.ts';

export interface GuessPuzzle {
  readonly game: 'guess';
  readonly level: 'standard';
  readonly target: number;
  /** In ASCII: `(2+5)*3`. */
  readonly answer: string;
}

export const GUESS_FIELDS = [
  { name: 'answer', holds: 'expression', isSecret: true },
  { name: 'target', holds: 'number' },
  // Stands in for an empty answer.
  { name: 'equation', holds: 'expression', isSecret: true },
] as const satisfies readonly Field[];

export type GuessField = FieldName<typeof GUESS_FIELDS>;
export type GuessDraft = Draft<GuessField>;
