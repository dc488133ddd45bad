import type { VNode } from 'preact';
import { isRefusal, type Refusal } from '../../../../core/refusal.ts';
import { MAX_TITLE_LENGTH, type TaskSettings, type TaskSummary } from '../../../../formats/groups.ts';
import { say } from '../../../../language/say.ts';
import { useApp } from '../../../app/context.ts';
import { localParts } from '../../when.ts';
import { submitting, useAction } from '../kit/use-action.tsx';
import { readDeadline } from './deadline.ts';

const END_OF_DAY = '23:59';

export type Chosen = Omit<TaskSettings, 'isRevealed'>;

interface TaskFormProps {
  readonly initial: Chosen;
  readonly button: string;
  readonly save: (chosen: Chosen) => Promise<TaskSummary | Refusal>;
  readonly onSaved: (task: TaskSummary) => void;
}

/** A task's title, deadline and hints. */
export function TaskForm({ initial, button, save, onSaved }: TaskFormProps): VNode {
  const { days } = useApp();
  const { run, isBusy, notice } = useAction();
  const shown = initial.due ? localParts(initial.due) : { date: '', time: END_OF_DAY };
  const submit = submitting(({ title, date, time, hasHints }) =>
    run(async () => {
      const due = readDeadline({ date, time: time || END_OF_DAY }, days.now(), initial.due);
      return isRefusal(due) ? due : save({ title: title.trim(), due, hasHints: !!hasHints });
    }, onSaved),
  );
  return (
    <form class="stack" onSubmit={submit}>
      <label class="field">
        <span>{say('worksheets.titleField')}</span>
        <input name="title" dir="auto" maxLength={MAX_TITLE_LENGTH} autocomplete="off" defaultValue={initial.title} />
      </label>
      <div class="owner-fields">
        <label class="field">
          <span>{say('owner.task.date')}</span>
          <input name="date" type="date" max="9999-12-31" defaultValue={shown.date} />
        </label>
        <label class="field">
          <span>{say('owner.task.time')}</span>
          <input name="time" type="time" defaultValue={shown.time} />
        </label>
      </div>
      <p class="muted">{say('owner.task.deadlineHelp')}</p>
      <div class="owner-choices">
        <label>
          <input type="checkbox" name="hasHints" defaultChecked={initial.hasHints} />
          {say('owner.task.hints')}
        </label>
      </div>
      {notice}
      <button type="submit" class="button primary" aria-disabled={isBusy}>
        {button}
      </button>
    </form>
  );
}
