import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { message } from '../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../core/refusal.ts';
import { MAX_SAVE_BYTES, parseSave } from '../../formats/save.ts';
import { say, worded } from '../../language/say.ts';
import { type App, useApp } from '../app/context.ts';
import { exportHistory, importHistory } from '../history/archive.ts';
import { exportOpenGames, importOpenGames } from '../history/open-games.ts';
import { download } from '../platform/download.ts';

async function downloadHistory(app: App): Promise<undefined> {
  const file = new Blob([await exportHistory(app, await exportOpenGames(app))], { type: 'application/json' });
  download(file, `reckon-history-${app.days.today()}.json`, app.signal);
}

async function upload(
  app: App,
  file: File,
  onProgress: (done: number, total: number) => void,
): Promise<string | Refusal> {
  if (file.size > MAX_SAVE_BYTES) {
    return refuse('limit', message('history.tooLarge', { megabytes: MAX_SAVE_BYTES / 1e6 }));
  }
  const save = parseSave(await file.text());
  if (isRefusal(save)) return save;
  const added = await importHistory(app, save, { onProgress });
  await importOpenGames(app, save.openGames);
  const news = say('history.imported', { count: added });
  if (save.damaged.length > 0) return `${news} ${say('history.setAside', { count: save.damaged.length })}`;
  return added > 0 ? news : say('history.nothingNew');
}

export function FilePanel(): VNode {
  const app = useApp();
  const [report, setReport] = useState<string | Refusal>();
  const [progress, setProgress] = useState<{ value: number; max: number }>();
  const run = async (doing: string, work: () => Promise<string | Refusal | undefined>): Promise<void> => {
    setReport(doing);
    setReport(await work().catch(() => refuse('storage', message('history.storageFailed'))));
    setProgress(undefined);
  };
  return (
    <section class="card stack" aria-labelledby="file-title">
      <h2 id="file-title">{say('history.title')}</h2>
      <p>{say('history.about')}</p>
      <button type="button" class="button" onClick={() => run(say('history.exporting'), () => downloadHistory(app))}>
        {say('history.export')}
      </button>
      <label class="field">
        <span>{say('history.import')}</span>
        <input
          type="file"
          onChange={({ currentTarget: input }) => {
            const [file] = input.files ?? [];
            if (file)
              void run(say('history.importing'), () => upload(app, file, (value, max) => setProgress({ value, max })));
            // So that the same file can be chosen again.
            input.value = '';
          }}
        />
      </label>
      {progress && <progress class="import-progress" aria-label={say('history.progress')} {...progress} />}
      <div role="status">{isRefusal(report) ? <p class="notice bad">{worded(report.message)}</p> : report}</div>
    </section>
  );
}
