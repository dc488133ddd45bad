import { type Cells, DIGITS, SIGNS } from '../rules/line.ts';
import { patternOf } from '../rules/marks.ts';

/** A line that may be the answer. */
export interface Suspect {
  readonly cells: Cells;
  /** A bit for each symbol that it has. */
  readonly symbols: number;
}

const SYMBOLS = [...DIGITS, ...SIGNS].join('');

export function suspectOf(cells: Cells): Suspect {
  let symbols = 0;
  for (let place = 0; place < cells.length; place++) symbols |= 1 << SYMBOLS.indexOf(cells[place]);
  return { cells, symbols };
}

/** Those against which a guess would get the marks that it gets against the answer. */
export function leftAfter(guess: Cells, answer: Cells, suspects: readonly Suspect[]): Suspect[] {
  const pattern = patternOf(guess, answer);
  // The marks tell which of the guess's symbols are in the answer at all, and that alone rules out nearly every line.
  const tried = suspectOf(guess).symbols;
  const found = tried & suspectOf(answer).symbols;
  return suspects.filter(({ cells, symbols }) => (symbols & tried) === found && patternOf(guess, cells) === pattern);
}
