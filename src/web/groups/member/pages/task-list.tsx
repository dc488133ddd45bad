import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { isRefusal } from '../../../../core/refusal.ts';
import type { Membership, TaskSummary } from '../../../../formats/groups.ts';
import { longDate } from '../../../../language/dates.ts';
import { say } from '../../../../language/say.ts';
import { type App, useApp } from '../../../app/context.ts';
import { useLoaded, useObserved } from '../../../kit/hooks.ts';
import type { Seat } from '../../secrets.ts';
import { readOutbox } from '../store/outbox.ts';
import { readRecord, readRecords } from '../store/records.ts';
import { fetchTasks } from '../store/seats.ts';
import { loadProgress } from '../store/work.ts';
import { deadlineText, PageLink } from './parts.tsx';

export type ListedTask = Membership['tasks'][number];

export const isDone = ({ completed, puzzleCount }: ListedTask): boolean => completed === puzzleCount;

export function titleOfTask({ title, setAt }: TaskSummary): string {
  return title || say('member.untitled', { date: longDate(setAt, { month: 'short', day: 'numeric' }) });
}

/** With what this device has done since the list was fetched. */
async function loadTasks(app: App, seat: Seat): Promise<Listing | undefined> {
  const unsent = new Set(readOutbox(app, seat).map(({ task }) => task));
  const membership = await readRecord(app, seat, 'membership');
  if (!membership) return undefined;
  const works = Object.entries(await readRecords(app, seat, 'work'));
  const completedIn = async ({ id }: ListedTask): Promise<number> => {
    const task = unsent.has(id) && (await readRecord(app, seat, 'task', id));
    if (task) return (await loadProgress(app, seat, task)).filter(({ completed }) => completed).length;
    return works.filter(([name, work]) => work?.completed && name.startsWith(`${id}/`)).length;
  };
  const tasks = await Promise.all(
    membership.tasks.map(async (task) => ({ ...task, completed: Math.max(task.completed, await completedIn(task)) })),
  );
  // What is still to do comes first: the nearest deadline, then the tasks with none, then those that are overdue.
  const rankOf = (task: ListedTask): number => (isDone(task) ? 3 : !task.due ? 1 : isOverdue(app, task) ? 2 : 0);
  const byDeadline = (a: ListedTask, b: ListedTask): number => Date.parse(a.due ?? '') - Date.parse(b.due ?? '');
  tasks.sort((a, b) => rankOf(a) - rankOf(b) || (rankOf(a) === 0 ? byDeadline(a, b) : 0));
  return { tasks, hasRound: membership.round !== null };
}

function isOverdue({ days }: App, { due }: TaskSummary): boolean {
  return due !== null && Date.parse(due) <= days.now();
}

interface Listing {
  readonly tasks: readonly ListedTask[];
  readonly hasRound: boolean;
}

/** The member's tasks as this device knows them. They are fetched with each check of the day, and for a new `version`. */
export function useTasks(seat: Seat, version?: unknown): Listing | undefined {
  const app = useApp();
  // One after another, so that an older list never replaces a newer one.
  const fetching = useRef(Promise.resolve());
  useEffect(() => {
    fetching.current = fetching.current.then(() => fetchTasks(app, seat));
  }, [seat.token, version, useObserved(app.days.latest)]);
  const listing = useLoaded(() => loadTasks(app, seat), [seat.token, useObserved(app.history.arrivals)]);
  return isRefusal(listing) ? undefined : listing;
}

export function TaskList({ seat, tasks }: { readonly seat: Seat; readonly tasks: readonly ListedTask[] }): VNode {
  const app = useApp();
  return (
    <ul class="member-list">
      {tasks.map((task) => (
        <li key={task.id}>
          <PageLink href={`${app.hrefOf({ page: 'task' })}#${seat.group}/${task.id}`}>
            <span>
              <b>
                <bdi>{titleOfTask(task)}</bdi>
              </b>
              <span class="muted member-facts">
                <span>{say('set.progress', { done: task.completed, count: task.puzzleCount })}</span>{' '}
                {task.due && !isDone(task) && <span>{deadlineText(task.due)}</span>}{' '}
                {isOverdue(app, task) && !isDone(task) && <span class="badge warn">{say('member.overdue')}</span>}{' '}
                {task.areSolutionsOpen && <span>{say('member.solutionsOpen')}</span>}
              </span>
              <span class="member-meter" style={{ '--done': `${(100 * task.completed) / task.puzzleCount}%` }} />
            </span>
            <span class={isDone(task) ? 'badge good' : 'button small'}>
              {isDone(task) ? say('result.completed') : say('member.open')}
            </span>
          </PageLink>
        </li>
      ))}
    </ul>
  );
}
