import { type Context, Hono } from 'hono';
import type { Draft } from '../../games/game.ts';
import { GAMES, type GameId, rulesOf } from '../../games/registry.ts';
import { isRefusal, type Refusal, refuse } from '../../math/refusal.ts';
import { listQueue, type QueueEntry } from '../../publishing/queue/entries.ts';
import { saveEntry } from '../../publishing/queue/save.ts';
import { DraftFields } from '../../ui/draft-fields.tsx';
import type { Routes, ServerContext } from '../context.ts';
import { draftFieldsOf, readForm, textOf } from './form.ts';
import { deskHref, deskPage, Form, finish } from './frame.tsx';
import { CheckButton, Heading, Preview } from './parts.tsx';
import { puzzlePreview } from './puzzle-preview.tsx';

const GONE = refuse('unknown-entry', 'That puzzle is no longer in the queue.');

interface Composition {
  readonly draft: Draft & { readonly game: GameId };
  readonly date: string;
  /** The entry being edited. */
  readonly entry?: QueueEntry;
  /** Where to go once it is saved. */
  readonly back: string;
}

function gameOf(name?: string): GameId {
  return (GAMES.find(({ game }) => game === name) ?? GAMES[0]).game;
}

async function composer(
  context: ServerContext,
  c: Context,
  { draft, date, entry, back }: Composition,
  refusal?: Refusal,
): Promise<Response> {
  const title = entry ? 'Edit a puzzle' : 'Compose';
  return deskPage(
    context,
    c,
    { title, tab: 'Compose', refusal },
    <>
      <Heading title={title}>
        {!entry && (
          <nav class="row" aria-label="Game">
            {GAMES.map(({ game, name }) => (
              <a
                key={game}
                class={game === draft.game ? 'button primary' : 'button'}
                data-game={game}
                href={deskHref(context.site, `/compose?${new URLSearchParams({ game, date, back })}`)}
                aria-current={game === draft.game ? 'true' : undefined}
              >
                {name}
              </a>
            ))}
          </nav>
        )}
      </Heading>
      <div class="desk-columns desk-composer">
        <Form to="/compose" class="stack" preview="/preview" values={{ game: draft.game, entry: entry?.id, back }}>
          <DraftFields draft={draft} />
          <div class="field">
            <label for="date">Date</label>
            <input id="date" type="date" name="date" value={date} aria-describedby="date-help" />
            <small id="date-help">With no date, it waits for the next free day.</small>
          </div>
          <div class="row">
            <CheckButton />
            <button class="button primary" type="submit" name="intent" value="approve">
              Approve
            </button>
            <button class="button" type="submit" name="intent" value="draft">
              Save as a draft
            </button>
          </div>
        </Form>
        <Preview>{await puzzlePreview(context, c, draft)}</Preview>
      </div>
    </>,
  );
}

export function composeRoutes(context: ServerContext): Routes {
  const routes: Routes = new Hono();
  const findEntry = async (id?: string): Promise<QueueEntry | undefined> =>
    id ? (await listQueue(context)).find((entry) => entry.id === id) : undefined;

  routes.get('/compose', async (c) => {
    const { game, level, date = '', back = '', entry: id } = c.req.query();
    const entry = await findEntry(id);
    if (id && !entry) return finish(context, c, GONE, '/queue');
    if (!entry) return composer(context, c, { draft: { game: gameOf(game), level }, date, back });
    const draft = { ...rulesOf(entry.puzzle.game).draftOf(entry.puzzle), game: entry.puzzle.game };
    return composer(context, c, { draft, date: entry.date ?? '', entry, back });
  });

  return routes.post('/compose', async (c) => {
    const form = await readForm(c);
    const [id, date, back, intent] = ['entry', 'date', 'back', 'intent'].map((name) => textOf(form, name));
    const draft = { ...draftFieldsOf(form), game: gameOf(textOf(form, 'game')) };
    const composition = { draft, date, back, entry: await findEntry(id) };
    if (id && !composition.entry) return composer(context, c, composition, GONE);
    if (intent !== 'approve' && intent !== 'draft') return composer(context, c, composition);

    const approve = intent === 'approve';
    const verified = await context.runJob('verify', draft);
    const refusal = isRefusal(verified)
      ? verified
      : await saveEntry(context, { ...verified, date: date || null }, { approve, replacing: composition.entry });
    if (refusal) return composer(context, c, composition, refusal);
    const home = date ? `/days/${date}` : approve ? '/queue' : '/drafts';
    return finish(context, c, approve ? 'Approved.' : 'Saved as a draft.', back || home);
  });
}
