import type { VNode } from 'preact';
import { useCallback, useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { sum } from '../../core/lists.ts';
import { message } from '../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../core/refusal.ts';
import type { Draft } from '../../game/fields.ts';
import type { Lesson } from '../../game/tutor.ts';
import type { Puzzle } from '../../games/registry.ts';
import { mapInTurn } from '../../jobs/in-turn.ts';
import { generateSeries } from '../../jobs/series.ts';
import { say, worded } from '../../language/say.ts';
import { MAX_TITLE_CHARACTERS } from '../../ui/worksheet/limits.ts';
import { setAddressOf } from '../../ui/worksheet/set-address.ts';
import { type Sheet, titleOfSheet } from '../../ui/worksheet/sheet.ts';
import { Worksheet } from '../../ui/worksheet/worksheet.tsx';
import { type App, useApp } from '../app/context.ts';
import { HomeworkButton } from '../groups/owner/for-group.tsx';
import { Share } from '../kit/share.tsx';
import { useWork } from '../kit/use-work.ts';
import { newId } from '../platform/random-id.ts';
import { lessonOfDraft, linkedDrafts, linkTo } from './links.ts';
import { pageMasthead } from './masthead.ts';
import { readOrder, topicIn } from './order.ts';
import { TopicForm } from './topic-form.tsx';
import '../../ui/puzzle/styles.ts';
import './worksheets.css';

import.meta.glob('../../games/*/present/sheet.css', { eager: true });

interface Request {
  readonly form: URLSearchParams;
  /** The puzzles in the address. Without these, new ones are made as the form says. */
  readonly linked?: readonly Draft[] | Refusal;
}

/** Well above the answers to 100 generated puzzles. A link could ask for enough to freeze the tab. */
const MAX_SHEET_SIZE = 150_000;

const TITLE_PAUSE_MS = 350;

type Progress = (done: number, total: number) => void;

async function lessonsFor(
  app: App,
  { form, linked }: Request,
  signal: AbortSignal,
  onProgress: Progress,
): Promise<Lesson<Puzzle>[] | Refusal> {
  if (linked)
    return isRefusal(linked) ? linked : mapInTurn(linked, (draft) => lessonOfDraft(app, draft, signal), onProgress);
  const order = readOrder(form);
  if (isRefusal(order)) return order;
  const puzzles = await generateSeries(app.runJob, { ...order, seed: newId() }, { signal, onProgress, atOnce: 2 });
  const topic = topicIn(form);
  return isRefusal(puzzles)
    ? puzzles
    : mapInTurn(puzzles, (puzzle) => app.runJob('lessonOnTopic', { puzzle, topic }, { signal }));
}

interface Made {
  readonly form: URLSearchParams;
  readonly lessons: readonly Lesson<Puzzle>[];
}

function addressOf(
  app: App,
  { form, lessons }: Made,
  title: string,
  page: 'worksheets' | 'classroom' = 'worksheets',
): URL {
  const address = new URL(
    linkTo(
      app,
      page,
      lessons.map(({ puzzle }) => puzzle),
    ),
    location.href,
  );
  address.search = `${form}`;
  if (title) address.searchParams.set('title', title);
  else address.searchParams.delete('title');
  return address;
}

async function withLink({ hrefOf, toShare }: App, sheet: Sheet | undefined): Promise<Sheet | undefined> {
  return sheet && { ...sheet, link: await setAddressOf(toShare(hrefOf({ page: 'home' })), sheet) };
}

function PupilLink({ link }: { readonly link: string }): VNode {
  return (
    <section class="card stack" aria-label={say('set.link')}>
      <label class="field">
        <span>{say('set.link')}</span>
        <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <p class="muted">{say('set.linkHelp')}</p>
      <div class="row">
        <Share text={link} copyLabel={say('create.copyLink')} />
        {/* In a tab of its own, so that Back on a class's computer does not lead to the key. */}
        <a class="button" href={link} target="_blank" rel="noreferrer">
          {say('set.tryIt')}
        </a>
      </div>
    </section>
  );
}

export function WorksheetsPage(): VNode {
  const app = useApp();
  const [initial] = useState(() => new URLSearchParams(location.search));
  const [request, setRequest] = useState<Request>(() => ({ form: initial, linked: linkedDrafts() }));
  const [title, setTitle] = useState(initial.get('title')?.slice(0, MAX_TITLE_CHARACTERS) ?? '');
  const [progress, setProgress] = useState<{ done: number; total: number }>();
  // It outlasts a request that is refused.
  const [made, setMade] = useState<Made>();
  const make = useCallback(async (app: App, asked: Request, signal: AbortSignal): Promise<Refusal | undefined> => {
    setProgress(undefined);
    const lessons = await lessonsFor(app, asked, signal, (done, total) => setProgress({ done, total }));
    if (isRefusal(lessons)) return lessons;
    if (sum(lessons.map(({ size }) => size)) > MAX_SHEET_SIZE) {
      return refuse('limit', message('worksheets.tooManySolutions'));
    }
    if (signal.aborted || lessons.length === 0) return undefined;
    // The sheet that is replaced keeps its place in the history, so that Back returns to it.
    if (!asked.linked && location.hash) history.pushState(null, '', location.href);
    setMade({ form: asked.form, lessons });
    return undefined;
  }, []);
  const { result, pending } = useWork(request, make);
  const refusal = pending ? undefined : result;
  const unlinked = useMemo(() => made && { title, lessons: made.lessons }, [made, title]);
  const { result: linked } = useWork(unlinked, withLink);
  const sheet = !pending && linked?.lessons === made?.lessons ? linked : undefined;

  // The address holds the form and the puzzles, so that it can be kept and the same sheet printed again.
  useLayoutEffect(() => {
    if (made) history.replaceState(null, '', addressOf(app, made, title));
  }, [made]);
  // Not at every key: Safari throws when the address changes too often.
  useEffect(() => {
    if (!made) return undefined;
    document.title = `${titleOfSheet({ title, lessons: made.lessons })} · ${app.site.name}`;
    const timer = setTimeout(() => history.replaceState(null, '', addressOf(app, made, title)), TITLE_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [made, title]);

  const topicForm = <TopicForm initial={initial} replaces={!!made} onSubmit={(form) => setRequest({ form })} />;
  const [isOwn] = useState(!initial.has('slot') && location.hash !== '');
  return (
    <div class="worksheets">
      <div class="worksheets-controls stack">
        <h1>{say('worksheets.heading')}</h1>
        <p class="lede">{say('worksheets.lede')}</p>
        {isOwn ? (
          <details>
            <summary>{say('worksheets.replace')}</summary>
            {topicForm}
          </details>
        ) : (
          topicForm
        )}
        {/* Outside the form, since it changes no puzzle. */}
        <label class="field">
          <span>{say('worksheets.titleField')}</span>
          <input
            maxLength={MAX_TITLE_CHARACTERS}
            value={title}
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
        </label>
        <p role="status" class={refusal ? 'notice bad' : 'muted'}>
          {pending && (progress ? say('worksheets.progress', progress) : say('worksheets.working'))}
          {refusal ? worded(refusal.message) : sheet && say('worksheets.ready', { count: sheet.lessons.length })}
        </p>
        {made && sheet && (
          <div class="row">
            <button type="button" class="button primary" onClick={() => print()}>
              {say('teacher.print')}
            </button>
            <a class="button" href={addressOf(app, made, '', 'classroom').href}>
              {say('teacher.showInClass')}
            </a>
            <HomeworkButton puzzles={sheet.lessons.map(({ puzzle }) => puzzle)} title={titleOfSheet(sheet)} />
          </div>
        )}
        {sheet?.link && <PupilLink link={sheet.link} />}
      </div>
      {sheet && <Worksheet sheet={{ ...sheet, masthead: pageMasthead() }} />}
    </div>
  );
}
