import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TaskResults, TaskSettings } from '../../../../formats/groups.ts';
import { say } from '../../../../language/say.ts';
import { useApp } from '../../../app/context.ts';
import { ask } from '../../client.ts';
import type { Owned } from '../../secrets.ts';
import { TaskFacts, titleOfTask } from '../homework/task-facts.tsx';
import { TaskForm } from '../homework/task-form.tsx';
import { Confirmed, Dialog, Opener } from '../kit/dialog.tsx';
import { Trouble } from '../kit/use-action.tsx';
import { useFresh } from '../kit/use-fresh.ts';
import { goTo, groupHref } from '../owned.ts';
import { Attempts } from './attempts.tsx';
import { CsvButton } from './csv-button.tsx';
import { CommonestWrong, PuzzleByPuzzle } from './puzzles.tsx';
import { type Place, ResultsTable } from './table.tsx';
import './results.css';

export function TaskPage({ owned, task }: { readonly owned: Owned; readonly task: string }): VNode {
  const app = useApp();
  const secret = owned.key;
  const load = (signal: AbortSignal) => ask(app, 'GET api/groups/tasks/:task/results', { secret, task, signal });
  const { value: results, refusal, reload } = useFresh(load, [secret]);
  const [opened, open] = useState<Place>();
  const member = results?.rows.find(({ id }) => id === opened?.member);
  const title = results ? titleOfTask(results.task) : say('owner.results.heading');
  useEffect(() => {
    document.title = `${title} · ${owned.name} · ${app.site.name}`;
  }, [title]);
  return (
    <div class="wide owner results">
      <p>
        <a href={groupHref(app, owned.id)} onClick={app.navigation.followInPlace}>
          <bdi>{owned.name}</bdi>
        </a>
      </p>
      <h1>
        <bdi>{title}</bdi>
      </h1>
      {refusal && <Trouble refusal={refusal} />}
      {results && (
        <>
          <TaskFacts task={results.task} />
          <Tools owned={owned} results={results} reload={reload} />
          {results.rows.length > 0 ? (
            <ResultsTable results={results} onOpen={open} />
          ) : (
            <p class="notice">{say('owner.members.none')}</p>
          )}
          {results.puzzles.length > 1 && <CommonestWrong results={results} />}
          <PuzzleByPuzzle results={results} />
        </>
      )}
      {results && member && (
        <Dialog isWide title={<bdi>{member.nickname}</bdi>} onClose={() => open(undefined)}>
          <Attempts secret={secret} task={results.task} row={member} only={opened?.puzzle} />
        </Dialog>
      )}
    </div>
  );
}

interface ToolsProps {
  readonly owned: Owned;
  readonly results: TaskResults;
  readonly reload: () => void;
}

function Tools({ owned, results: { task }, reload }: ToolsProps): VNode {
  const app = useApp();
  const call = { secret: owned.key, task: task.id };
  const change = (body: Partial<TaskSettings>) => ask(app, 'PATCH api/groups/tasks/:task', { ...call, body });
  return (
    <div class="row results-tools">
      <CsvButton {...call} name={`${owned.name} - ${titleOfTask(task)}`} />
      {task.kind === 'homework' && (
        <Opener label={say('owner.task.change')}>
          {(close) => (
            <TaskForm
              initial={task}
              button={say('owner.task.save')}
              save={change}
              onSaved={() => {
                close();
                reload();
              }}
            />
          )}
        </Opener>
      )}
      {!task.areSolutionsOpen && (
        <Confirmed
          label={say('owner.task.reveal')}
          yes={say('owner.task.revealYes')}
          work={() => change({ isRevealed: true })}
          onDone={reload}
        >
          <p>{say('owner.task.revealHelp')}</p>
        </Confirmed>
      )}
      <Confirmed
        isDanger
        label={say('owner.task.delete')}
        yes={say('owner.task.deleteYes')}
        work={() => ask(app, 'DELETE api/groups/tasks/:task', call)}
        onDone={() => goTo(app, groupHref(app, owned.id))}
      >
        <p>{say('owner.task.deleteHelp')}</p>
      </Confirmed>
    </div>
  );
}
