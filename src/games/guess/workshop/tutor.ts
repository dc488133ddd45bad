import type { Tutor } from '../../../game/tutor.ts';
import type { GuessPuzzle } from '../puzzle.ts';
import type { Marked } from '../rules/marks.ts';
import { type GuessState, guessRules } from '../rules/rules.ts';
import { cluesFor } from './clues.ts';
import { type ReviewedGuess, reviewGuess } from './review.ts';

export interface GuessFindings {
  /** Marked guesses that leave only the answer. */
  readonly notes: readonly Marked[];
  readonly review: readonly ReviewedGuess[];
}

function afterOnly(puzzle: GuessPuzzle, move: string): GuessState {
  return guessRules.play(guessRules.start(puzzle), move).state;
}

export const guessTutor: Tutor<GuessPuzzle, GuessFindings> = {
  answers: ({ answer }) => ({ solutions: [answer] }),
  ideaOf: (puzzle, move) => (afterOnly(puzzle, move).outcome === 'won' ? puzzle.answer : undefined),
  isMiss: (puzzle, move) => afterOnly(puzzle, move).rows.some(({ equalsTarget }) => !equalsTarget),
  notes: (puzzle, _answers, topic) => cluesFor(puzzle, topic),
  review: reviewGuess,
};
