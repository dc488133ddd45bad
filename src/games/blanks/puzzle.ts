import type { Draft, Field, FieldName } from '../../game/fields.ts';

export const BLANKS_LEVELS = ['standard', 'master'] as const;
export type BlanksLevel = (typeof BLANKS_LEVELS)[number];

export interface BlanksPuzzle {
  readonly game: 'blanks';
  readonly level: BlanksLevel;
  /** In ASCII: `_*_+_=47`. */
  readonly equation: string;
  /** The keypad, in ASCII: `1/2`, `sqrt(2)`. */
  readonly choices: readonly string[];
  /** How many distinct solutions it has. */
  readonly count: number;
}

export const BLANKS_FIELDS = [
  { name: 'equation', holds: 'expression' },
  { name: 'choices', holds: 'list', otherNames: ['keypad'] },
  { name: 'target', holds: 'number' },
] as const satisfies readonly Field[];

export type BlanksField = FieldName<typeof BLANKS_FIELDS>;
export type BlanksDraft = Draft<BlanksField>;
