import { isFactorOf } from './numbers.ts';
import { WEIGHTS, type Weights } from './weights.ts';

export interface Problem {
  readonly tiles: readonly number[];
  readonly target: number;
}

/** The search effort that is rated 5.5, and how gradually the rating turns toward 1 and 10 on either side. */
const MIDDLING_EFFORT = 16;
const SPREAD = 4;

/** The factors of the target that one step makes. Each looks like a start, and most lead nowhere. */
function countDecoys({ tiles, target }: Problem): number {
  const results = tiles.flatMap((a, index) =>
    tiles.slice(0, index).flatMap((b) => [a + b, Math.abs(a - b), a * b, a / b, b / a]),
  );
  return new Set(results.filter((result) => result > 1 && isFactorOf(Math.abs(target), result))).size;
}

/**
 * The effort of finding any one of a puzzle's ideas. They race, each at a rate of e^−effort, so many hard ones can
 * match one easy one; and the more different moves the board offers, the longer it takes.
 */
export function searchEffort(problem: Problem, efforts: readonly number[], weights: Weights = WEIGHTS): number {
  const rate = efforts.reduce((sum, effort) => sum + Math.exp(-effort), 0);
  const variety = Math.log2(new Set(problem.tiles).size || 1);
  return -Math.log(rate) + weights.variety * variety + weights.decoy * countDecoys(problem);
}

/** From 1 to 10, higher for harder, given the `effortOf` each of the puzzle's ideas. With no ideas it is 10. */
export function difficultyOf(problem: Problem, efforts: readonly number[], weights: Weights = WEIGHTS): number {
  return 1 + 9 / (1 + Math.exp((MIDDLING_EFFORT - searchEffort(problem, efforts, weights)) / SPREAD));
}
