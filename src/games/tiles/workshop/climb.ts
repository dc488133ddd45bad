import { sum } from '../../../core/lists.ts';
import { difficultyOf } from '../../../effort/difficulty.ts';
import { effortOf } from '../../../effort/solution.ts';
import { WEIGHTS } from '../../../effort/weights.ts';
import type { Rater } from '../../../game/rating.ts';
import type { TilesPuzzle } from '../puzzle.ts';
import { OPERATOR_SETS, operatorsOf } from '../rules/board.ts';
import type { Solution } from '../rules/check.ts';
import { pointsFor } from '../rules/finds.ts';
import { COMPLETING_TIER, rankOf } from '../rules/rank.ts';
import { shortSolutions } from './goal.ts';
import { oneOfEachIdea } from './ideas.ts';
import { LEVELS } from './levels.ts';

/** The way to completing a puzzle for a player who finds its ideas easiest first. */
export interface Climb {
  /** How many it takes. */
  readonly ideas: number;
  /** From 1 to 10. */
  readonly difficulty: number;
}

/** Given one solution for each idea of the goal. */
export function climbOf(puzzle: TilesPuzzle, ideas: readonly Solution[]): Climb {
  const easiestFirst = ideas
    .map(({ expression, places }) => ({ effort: effortOf(expression), points: pointsFor(puzzle, places.length) }))
    .sort((a, b) => a.effort - b.effort);
  // Each find takes as long as the race among the ideas that are still missing.
  const times: number[] = [];
  let lacking = rankOf(puzzle, []).thresholds[COMPLETING_TIER];
  for (const [index, { points }] of easiestFirst.entries()) {
    if (lacking <= 0) break;
    times.push(1 / sum(easiestFirst.slice(index).map(({ effort }) => Math.exp(-effort))));
    lacking -= points;
  }
  // Twice the operators offer twice the moves at each step.
  const doublings = Math.max(0, Math.log2(operatorsOf(puzzle).length / OPERATOR_SETS.basic.length));
  const effort = Math.log(sum(times)) + WEIGHTS.variety * doublings * (puzzle.goal.maxTiles - 1);
  return { ideas: times.length, difficulty: difficultyOf(puzzle, times.length > 0 ? [effort] : []) };
}

export const tilesRater: Rater<TilesPuzzle> = {
  difficultyOf: (puzzle) => climbOf(puzzle, oneOfEachIdea(shortSolutions(puzzle, puzzle.goal.maxTiles))).difficulty,
  gradeLimits: (level) => LEVELS[level].gradeLimits,
};
