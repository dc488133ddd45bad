import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Idea, MemberLive, Task } from '../../../../formats/groups.ts';
import { grouped } from '../../../../language/numbers.ts';
import { say } from '../../../../language/say.ts';
import { Solution } from '../../../../ui/puzzle/solution-list.tsx';
import { AppContext, useApp } from '../../../app/context.ts';
import { Bar } from '../../../host/bar.tsx';
import { Host } from '../../../host/host.tsx';
import { useLoaded } from '../../../kit/hooks.ts';
import { Scrolling } from '../../../kit/scrolling.tsx';
import type { Seat } from '../../secrets.ts';
import { clockText } from '../../use-live.ts';
import { playTask } from '../store/task-app.ts';
import { takeInWork } from '../store/work.ts';
import { SendingState, SignedInAs } from './parts.tsx';

const HURRY_SECONDS = 10;
/** An idea with more finders names these first ones, and counts the rest. */
const MAX_FINDERS_NAMED = 6;

interface RoundProps {
  readonly seat: Seat;
  readonly round: NonNullable<MemberLive['round']>;
  readonly secondsLeft?: number;
  readonly isCutOff: boolean;
}

/** The puzzle of a round that is under way. A phone that comes late, or back, gets the member's finds with it. */
export function RoundGame({ seat, round, secondsLeft, isCutOff }: RoundProps): VNode | undefined {
  const app = useApp();
  const { task, work } = round;
  const play = useMemo(() => playTask(app, seat, task), []);
  const isReady = useLoaded(() => takeInWork(app, seat, { task: task.id, puzzle: 0 }, work).then(() => true), [round]);
  if (!isReady) return undefined;
  const [puzzle] = play.puzzles;
  const top = (): VNode => (
    <Bar slot={puzzle} caption={isCutOff ? say('round.reconnecting') : say('round.live')}>
      {secondsLeft !== undefined && (
        <b
          class={secondsLeft > HURRY_SECONDS ? 'member-clock' : 'member-clock bad'}
          role="timer"
          aria-label={say('round.timeLeft')}
        >
          {clockText(secondsLeft)}
        </b>
      )}
    </Bar>
  );
  const foot = (): VNode => (
    <div class="member-foot stack">
      <p class="member-facts">
        <bdi>{seat.groupName}</bdi>{' '}
        <span>
          <SignedInAs seat={seat} />
        </span>{' '}
        <a href={app.hrefOf({ page: 'home' })}>{say('offline.home')}</a>
      </p>
      <SendingState seat={seat} />
    </div>
  );
  return (
    <AppContext value={play.app}>
      <Host
        puzzle={puzzle}
        top={top}
        foot={foot}
        assignment={{ hidesHints: !task.hasHints, onEntry: play.onEntry }}
        hidesSolutions
      />
    </AppContext>
  );
}

interface RevealProps {
  readonly seat: Seat;
  readonly task: Task;
  readonly ideas: readonly Idea[];
}

/** The ideas of a round with their finders, and then those that nobody found. */
export function Reveal({ seat, task, ideas }: RevealProps): VNode {
  const [puzzle] = task.puzzles;
  const found = ideas.filter(({ finders }) => finders.length > 0);
  const own = found.filter(({ finders }) => finders.includes(seat.nickname));
  return (
    <section class="card stack" data-game={puzzle.game} aria-labelledby="reveal-title">
      <h2 id="reveal-title">{say('round.revealed')}</h2>
      <p>{say('round.summary', { found: found.length, own: own.length })}</p>
      <Scrolling label={say('result.solutionList')}>
        <ol class="member-ideas">
          {[...found, ...ideas.filter((idea) => !found.includes(idea))].map(({ move, finders }) => (
            <li key={move}>
              <Solution puzzle={puzzle} move={move} />
              <Finders nicknames={finders} own={seat.nickname} />
            </li>
          ))}
        </ol>
      </Scrolling>
    </section>
  );
}

function Finders({ nicknames, own }: { readonly nicknames: readonly string[]; readonly own: string }): VNode {
  const named = nicknames.filter((nickname, place) => place < MAX_FINDERS_NAMED || nickname === own);
  return (
    <p class="row">
      {nicknames.length === 0 && <small class="muted">{say('round.nobody')}</small>}
      {named.map((nickname) => (
        <span key={nickname} class={nickname === own ? 'badge good' : 'badge'}>
          {nickname === own && '✓ '}
          <bdi>{nickname}</bdi>
        </span>
      ))}
      {named.length < nicknames.length && <small class="muted">+{grouped(nicknames.length - named.length)}</small>}
    </p>
  );
}
