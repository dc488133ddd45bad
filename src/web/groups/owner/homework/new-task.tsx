import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { message } from '../../../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../../../core/refusal.ts';
import { parseSetFragment } from '../../../../formats/set-link.ts';
import type { Puzzle } from '../../../../games/registry.ts';
import { topicLabel } from '../../../../games/teaching.ts';
import { mapInTurn } from '../../../../jobs/in-turn.ts';
import { generateSeries } from '../../../../jobs/series.ts';
import { slotName } from '../../../../language/names.ts';
import { say, worded } from '../../../../language/say.ts';
import { linkTo, Say } from '../../../../ui/kit/say.tsx';
import { PuzzleFigure } from '../../../../ui/puzzle/puzzle-figure.tsx';
import { type App, useApp } from '../../../app/context.ts';
import { Scrolling } from '../../../kit/scrolling.tsx';
import { useWork } from '../../../kit/use-work.ts';
import { newId } from '../../../platform/random-id.ts';
import { draftsIn } from '../../../teacher/links.ts';
import { readOrder } from '../../../teacher/order.ts';
import { TopicForm } from '../../../teacher/topic-form.tsx';
import { newNonce } from '../../client.ts';
import { submitting, Trouble } from '../kit/use-action.tsx';
import { SetTask } from './set-task.tsx';

interface Made {
  readonly title: string;
  readonly puzzles: readonly Puzzle[];
  readonly nonce: string;
}

type Source = { readonly form: URLSearchParams } | { readonly link: string };

async function onTopic(app: App, form: URLSearchParams, signal: AbortSignal): Promise<Made | Refusal> {
  const order = readOrder(form);
  if (isRefusal(order)) return order;
  const puzzles = await generateSeries(app.runJob, { ...order, seed: newId() }, { signal, atOnce: 2 });
  const topic = order.filters?.topic;
  const title = topic ? worded(topicLabel(topic)) : slotName(order);
  return isRefusal(puzzles) ? puzzles : { title, puzzles, nonce: newNonce() };
}

/** The address of a worksheet, of its pupils' set, or of one puzzle. */
async function inLink(app: App, link: string, signal: AbortSignal): Promise<Made | Refusal> {
  const [, query, fragment] = /(\?[^#]*)?(#\S+)/.exec(link) ?? [];
  if (!fragment) return refuse('link', message('owner.new.noPuzzles'));
  const set = fragment.startsWith('#set') ? await parseSetFragment(fragment) : undefined;
  if (isRefusal(set)) return set;
  const drafts = set?.drafts ?? draftsIn(fragment);
  if (isRefusal(drafts)) return drafts;
  const composed = await mapInTurn(drafts, (draft) => app.runJob('compose', draft, { signal }));
  if (isRefusal(composed)) return composed;
  const title = set?.title ?? new URLSearchParams(query).get('title') ?? '';
  return { title, puzzles: composed.map(({ puzzle }) => puzzle), nonce: newNonce() };
}

async function make(app: App, source: Source | undefined, signal: AbortSignal): Promise<Made | Refusal | undefined> {
  return source && ('form' in source ? onTopic(app, source.form, signal) : inLink(app, source.link, signal));
}

/** Homework from a topic or a link, set on the group's own page. */
export function NewTask({ secret, onSet }: { readonly secret: string; readonly onSet: () => void }): VNode {
  const { hrefOf } = useApp();
  const [source, setSource] = useState<Source>();
  const [isChoosing, setChoosing] = useState(true);
  const { result, pending } = useWork(source, make);
  const initial = useMemo(() => new URLSearchParams(), []);
  const made = isChoosing || pending || isRefusal(result) ? undefined : result;
  const take = (from: Source): void => {
    setSource(from);
    setChoosing(false);
  };
  const outcome = source && (
    <>
      {pending && <p role="status">{say('worksheets.working')}</p>}
      {!pending && isRefusal(result) && <Trouble refusal={result} />}
    </>
  );
  return (
    <>
      <div class="stack" hidden={!!made}>
        <TopicForm initial={initial} replaces={false} onSubmit={(form) => take({ form })} />
        {source && 'form' in source && outcome}
        <form class="owner-fields" onSubmit={submitting(({ link }) => take({ link }))}>
          <label class="field">
            <span>{say('owner.new.link')}</span>
            <input name="link" dir="ltr" required autocomplete="off" />
          </label>
          <button type="submit" class="button">
            {say('owner.new.useLink')}
          </button>
        </form>
        {source && 'link' in source && outcome}
        <p class="muted">
          <Say
            id="owner.new.elsewhere"
            values={{ worksheets: linkTo(hrefOf({ page: 'worksheets' })), create: linkTo(hrefOf({ page: 'create' })) }}
          />
        </p>
      </div>
      {made && (
        <div class="stack">
          <Scrolling label={say('owner.new.puzzles')}>
            <ol class="owner-preview">
              {made.puzzles.map((puzzle, place) => (
                <li key={place}>
                  <PuzzleFigure puzzle={puzzle} />
                </li>
              ))}
            </ol>
          </Scrolling>
          <button type="button" class="button small" onClick={() => setChoosing(true)}>
            {say('owner.new.others')}
          </button>
          <SetTask {...made} secret={secret} onSet={onSet} />
        </div>
      )}
    </>
  );
}
