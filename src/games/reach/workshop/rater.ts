import type { Rater } from '../../../game/rating.ts';
import { type ReachPuzzle, roundOf } from '../puzzle.ts';
import { LEVELS } from './levels.ts';
import { difficultyOfIdeas, ideasOf } from './solve.ts';

export const reachRater: Rater<ReachPuzzle> = {
  difficultyOf: (puzzle) => difficultyOfIdeas(roundOf(puzzle), ideasOf(roundOf(puzzle))),
  gradeLimits: (level) => LEVELS[level].gradeLimits,
};
