import type { VNode } from 'preact';
import type { TaskSummary } from '../../../../formats/groups.ts';
import type { Puzzle } from '../../../../games/registry.ts';
import { say } from '../../../../language/say.ts';
import { useApp } from '../../../app/context.ts';
import { ask } from '../../client.ts';
import { TaskForm } from './task-form.tsx';

interface SetTaskProps {
  readonly secret: string;
  readonly puzzles: readonly Puzzle[];
  /** It lasts as long as the puzzles do, so that a second press makes no second task. */
  readonly nonce: string;
  readonly title: string;
  readonly onSet: (task: TaskSummary) => void;
}

export function SetTask({ secret, puzzles, nonce, title, onSet }: SetTaskProps): VNode {
  const app = useApp();
  return (
    <TaskForm
      initial={{ title, due: null, hasHints: true }}
      button={say('owner.task.set', { count: puzzles.length })}
      save={(chosen) => ask(app, 'POST api/groups/tasks', { secret, body: { ...chosen, puzzles, nonce } })}
      onSaved={onSet}
    />
  );
}
