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
