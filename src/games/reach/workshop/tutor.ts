import { catchRefusal, isRefusal } from '../../../core/refusal.ts';
import type { Tutor } from '../../../game/tutor.ts';
import { ideaKey } from '../../../math/idea.ts';
import { print } from '../../../math/print.ts';
import { type ReachPuzzle, roundOf } from '../puzzle.ts';
import { readAnswer } from '../rules/check.ts';
import { ideasOf } from './solve.ts';
import { waysOf } from './ways.ts';

export interface Ways {
  /** The easiest way, and then the shortest if that is another. */
  readonly solutions: readonly string[];
  /** How many ideas there are. */
  readonly total: number;
}

export interface ReachFindings {
  readonly notes: null;
  readonly review: Ways;
}

function waysTo(puzzle: ReachPuzzle): Ways {
  const round = roundOf(puzzle);
  const ideas = ideasOf(round);
  return { solutions: waysOf(round, ideas).map((way) => print(way)), total: ideas.length };
}

export const reachTutor: Tutor<ReachPuzzle, ReachFindings> = {
  answers: (puzzle) => catchRefusal(() => waysTo(puzzle)),
  ideaOf(puzzle, move) {
    const answer = readAnswer(roundOf(puzzle), move);
    return isRefusal(answer) || answer.away !== 0 ? undefined : ideaKey(answer.expression);
  },
  notes: () => null,
  review: ({ puzzle }) => catchRefusal(() => waysTo(puzzle)),
};
