import type { Refusal } from '../core/refusal.ts';
import type { Played } from '../game/tutor.ts';
import type { FindingsOf, Puzzle } from '../games/registry.ts';
import type { RunJob } from './table.ts';

type ReviewOf<Own extends Puzzle> = FindingsOf<Own['game']>['review'] | Refusal;

/** The `review` job, whose result has the type that the puzzle's own game declares. */
export function runReview<Own extends Puzzle>(runJob: RunJob, played: Played<Own>): Promise<ReviewOf<Own>> {
  return runJob('review', played) as Promise<ReviewOf<Own>>;
}
