import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { isRefusal } from '../../../../core/refusal.ts';
import type { Task } from '../../../../formats/groups.ts';
import { say } from '../../../../language/say.ts';
import type { Game } from '../../../../player/game.ts';
import { AppContext, useApp } from '../../../app/context.ts';
import { InTurn } from '../../../host/in-turn.tsx';
import { Solutions } from '../../../host/solutions.tsx';
import { useLoaded, useObserved } from '../../../kit/hooks.ts';
import { Problem } from '../../../kit/problem.tsx';
import { ToolButton } from '../../../kit/tool-button.tsx';
import { Waiting } from '../../../kit/waiting.tsx';
import type { Seat } from '../../secrets.ts';
import { readRecord } from '../store/records.ts';
import { fetchTask, useSeats } from '../store/seats.ts';
import { playTask } from '../store/task-app.ts';
import { loadProgress } from '../store/work.ts';
import { deadlineText, groupHref, Outside, PageLink, SendingState, SignedInAs } from './parts.tsx';
import { titleOfTask } from './task-list.tsx';
import '../../../host/result.css';

/** `/task#GROUP/TASK`. Neither is a secret: the page opens only on a member's device. */
export function TaskPage(): VNode {
  const [group, id = ''] = location.hash.slice(1).split('/');
  const seat = useSeats(useApp()).find((other) => other.group === group);
  return seat && !seat.isEnded ? <LoadedTask key={seat.token} seat={seat} id={id} /> : <Outside seat={seat} />;
}

/** The copy on the device opens at once. The server is asked with each check of the day, which notices the deadline. */
function LoadedTask({ seat, id }: { readonly seat: Seat; readonly id: string }): VNode {
  const app = useApp();
  const refusal = useLoaded(() => fetchTask(app, seat, id), [useObserved(app.days.latest)]);
  const kept = useLoaded(
    async () => (await readRecord(app, seat, 'task', id)) ?? null,
    [useObserved(app.history.arrivals)],
  );
  if (refusal && (kept === null || refusal.code === 'unknown-task')) {
    return <Problem title={seat.groupName} refusal={refusal} />;
  }
  return kept && !isRefusal(kept) ? <Homework seat={seat} task={kept} /> : <Waiting />;
}

function Homework({ seat, task }: { readonly seat: Seat; readonly task: Task }): VNode {
  const app = useApp();
  const play = useMemo(() => playTask(app, seat, task), []);
  return (
    <AppContext value={play.app}>
      <InTurn
        sequence={{
          title: titleOfTask(task),
          name: task.id,
          count: task.puzzles.length,
          open: async (place) => play.puzzles[place],
          loadProgress: () => loadProgress(app, seat, task),
        }}
        assignment={{ hidesHints: !task.hasHints, onEntry: play.onEntry }}
        foot={(game) => <Foot seat={seat} task={task} game={game} />}
      />
    </AppContext>
  );
}

function Foot({ seat, task, game }: { readonly seat: Seat; readonly task: Task; readonly game: Game }): VNode {
  const app = useApp();
  const [showsSolutions, setShowsSolutions] = useState(false);
  const { due, areSolutionsOpen } = task;
  return (
    <div class="member-foot stack">
      <p class="member-facts">
        <PageLink href={groupHref(app, seat)}>
          <bdi>{seat.groupName}</bdi>
        </PageLink>{' '}
        <span>
          <SignedInAs seat={seat} />
        </span>{' '}
        {due && <span>{deadlineText(due)}</span>}
      </p>
      <SendingState seat={seat} />
      {areSolutionsOpen ? (
        <>
          {due && Date.parse(due) <= app.days.now() && <p>{say('member.lateNow')}</p>}
          <ToolButton aria-expanded={showsSolutions} onClick={() => setShowsSolutions(!showsSolutions)}>
            {say('host.showSolutions')}
          </ToolButton>
          {showsSolutions && <Solutions game={game} />}
        </>
      ) : (
        due && <p>{say('member.solutionsLater')}</p>
      )}
    </div>
  );
}
