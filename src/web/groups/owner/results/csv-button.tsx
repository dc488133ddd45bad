import type { VNode } from 'preact';
import { say } from '../../../../language/say.ts';
import { useApp } from '../../../app/context.ts';
import { download } from '../../../platform/download.ts';
import { ask } from '../../client.ts';
import { useAction } from '../kit/use-action.tsx';

interface CsvButtonProps {
  readonly secret: string;
  /** Without it, the file has every task. */
  readonly task?: string;
  /** Of the file. The browser replaces what a file's name cannot have. */
  readonly name: string;
}

export function CsvButton({ secret, task, name }: CsvButtonProps): VNode {
  const app = useApp();
  const { run, isBusy, notice } = useAction();
  const save = (): Promise<void> =>
    run(
      () => ask(app, 'GET api/groups/results.csv', { secret, query: task ? { task } : undefined }),
      (file) => download(file, `${name}.csv`, app.signal),
    );
  return (
    <>
      <button type="button" class="button" aria-disabled={isBusy} onClick={save}>
        {say('owner.results.csv')}
      </button>
      {notice}
    </>
  );
}
