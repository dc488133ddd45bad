import { isRefusal, type Refusal } from '../math/refusal.ts';
import type { Explanation } from './blanks/explain/explanation.ts';
import type { Marked } from './guess/marks.ts';
import type { Puzzle } from './registry.ts';
import { loadWorkshop } from './workshops.ts';

/** A homemade puzzle can have a million solutions. A page shows this many, and says how many there are. */
export const MOST_SOLUTIONS_SHOWN = 200;

export interface Answers {
  /** The first of the solutions that the puzzle asks for, as moves. */
  readonly solutions: readonly string[];
  readonly total: number;
  /** One of a Tiles board's many pangrams. */
  readonly pangram?: string;
}

/** All that a worksheet or a classroom screen says about one puzzle. */
export interface Lesson extends Answers {
  readonly puzzle: Puzzle;
  /** Blanks: why those are all the solutions, or why that cannot be put shortly. */
  readonly argument?: Explanation | Refusal;
  /** Guess: marked guesses that leave only the answer. */
  readonly clues?: readonly Marked[];
}

export async function answersOf(puzzle: Puzzle): Promise<Answers | Refusal> {
  const workshop = await loadWorkshop(puzzle.game);
  const moves = isRefusal(workshop) ? workshop : workshop.solve(puzzle);
  if (isRefusal(moves)) return moves;
  const pangram = puzzle.game === 'tiles' && puzzle.goal.pangram !== false ? moves.at(-1) : undefined;
  const total = moves.length - (pangram ? 1 : 0);
  return { solutions: moves.slice(0, Math.min(total, MOST_SOLUTIONS_SHOWN)), total, pangram };
}

export async function lessonOf(puzzle: Puzzle): Promise<Lesson | Refusal> {
  const answers = await answersOf(puzzle);
  if (isRefusal(answers)) return answers;
  const lesson = { ...answers, puzzle };
  if (puzzle.game === 'guess') return { ...lesson, clues: (await import('./guess/clues.ts')).cluesFor(puzzle) };
  // An argument ends by listing the solutions, so it is left out where they are cut short.
  if (puzzle.game !== 'blanks' || answers.total > MOST_SOLUTIONS_SHOWN) return lesson;
  return { ...lesson, argument: (await import('./blanks/explain/explain.ts')).explain(puzzle) };
}
