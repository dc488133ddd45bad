import { seededRandom } from '../../../core/random.ts';
import type { GuessPuzzle } from '../puzzle.ts';
import { type Cells, identityIn } from '../rules/line.ts';
import { type Marked, marksOf, patternOf } from '../rules/marks.ts';
import { answerOf, wins } from '../rules/rules.ts';
import { equationsFor, randomGuess } from './pool.ts';

const CLUES_WANTED = 3;
const GUESSES_TRIED = 100;
/** With fewer cells than this out of their right place, a clue would leave nothing to work out. */
const MIN_OPEN_CELLS = 3;

/**
 * Guess for paper, where nobody can mark a pupil's guesses: a few that are already marked, which together leave only
 * the answer among all the equations that make the target. One puzzle always gets the same clues.
 */
export function cluesFor(puzzle: GuessPuzzle): Marked[] {
  const answer = answerOf(puzzle).cells;
  const random = seededRandom(puzzle.answer);
  const isFair = (guess: Cells): boolean =>
    marksOf(guess, answer).filter((mark) => mark !== 'correct').length >= MIN_OPEN_CELLS &&
    !identityIn(guess) &&
    !wins(guess, answer, false);

  const clues: Marked[] = [];
  let possible = equationsFor(puzzle);
  while (possible.length > 1) {
    // Each clue should do an equal share of the narrowing.
    const aim = possible.length ** (1 - 1 / Math.max(1, CLUES_WANTED - clues.length));
    const miss = (left: readonly Cells[]): number => Math.abs(Math.log(left.length / aim));
    const best = Array.from({ length: GUESSES_TRIED }, () => randomGuess(puzzle.level, random))
      .map((cells) => {
        const pattern = patternOf(cells, answer);
        return { cells, left: possible.filter((other) => patternOf(cells, other) === pattern) };
      })
      .filter(({ left }) => left.length < possible.length)
      .sort((a, b) => miss(a.left) - miss(b.left))
      .find(({ cells }) => isFair(cells));
    if (!best) continue;
    clues.push({ cells: best.cells, marks: marksOf(best.cells, answer) });
    possible = best.left;
  }
  return clues;
}
