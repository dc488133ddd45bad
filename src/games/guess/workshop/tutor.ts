import type { Tutor } from '../../../game/tutor.ts';
import type { GuessPuzzle } from '../puzzle.ts';
import type { Marked } from '../rules/marks.ts';
import { cluesFor } from './clues.ts';
import { type ReviewedGuess, reviewGuess } from './review.ts';

export interface GuessFindings {
  /** Marked guesses that leave only the answer. */
  readonly notes: readonly Marked[];
  readonly review: readonly ReviewedGuess[];
}

export const guessTutor: Tutor<GuessPuzzle, GuessFindings> = {
  answers: ({ answer }) => ({ solutions: [answer] }),
  notes: (puzzle, _answers, topic) => cluesFor(puzzle, topic),
  review: reviewGuess,
};
