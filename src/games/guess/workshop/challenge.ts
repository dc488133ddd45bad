import { sum } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';
import type { GuessPuzzle } from '../puzzle.ts';
import { patternOf } from '../rules/marks.ts';
import { answerOf, MAX_GUESSES, wins } from '../rules/rules.ts';
import { answersFor } from './pool.ts';

const TRIAL_GAMES = 12;
/** A digit is put in and then taken out again, as in `× 3 ÷ 3`, so that any other digit would do as well. */
const UNDOING =
  /^(\d)[−÷]\1|(?:^|\+)(\d)(?:[+−]\d)?−\2|−(\d)(?:[+−]\d)?\+\3|(?:^|×)(\d)(?:[×÷]\d)?÷\4|÷(\d)(?:[×÷]\d)?×\5/;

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

/** The one that takes the most rows in trial games. One that only luck would find comes last. */
export function hardestFair(puzzles: readonly GuessPuzzle[], random: Random): GuessPuzzle {
  const scores = puzzles.map((puzzle) => {
    if (UNDOING.test(answerOf(puzzle).cells)) return 0;
    const games = Array.from({ length: TRIAL_GAMES }, () => rowsToWin(puzzle, random));
    return Math.max(...games) < MAX_GUESSES ? sum(games) : 0;
  });
  return puzzles[scores.indexOf(Math.max(...scores))];
}
