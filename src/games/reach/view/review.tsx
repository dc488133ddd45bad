import type { VNode } from 'preact';
import type { BareId } from '../../../core/message.ts';
import { isRefusal, orThrow, type Refusal } from '../../../core/refusal.ts';
import { runReview } from '../../../jobs/review.ts';
import { say } from '../../../language/say.ts';
import { ideaKey } from '../../../math/idea.ts';
import { linesOf, Working } from '../present/working.tsx';
import { roundOf } from '../puzzle.ts';
import { read } from '../rules/check.ts';
import type { ReachProps } from './view.tsx';
import './review.css';

/** The easiest way, the shortest, and how many ideas there were. */
export async function loadReview({ puzzle, moves, state: { best }, runJob }: ReachProps): Promise<VNode | Refusal> {
  const review = await runReview(runJob, { puzzle, moves });
  if (isRefusal(review)) return review;
  const { solutions, total } = review;
  const titles: BareId[] =
    solutions.length > 1
      ? ['reach.review.easiest', 'reach.review.shortest']
      : [total === 1 ? 'reach.review.only' : puzzle.level === 'four' ? 'reach.review.easiest' : 'reach.review.both'];
  const isOwn = (move: string): boolean =>
    best !== undefined && ideaKey(best.expression) === ideaKey(orThrow(read(roundOf(puzzle), move)).expression);
  return (
    <>
      <div class="reach-ways">
        {solutions.map((move, index) => (
          <div key={move}>
            <h3 class="eyebrow">{say(titles[index])}</h3>
            <Working lines={linesOf(puzzle, move)} />
            {isOwn(move) && <span class="badge good">{say('reach.review.yours')}</span>}
          </div>
        ))}
      </div>
      <p class="muted">{say('reach.review.ideas', { total })}</p>
    </>
  );
}
