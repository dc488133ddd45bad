import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Refusal } from '../../../../core/refusal.ts';
import { say, worded } from '../../../../language/say.ts';
import { useApp } from '../../../app/context.ts';
import { SaveNotice } from '../../../kit/save-notice.tsx';
import { League } from '../../league.tsx';
import type { Seat } from '../../secrets.ts';
import { useLive, useSecondsLeft } from '../../use-live.ts';
import { senderOf } from '../sending/sender.ts';
import { leave, useSeats } from '../store/seats.ts';
import { Confirmed, Outside, PageLink, SendingState, SignedInAs, SignOut } from './parts.tsx';
import { Reveal, RoundGame } from './round.tsx';
import { TaskList, useTasks } from './task-list.tsx';

/** `/group#ID`: a member's page of one group. It is also the waiting room, since a live round takes its place. */
export function GroupPage(): VNode {
  const app = useApp();
  senderOf(app);
  const seats = useSeats(app);
  const seat = seats.find(({ group }) => group === (location.hash.slice(1) || group));
  return seat && !seat.isEnded ? <Room key={seat.token} seat={seat} seats={seats} /> : <Outside seat={seat} />;
}

interface RoomProps {
  readonly seat: Seat;
  readonly seats: readonly Seat[];
}

function Room({ seat, seats }: RoomProps): VNode {
  const app = useApp();
  const { state, refusal, clockOffset } = useLive('GET api/groups/me/live', seat.token);
  const round = state?.round;
  const tasks = useTasks(seat, refusal?.code === 'unknown-token' || state?.version)?.tasks ?? [];
  const secondsLeft = useSecondsLeft(round?.task.due, clockOffset);
  const playing = round && !round.ideas && secondsLeft !== 0 ? round : undefined;
  useEffect(() => {
    document.title = `${seat.groupName} · ${app.site.name}`;
  }, [seat.groupName]);
  useEffect(() => void scrollTo(0, 0), [playing?.task.id]);
  if (playing) {
    return (
      <RoundGame key={playing.task.id} seat={seat} round={playing} secondsLeft={secondsLeft} isCutOff={!!refusal} />
    );
  }

  return (
    <div class="page member-room">
      <header>
        <h1>
          <bdi>{seat.groupName}</bdi>
        </h1>
        <p class="muted">
          <SignedInAs seat={seat} />
        </p>
      </header>
      <SaveNotice />
      <div aria-live="polite">
        {refusal ? (
          <p class="notice warn">{worded(refusal.message)}</p>
        ) : (
          !round?.ideas && <p class="notice member-waiting">{round ? say('round.timeIsUp') : say('round.waiting')}</p>
        )}
      </div>
      <SendingState seat={seat} isQuiet={!round} />
      {round?.ideas && <Reveal seat={seat} task={round.task} ideas={round.ideas} />}
      {tasks.length > 0 && (
        <section class="stack" aria-labelledby="tasks-title">
          <h2 id="tasks-title">{say('member.tasks')}</h2>
          <TaskList seat={seat} tasks={tasks} />
        </section>
      )}
      {seat.hasLeague && (
        <section class="stack" aria-labelledby="league-title">
          <h2 id="league-title">{say('member.league')}</h2>
          <League secret={seat.token} member={seat.member} version={JSON.stringify(seat.sent)} />
          <a class="button primary" href={app.hrefOf({ page: 'home' })}>
            {say('host.todaysPuzzles')}
          </a>
        </section>
      )}
      <Device seat={seat} seats={seats} />
    </div>
  );
}

function Device({ seat, seats }: RoomProps): VNode {
  const app = useApp();
  const [refusal, setRefusal] = useState<Refusal>();
  return (
    <section class="stack" aria-labelledby="device-title">
      <h2 id="device-title">{say('member.device')}</h2>
      <p class="muted">{say('member.deviceAbout')}</p>
      <div class="row">
        <SignOut seats={seats} label={say('member.signOut')} />
        <PageLink class="button" href={app.hrefOf({ page: 'join' })}>
          {say('member.joinAnother')}
        </PageLink>
        <Confirmed
          label={say('member.leave')}
          yes={say('member.leaveNow')}
          onYes={async () => setRefusal(await leave(app, seat))}
        >
          {say('member.leaveAbout')}
        </Confirmed>
      </div>
      {refusal && (
        <p class="notice warn" role="alert">
          {worded(refusal.message)}
        </p>
      )}
    </section>
  );
}
