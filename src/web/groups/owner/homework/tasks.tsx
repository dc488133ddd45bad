import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { say } from '../../../../language/say.ts';
import { useApp } from '../../../app/context.ts';
import { Dialog } from '../kit/dialog.tsx';
import type { Managed } from '../manage/managed.ts';
import { groupHref, liveHref } from '../owned.ts';
import { CsvButton } from '../results/csv-button.tsx';
import { NewTask } from './new-task.tsx';
import { TaskFacts, titleOfTask } from './task-facts.tsx';

const MAX_TASKS_AT_FIRST = 8;

export function Tasks({ group, secret, reload }: Managed): VNode {
  const app = useApp();
  const [isSetting, setSetting] = useState(false);
  const [isWhole, setWhole] = useState(false);
  const shown = isWhole ? group.tasks : group.tasks.slice(0, MAX_TASKS_AT_FIRST);
  const onSet = (): void => {
    setSetting(false);
    reload();
  };
  return (
    <section class="stack">
      <h2>{say('owner.tasks.heading')}</h2>
      <p class="row">
        <button type="button" class="button primary" onClick={() => setSetting(true)}>
          {say('owner.tasks.new')}
        </button>
        <a class="button" href={liveHref(app, group.id)} onClick={app.navigation.followInPlace}>
          {say('owner.live.open')}
        </a>
      </p>
      {shown.length > 0 && (
        <ul class="owner-list">
          {shown.map((task) => (
            <li key={task.id}>
              <a href={groupHref(app, group.id, task.id)} onClick={app.navigation.followInPlace}>
                <bdi>{titleOfTask(task)}</bdi>
              </a>
              <TaskFacts task={task}>
                <li>
                  {say('owner.tasks.progress', {
                    begun: task.begunBy,
                    completed: task.completedBy,
                    members: group.members.length,
                  })}
                </li>
              </TaskFacts>
            </li>
          ))}
        </ul>
      )}
      {shown.length > 0 && (
        <div class="row">
          {shown.length < group.tasks.length && (
            <button type="button" class="button" onClick={() => setWhole(true)}>
              {say('owner.tasks.showAll', { count: group.tasks.length })}
            </button>
          )}
          <CsvButton secret={secret} name={group.name} />
        </div>
      )}
      {isSetting && (
        <Dialog isWide title={say('owner.tasks.new')} onClose={() => setSetting(false)}>
          <NewTask secret={secret} onSet={onSet} />
        </Dialog>
      )}
    </section>
  );
}
