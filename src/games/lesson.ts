import { isRefusal, type Refusal, refuse } from '../core/refusal.ts';
import type { Explanation } from './blanks/explain/explanation.ts';
import type { Marked } from './guess/rules/marks.ts';
import { loadWorkshop } from './parts.ts';
import type { Puzzle } from './registry.ts';

/**
 * A puzzle from a link can have a million solutions, or enormous ones. So that drawing them cannot hold up a page, only
 * the first are given, up to this many and this much text.
 */
const MAX_SOLUTIONS = 200;
const MAX_CHARACTERS = 10_000;

export interface Answers {
  /** The first of the solutions that the puzzle asks for, as moves. */
  readonly solutions: readonly string[];
  readonly total: number;
  /** About how many characters must be read and typeset to show them. */
  readonly size: number;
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
  // A solver's own message names options of the command line.
  if (isRefusal(moves)) return moves.code === 'limit' ? refuse('limit', 'There are too many solutions to list') : moves;
  const pangram = puzzle.game === 'tiles' && puzzle.goal.pangram !== false ? moves.at(-1) : undefined;
  const total = moves.length - (pangram ? 1 : 0);
  const frame = puzzle.game === 'blanks' ? `${puzzle.equation}${puzzle.choices}`.length : 0;
  const solutions: string[] = [];
  let size = 0;
  for (const move of moves.slice(0, Math.min(total, MAX_SOLUTIONS))) {
    if (size >= MAX_CHARACTERS) break;
    solutions.push(move);
    size += frame + move.length;
  }
  return { solutions, total, size, pangram };
}

export async function lessonOf(puzzle: Puzzle): Promise<Lesson | Refusal> {
  const answers = await answersOf(puzzle);
  if (isRefusal(answers)) return answers;
  const lesson = { ...answers, puzzle };
  if (puzzle.game === 'guess')
    return { ...lesson, clues: (await import('./guess/workshop/clues.ts')).cluesFor(puzzle) };
  // An argument ends by listing the solutions, so it is left out where they are cut short.
  if (puzzle.game !== 'blanks' || answers.total > answers.solutions.length) return lesson;
  return { ...lesson, argument: (await import('./blanks/explain/explain.ts')).explain(puzzle) };
}
