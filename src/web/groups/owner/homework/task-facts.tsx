import type { ComponentChildren, VNode } from 'preact';
import type { TaskSummary } from '../../../../formats/groups.ts';
import { say } from '../../../../language/say.ts';
import { whenOf } from '../../when.ts';

export function titleOfTask({ title, kind }: TaskSummary): string {
  return title || (kind === 'round' ? say('owner.live.heading') : say('owner.task.untitled'));
}

export function TaskFacts({
  task,
  children,
}: {
  readonly task: TaskSummary;
  readonly children?: ComponentChildren;
}): VNode {
  const { kind, puzzleCount, setAt, due, areSolutionsOpen } = task;
  return (
    <ul class="owner-facts muted">
      {kind === 'round' ? (
        <li>{say('owner.task.played', { when: whenOf(setAt) })}</li>
      ) : (
        <>
          <li>{say('owner.task.puzzles', { count: puzzleCount })}</li>
          <li>{due ? say('owner.task.due', { when: whenOf(due) }) : say('owner.task.noDeadline')}</li>
          <li>{areSolutionsOpen ? say('owner.task.solutionsOpen') : say('owner.task.solutionsClosed')}</li>
        </>
      )}
      {children}
    </ul>
  );
}
