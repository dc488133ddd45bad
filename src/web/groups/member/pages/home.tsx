import type { ComponentChildren, VNode } from 'preact';
import { say } from '../../../../language/say.ts';
import { useApp } from '../../../app/context.ts';
import { League } from '../../league.tsx';
import type { Seat } from '../../secrets.ts';
import { useLive } from '../../use-live.ts';
import { useSeats } from '../store/seats.ts';
import { Ended, groupHref, PageLink, SendingState, SignedInAs } from './parts.tsx';
import { isDone, TaskList, useTasks } from './task-list.tsx';

/** Each holds a connection, of which a browser may have only six. Further groups are asked once a minute. */
const MAX_GROUPS_FOLLOWED = 3;
const MAX_TASKS_SHOWN = 4;

/** What a member's groups ask of them. It stands above the day's puzzles. */
export function HomeTasks(): VNode {
  return (
    <div class="member-cards">
      {useSeats(useApp()).map((seat, place) => (
        <TasksCard key={seat.token} seat={seat} isFollowed={place < MAX_GROUPS_FOLLOWED} />
      ))}
    </div>
  );
}

function TasksCard({ seat, isFollowed }: { readonly seat: Seat; readonly isFollowed: boolean }): VNode | undefined {
  const app = useApp();
  const { state, refusal } = useLive('GET api/groups/me/live', isFollowed ? seat.token : undefined);
  const listing = useTasks(seat, refusal?.code === 'unknown-token' || state?.version);
  if (seat.isEnded) {
    return (
      <Card seat={seat}>
        <Ended seat={seat} />
      </Card>
    );
  }
  const { tasks = [], hasRound = false } = listing ?? {};
  const isLive = state ? state.round !== null && !state.round.ideas : hasRound && !isFollowed;
  if (seat.hasLeague && !isLive && tasks.length === 0) return undefined;
  const open = tasks.filter((task) => !isDone(task));
  const shown = open.length > 0 ? open.slice(0, MAX_TASKS_SHOWN) : tasks.slice(0, 1);
  return (
    <Card seat={seat}>
      {isLive && (
        <p class="notice good row member-live" role="alert">
          <b>{say('round.isOn')}</b>
          <PageLink class="button small primary" href={groupHref(app, seat)}>
            {say('round.join')}
          </PageLink>
        </p>
      )}
      {shown.length > 0 && <TaskList seat={seat} tasks={shown} />}
      {listing && !isLive && tasks.length === 0 && <p class="muted">{say('member.noTasks')}</p>}
      {shown.length < tasks.length && (
        <p class="member-small">
          <PageLink href={groupHref(app, seat)}>{say('member.allTasks', { count: tasks.length })}</PageLink>
        </p>
      )}
      <SendingState seat={seat} isQuiet />
    </Card>
  );
}

/** The tables of a member's leagues, for below the day's puzzles. */
export function HomeLeagues(): VNode {
  const seats = useSeats(useApp()).filter(({ hasLeague, isEnded }) => hasLeague && !isEnded);
  return (
    <div class="member-cards">
      {seats.map((seat) => (
        <Card key={seat.token} seat={seat} kind={say('member.league')}>
          <League secret={seat.token} member={seat.member} version={JSON.stringify(seat.sent)} />
        </Card>
      ))}
    </div>
  );
}

interface CardProps {
  readonly seat: Seat;
  readonly kind?: string;
  readonly children: ComponentChildren;
}

function Card({ seat, kind, children }: CardProps): VNode {
  const app = useApp();
  return (
    <section class="card stack member-card">
      <header class="row">
        <h2>
          <PageLink href={groupHref(app, seat)}>
            <bdi>{seat.groupName}</bdi>
          </PageLink>
        </h2>
        <p class="muted member-small">{kind ?? <SignedInAs seat={seat} />}</p>
      </header>
      {children}
    </section>
  );
}
