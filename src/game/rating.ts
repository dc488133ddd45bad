import type { BasePuzzle } from './rules.ts';

/** A puzzle's place among those of its level: from 1, which suits a Monday, to 6, which suits a Saturday. */
export type Grade = 1 | 2 | 3 | 4 | 5 | 6;

/** The difficulties at which grades 2 to 6 begin. */
export type GradeLimits = readonly [number, number, number, number, number];

export interface Rating {
  /** From 1 to 10, in tenths. Of two puzzles of one level, that of the higher grade has the higher difficulty. */
  readonly difficulty: number;
  readonly grade: Grade;
}

/** How a game rates its puzzles. With one, the site's weeks rise from Monday to Saturday. */
export interface Rater<Puzzle extends BasePuzzle> {
  /** From 1 to 10, higher for harder. */
  difficultyOf(puzzle: Puzzle): number;
  /** Each grade should hold a seventh of what `generate` makes, and grade 4, which Sunday has too, two sevenths. */
  gradeLimits(level: Puzzle['level']): GradeLimits;
}

export function ratingAt(exactDifficulty: number, limits: GradeLimits): Rating {
  const difficulty = Math.round(exactDifficulty * 10) / 10;
  return { difficulty, grade: (1 + limits.filter((limit) => difficulty >= limit).length) as Grade };
}

export function rate<Puzzle extends BasePuzzle>(rater: Rater<Puzzle>, puzzle: Puzzle): Rating {
  return ratingAt(rater.difficultyOf(puzzle), rater.gradeLimits(puzzle.level));
}
