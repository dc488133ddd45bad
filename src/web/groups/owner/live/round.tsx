import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isRefusal, type Refusal } from '../../../../core/refusal.ts';
import type { Member, OwnerLive } from '../../../../formats/groups.ts';
import type { Answers } from '../../../../game/tutor.ts';
import type { Puzzle } from '../../../../games/registry.ts';
import { grouped } from '../../../../language/numbers.ts';
import { say } from '../../../../language/say.ts';
import { Say } from '../../../../ui/kit/say.tsx';
import type { App } from '../../../app/context.ts';
import { useWork } from '../../../kit/use-work.ts';
import { Fitted } from '../../../teacher/fitted.tsx';
import { SlidePuzzle } from '../../../teacher/slide.tsx';
import { clockText, useSecondsLeft } from '../../use-live.ts';
import { Ideas } from '../kit/ideas.tsx';

const MAX_NAMES = 4;
/** More ideas than these are only counted. */
const MAX_BOXES = 40;

interface RoundProps {
  readonly round: NonNullable<OwnerLive['round']>;
  readonly members: readonly Member[];
  readonly clockOffset: number;
}

function answersOf({ runJob }: App, puzzle: Puzzle, signal: AbortSignal): Promise<Answers | Refusal> {
  return runJob('answers', puzzle, { signal });
}

/** The puzzle, and beside it the count of the class's ideas or, after the reveal, the ideas themselves. */
export function Round(props: RoundProps): VNode {
  const { round, members } = props;
  const [puzzle] = useState(round.task.puzzles[0]);
  const { result } = useWork(puzzle, answersOf);
  const answers = isRefusal(result) ? undefined : result;
  // Where any way will do, a puzzle lists only the best, and those are no goal to count toward.
  const hasGoal = answers?.total === answers?.solutions.length && !!answers && round.total > 0;
  const found = round.ideas?.filter(({ finders }) => finders.length > 0) ?? [];
  const missed = round.ideas?.filter(({ finders }) => finders.length === 0) ?? [];
  return (
    <>
      <SlidePuzzle puzzle={puzzle} answers={answers} />
      <div class="slide-revealed slide-solutions">
        {round.ideas ? (
          <Fitted label={say('lesson.solutions')} class="live-reveal" fitsHeight>
            <h2>{say('owner.live.result', { count: found.length })}</h2>
            <Ideas puzzle={puzzle} ideas={[...found, ...missed]} members={members} maxNames={MAX_NAMES} />
          </Fitted>
        ) : (
          <Tally {...props} hasGoal={hasGoal} />
        )}
      </div>
    </>
  );
}

function Tally({ round, members, clockOffset, hasGoal }: RoundProps & { readonly hasGoal: boolean }): VNode {
  const { total, found, extra, counts, finders, completedBy } = round;
  const seconds = useSecondsLeft(round.task.due, clockOffset);
  return (
    <div class="live-tally">
      {seconds !== undefined && (
        <p class="live-clock" role="timer">
          {seconds > 0 ? clockText(seconds) : say('owner.live.timeUp')}
        </p>
      )}
      <p class="live-count" aria-live="polite">
        {hasGoal ? (
          <Say id="owner.live.foundOf" values={{ found, total }} />
        ) : (
          <Say id="owner.live.found" values={{ found: found + extra }} />
        )}
      </p>
      {hasGoal && total <= MAX_BOXES && (
        <ol class="live-boxes" aria-label={say('owner.live.boxes')}>
          {counts.map((count, place) => (
            <li key={place} class={count > 0 ? 'is-found' : undefined}>
              {count > 0 ? grouped(count) : '?'}
            </li>
          ))}
        </ol>
      )}
      <div class="muted live-notes">
        {hasGoal && extra > 0 && <p>{say('owner.live.extra', { count: extra })}</p>}
        <p>{say('owner.live.finders', { finders, members: members.length })}</p>
        {completedBy > 0 && <p>{say('owner.live.completedBy', { count: completedBy })}</p>}
      </div>
    </div>
  );
}
