import type { Tutor } from '../../../game/tutor.ts';
import type { GuessPuzzle } from '../puzzle.ts';
import type { Marked } from '../rules/marks.ts';
import { guessRules } from '../rules/rules.ts';
import { cluesFor } from './clues.ts';
import { type ReviewedGuess, reviewGuess } from './review.ts';

export interface GuessFindings {
  /** Marked guesses that leave only the answer. */
  readonly notes: readonly Marked[];
  readonly review: readonly ReviewedGuess[];
}

export const guessTutor: Tutor<GuessPuzzle, GuessFindings> = {
  answers: ({ answer }) => ({ solutions: [answer] }),
  ideaOf: (puzzle, move) =>
    guessRules.play(guessRules.start(puzzle), move).state.outcome === 'won' ? puzzle.answer : undefined,
  notes: (puzzle, _answers, topic) => cluesFor(puzzle, topic),
  review: reviewGuess,
};
