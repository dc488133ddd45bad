import { sum } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';
import { signedChainOf } from '../../../math/canonical.ts';
import { type Expression, nodesOf } from '../../../math/expression.ts';
import type { GuessPuzzle } from '../puzzle.ts';
import { type Cells, expressionOf } from '../rules/line.ts';
import { answerOf, MAX_GUESSES } from '../rules/rules.ts';
import { answersFor, suspectsFor } from './pool.ts';
import { leftAfter, type Suspect } from './suspects.ts';

const TRIAL_GAMES = 12;

/** Whether a digit is put in and then taken out again, as in `× 3 ÷ 3`, so that any other would do as well. */
export function undoesItself(cells: Cells): boolean {
  const digitsOf = (parts: readonly Expression[]): bigint[] =>
    parts.flatMap((part) => (part.kind === 'numeral' ? part.value : []));
  return nodesOf(expressionOf(cells)).some((node) => {
    const chain = node.kind === 'operation' && signedChainOf(node);
    return chain && digitsOf(chain.direct).some((digit) => digitsOf(chain.inverse).includes(digit));
  });
}

/** For each of some games, how many rows a daily puzzle takes by guessing any possible answer that fits the marks so far. */
export function rowsToWin(puzzle: GuessPuzzle, games: number, random: Random): number[] {
  const answer = answerOf(puzzle).cells;
  const answers = answersFor(puzzle);
  const winning = answers.find((arrangements) => arrangements.includes(answer)) ?? [];
  const rowsAmong = (possible: readonly Suspect[]): number => {
    const guess = random.pick(possible).cells;
    return winning.includes(guess) ? 1 : 1 + rowsAmong(leftAfter(guess, answer, possible));
  };
  const all = suspectsFor(puzzle);
  return Array.from({ length: games }, () => rowsAmong(all));
}

/** The one that takes the most rows in trial games. One that only luck would find comes last. */
export function hardestFair(puzzles: readonly GuessPuzzle[], random: Random): GuessPuzzle {
  const scores = puzzles.map((puzzle) => {
    const games = rowsToWin(puzzle, TRIAL_GAMES, random);
    return Math.max(...games) <= MAX_GUESSES ? sum(games) : 0;
  });
  return puzzles[scores.indexOf(Math.max(...scores))];
}
