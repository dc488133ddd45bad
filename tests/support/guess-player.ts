import type { Random } from '../../src/core/random.ts';
import type { GuessPuzzle } from '../../src/games/guess/puzzle.ts';
import { patternOf } from '../../src/games/guess/rules/marks.ts';
import { answerOf, wins } from '../../src/games/guess/rules/rules.ts';
import { answersFor } from '../../src/games/guess/workshop/pool.ts';

/** How many rows it takes to win by guessing, each time, any possible answer that fits the marks so far. */
export function rowsToWin(puzzle: GuessPuzzle, random: Random): number {
  const answer = answerOf(puzzle).cells;
  let possible = answersFor(puzzle).flat();
  for (let rows = 1; ; rows++) {
    const guess = random.pick(possible);
    if (wins(guess, answer, false)) return rows;
    const pattern = patternOf(guess, answer);
    possible = possible.filter((other) => patternOf(guess, other) === pattern);
  }
}
