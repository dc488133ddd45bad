import type { VNode } from 'preact';
import { isRefusal, type Refusal } from '../../../../core/refusal.ts';
import type { TaskSummary } from '../../../../formats/groups.ts';
import type { Puzzle } from '../../../../games/registry.ts';
import { say } from '../../../../language/say.ts';
import { useApp } from '../../../app/context.ts';
import { ask } from '../../client.ts';
import { type Chosen, TaskForm } from './task-form.tsx';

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
  async function save(chosen: Chosen): Promise<TaskSummary | Refusal> {
    const set = await ask(app, 'POST api/groups/tasks', { secret, body: { ...chosen, puzzles, nonce } });
    if (isRefusal(set) || (set.title === chosen.title && set.due === chosen.due && set.hasHints === chosen.hasHints))
      return set;
    // An earlier press, whose answer was lost, set it as the form was then.
    return ask(app, 'PATCH api/groups/tasks/:task', { secret, task: set.id, body: chosen });
  }
  return (
    <TaskForm
      initial={{ title, due: null, hasHints: true }}
      button={say('owner.task.set', { count: puzzles.length })}
      save={save}
      onSaved={onSet}
    />
  );
}
