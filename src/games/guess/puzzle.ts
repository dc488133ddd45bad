import type { Draft, Field, FieldName } from '../../game/fields.ts';

export const GUESS_LEVELS = ['standard', 'long'] as const;
export type GuessLevel = (typeof GUESS_LEVELS)[number];

export interface GuessPuzzle {
  readonly game: 'guess';
  readonly level: GuessLevel;
  readonly target: number;
  /** In ASCII: `(2+5)*3`, or on Long `((2+5)*3)-4`. */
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
