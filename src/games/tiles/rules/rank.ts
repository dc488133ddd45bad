import { sum } from '../../../core/lists.ts';
import { message } from '../../../core/message.ts';
import type { TilesPuzzle } from '../puzzle.ts';
import { type Find, pointsFor } from './finds.ts';

/**
 * Each tier with its share of par, in percent. The last is reached by the whole goal, not by points. Old games are
 * ranked by these too, so a share that rose would take tiers away from players.
 */
export const TIERS = [
  { name: message('tiles.tier.pythagoras'), percent: 0 },
  { name: message('tiles.tier.euclid'), percent: 3 },
  { name: message('tiles.tier.hypatia'), percent: 7 },
  { name: message('tiles.tier.fibonacci'), percent: 11 },
  { name: message('tiles.tier.noether'), percent: 15 },
  { name: message('tiles.tier.ramanujan'), percent: 35 },
  { name: message('tiles.tier.gauss'), percent: 65 },
  { name: message('tiles.tier.euler'), percent: 100 },
] as const;

/** The index of the tier at which a daily puzzle counts as completed. */
export const COMPLETING_TIER = 4;
export const TOP_TIER = TIERS.length - 1;

/** How far a player's finds have come toward the goal. */
export interface Rank {
  readonly points: number;
  readonly par: number;
  /** An index into `TIERS`. */
  readonly tier: number;
  /** The points needed for each tier but the top one. */
  readonly thresholds: readonly number[];
  /** The goal's ideas still missing that use 1, 2, … tiles. */
  readonly left: readonly number[];
  readonly pangramLeft: boolean;
  /** The size of the goal and how much of it is found, the pangram counted as one. */
  readonly goalSize: number;
  readonly goalFound: number;
}

/** Whether a find was the first of one of the goal's ideas. */
export function isGoalFind({ goal }: TilesPuzzle, { padding, formOf, places }: Find): boolean {
  return !padding && !formOf && places.length <= goal.maxTiles;
}

export function rankOf(puzzle: TilesPuzzle, finds: readonly Find[]): Rank {
  const { goal, tiles } = puzzle;
  const asksPangram = goal.pangram !== false;
  const left = [...goal.byTiles];
  for (const find of finds) if (isGoalFind(puzzle, find)) left[find.places.length - 1]--;
  const pangramLeft = asksPangram && !finds.some(({ pangram }) => pangram);

  const goalSize = sum(goal.byTiles) + Number(asksPangram);
  const goalFound = goalSize - sum(left) - Number(pangramLeft);
  const shortPoints = sum(goal.byTiles.map((count, index) => count * pointsFor(puzzle, index + 1)));
  // A player's own board may have only padded solutions. Its goal is then any one of them.
  const par = Math.max(1, shortPoints + (asksPangram ? pointsFor(puzzle, tiles.length) : 0));
  const points = sum(finds.map((find) => find.points));
  const thresholds = TIERS.slice(0, TOP_TIER).map(({ percent }) => Math.ceil((percent * par) / 100));
  const wholeGoal = finds.length > 0 && goalFound >= goalSize;
  const tier = wholeGoal ? TOP_TIER : thresholds.findLastIndex((threshold) => points >= threshold);
  return { points, par, tier, thresholds, left, pangramLeft, goalSize, goalFound };
}
