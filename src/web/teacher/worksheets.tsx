import type { VNode } from 'preact';
import { useCallback, useEffect, useMemo, useState } from 'preact/hooks';
import type { Draft } from '../../games/game.ts';
import type { Lesson } from '../../games/lesson.ts';
import { sum } from '../../games/lists.ts';
import { counted } from '../../games/wording.ts';
import { runJob } from '../../jobs/browser.ts';
import { mapInTurn } from '../../jobs/in-turn.ts';
import { generateSeries } from '../../jobs/series.ts';
import { isRefusal, type Refusal, refuse } from '../../math/refusal.ts';
import { MAX_TITLE_CHARACTERS } from '../../ui/worksheet/limits.ts';
import type { Sheet } from '../../ui/worksheet/sheet.ts';
import { Worksheet } from '../../ui/worksheet/worksheet.tsx';
import { newId } from '../surroundings.ts';
import { lessonOfDraft, linkedDrafts, linkTo } from './links.ts';
import { readOrder, TopicForm } from './topic-form.tsx';
import { useWork } from './use-work.ts';
import './worksheets.css';

interface Request {
  readonly form: URLSearchParams;
  /** The puzzles in the address. Without these, new ones are made as the form says. */
  readonly linked?: readonly Draft[] | Refusal;
}

/** Well above the answers to 100 generated puzzles. A link could ask for enough to freeze the tab. */
const MAX_SHEET_SIZE = 150_000;

type Progress = (done: number, total: number) => void;

async function lessonsFor(
  { form, linked }: Request,
  signal: AbortSignal,
  onProgress: Progress,
): Promise<Lesson[] | Refusal> {
  if (linked)
    return isRefusal(linked) ? linked : mapInTurn(linked, (draft) => lessonOfDraft(draft, signal), onProgress);
  const order = readOrder(form);
  if (isRefusal(order)) return order;
  const puzzles = await generateSeries(runJob, { ...order, seed: newId() }, { signal, onProgress, atOnce: 2 });
  return isRefusal(puzzles) ? puzzles : mapInTurn(puzzles, (puzzle) => runJob('lesson', puzzle, { signal }));
}

export function WorksheetsPage(): VNode {
  const [initial] = useState(() => new URLSearchParams(location.search));
  const [request, setRequest] = useState<Request>(() => ({ form: initial, linked: linkedDrafts() }));
  const [progress, setProgress] = useState('');
  const make = useCallback(async (asked: Request, signal: AbortSignal): Promise<Sheet | Refusal> => {
    setProgress('');
    const lessons = await lessonsFor(asked, signal, (done, total) => setProgress(` ${done} of ${total}`));
    if (isRefusal(lessons)) return lessons;
    if (sum(lessons.map(({ size }) => size)) > MAX_SHEET_SIZE) {
      return refuse('limit', 'These puzzles have too many solutions for one worksheet. Print fewer at a time.');
    }
    const title = asked.form.get('title')?.slice(0, MAX_TITLE_CHARACTERS);
    return { lessons, title };
  }, []);
  const { result, pending } = useWork(request, make);
  const sheet = pending || isRefusal(result) || result?.lessons.length === 0 ? undefined : result;
  const puzzles = useMemo(() => sheet?.lessons.map(({ puzzle }) => puzzle), [sheet]);

  // The address holds the form and the puzzles, so that it can be kept and the same sheet printed again.
  useEffect(() => {
    if (!puzzles) return;
    const address = new URL(linkTo('worksheets', puzzles));
    address.search = `${request.form}`;
    history.replaceState(null, '', address);
  }, [puzzles]);

  const refusal = !pending && isRefusal(result) ? result : undefined;
  return (
    <div class="worksheets">
      <div class="worksheets-controls stack">
        <h1>Worksheets</h1>
        <p class="lede">Puzzles on your topic, for A4 or Letter, with a separate answer key.</p>
        <TopicForm initial={initial} onSubmit={(form) => setRequest({ form })} />
        <p role="status" class={refusal ? 'notice bad' : 'muted'}>
          {pending && `Working…${progress}`}
          {refusal?.message}
          {puzzles && `Ready: ${counted(puzzles.length, 'puzzle')}. Bookmark this page to get the same sheet again.`}
        </p>
        {puzzles && (
          <p class="row">
            <button type="button" class="button primary" onClick={() => print()}>
              Print
            </button>
            <a class="button" href={linkTo('classroom', puzzles)}>
              Show in class
            </a>
          </p>
        )}
      </div>
      {sheet && <Worksheet sheet={sheet} />}
    </div>
  );
}
