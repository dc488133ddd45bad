import type { Cells } from './line.ts';

/** Worst first. */
export const MARKS = ['absent', 'present', 'correct'] as const;
export type Mark = (typeof MARKS)[number];

/** Every pattern of a line is a whole number below this. */
export function patternCount({ length }: Cells): number {
  return 1 << (2 * length);
}

/**
 * A guess's marks as one number: a bit for each cell in its right place, and above those a bit for each that belongs
 * elsewhere. It allocates nothing, because a review asks for millions.
 */
export function patternOf(guess: Cells, answer: Cells): number {
  const { length } = answer;
  let correct = 0;
  for (let place = 0; place < length; place++) {
    if (guess.charCodeAt(place) === answer.charCodeAt(place)) correct |= 1 << place;
  }
  let present = 0;
  let spent = correct;
  for (let place = 0; place < length; place++) {
    if (correct & (1 << place)) continue;
    // Digits and operators alternate, so only every other place can match.
    for (let other = place % 2; other < length; other += 2) {
      if (spent & (1 << other) || guess.charCodeAt(place) !== answer.charCodeAt(other)) continue;
      spent |= 1 << other;
      present |= 1 << place;
      break;
    }
  }
  return correct | (present << length);
}

export function marksOf(guess: Cells, answer: Cells): Mark[] {
  const pattern = patternOf(guess, answer);
  return Array.from(guess, (_, place) => {
    if (pattern & (1 << place)) return 'correct';
    return pattern & (1 << (place + answer.length)) ? 'present' : 'absent';
  });
}

export interface Marked {
  readonly cells: Cells;
  readonly marks: readonly Mark[];
}

/** The best mark that each symbol has had, for the keypad. A symbol that was never tried has none. */
export function bestMarks(rows: readonly Marked[]): Map<string, Mark> {
  const best = new Map<string, Mark>();
  for (const mark of MARKS) {
    for (const { cells, marks } of rows) {
      for (const [place, given] of marks.entries()) if (given === mark) best.set(cells[place], mark);
    }
  }
  return best;
}
