import { type Context, Hono } from 'hono';
import type { VNode } from 'preact';
import { isRefusal, type Refusal, refuse } from '../../core/refusal.ts';
import type { Draft } from '../../game/fields.ts';
import { RULES } from '../../games/parts.ts';
import { GAMES, type GameId } from '../../games/registry.ts';
import { SLOTS } from '../../games/slots.ts';
import { longDate } from '../../language/dates.ts';
import { slotName } from '../../language/names.ts';
import { worded } from '../../language/say.ts';
import { listQueue, type QueueEntry } from '../../publishing/queue/entries.ts';
import { saveEntry } from '../../publishing/queue/save.ts';
import { DraftFields } from '../../ui/puzzle/draft-fields.tsx';
import type { Routes, ServerContext } from '../context.ts';
import { draftFieldsOf, readForm, textOf } from './form.ts';
import { deskPage, Form, finish, placeOf, useDesk } from './frame.tsx';
import { CheckButton, Conflict, Heading, Preview } from './parts.tsx';
import { puzzlePreview } from './puzzle-preview.tsx';
import { PuzzleLine } from './puzzle-row.tsx';

const GONE = refuse('unknown-entry', 'That puzzle has been replaced, released or removed.');
const GONE_WHILE_EDITED = refuse(
  GONE.code,
  `${worded(GONE.message)} What you typed is still here, and can be added as new.`,
);

interface Composition {
  readonly draft: Draft & { readonly game: GameId };
  readonly date: string;
  /** The entry being edited. */
  readonly entry?: QueueEntry;
  /** A reference to that entry as it was when the form was opened. */
  readonly basedOn?: string;
}

function gameOf(name?: string): GameId {
  return (GAMES.find(({ id }) => id === name) ?? GAMES[0]).id;
}

/** The script adds the date as it has been typed since. */
function GameLinks({ current, date, back }: { current: GameId; date: string; back: string }): VNode {
  const { href } = useDesk();
  return (
    <nav class="row" aria-label="Game">
      {GAMES.map(({ id: game, name }) => (
        <a
          key={game}
          class={game === current ? 'button primary' : 'button'}
          data-game={game}
          data-carries="date"
          href={href(`/compose?${new URLSearchParams({ game, date, back })}`)}
          aria-current={game === current ? 'true' : undefined}
        >
          {worded(name)}
        </a>
      ))}
    </nav>
  );
}

/** The address says which slot the puzzle is for, if any, and where to go `back` to. The form posts to that address. */
async function composer(
  context: ServerContext,
  c: Context,
  { draft, date, entry, basedOn }: Composition,
  refusal?: Refusal,
): Promise<Response> {
  const slot = SLOTS.find(({ game, level }) => game === draft.game && level === c.req.query('level'));
  const title = entry ? 'Edit a puzzle' : slot ? `Compose ${slotName(slot)}` : 'Compose';
  const values = { game: draft.game, entry: entry?.id, version: entry?.reference };
  return deskPage(
    context,
    c,
    { title, tab: 'Compose', refusal },
    <>
      <Heading title={title}>
        {!entry && <GameLinks current={draft.game} date={date} back={c.req.query('back') ?? ''} />}
      </Heading>
      {entry && basedOn && basedOn !== entry.reference && (
        <Conflict>
          <PuzzleLine puzzle={entry.puzzle} />
          <p>
            {entry.status === 'approved' ? 'Approved' : 'Not approved'}, for{' '}
            {entry.date ? longDate(entry.date) : 'the next free day'}.
          </p>
        </Conflict>
      )}
      <div class="desk-columns desk-composer">
        <Form to={placeOf(c)} class="stack" preview="/preview" values={values} keepsText>
          <DraftFields draft={draft} level={slot?.level} />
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
    const { game, level, date = '', entry: id } = c.req.query();
    const entry = await findEntry(id);
    if (id && !entry) return finish(context, c, GONE, '/queue');
    if (!entry) return composer(context, c, { draft: { game: gameOf(game), level }, date });
    const draft = { ...RULES.of(entry.puzzle.game).draftOf(entry.puzzle), game: entry.puzzle.game };
    return composer(context, c, { draft, date: entry.date ?? '', entry });
  });

  return routes.post('/compose', async (c) => {
    const form = await readForm(c);
    const [id, date, basedOn, intent] = ['entry', 'date', 'version', 'intent'].map((name) => textOf(form, name));
    const draft = { ...draftFieldsOf(form), game: gameOf(textOf(form, 'game')) };
    const showAgain = async (refusal?: Refusal): Promise<Response> => {
      const entry = await findEntry(id);
      return composer(context, c, { draft, date, entry, basedOn }, id && !entry ? GONE_WHILE_EDITED : refusal);
    };
    if (intent !== 'approve' && intent !== 'draft') return showAgain();

    const approve = intent === 'approve';
    const verified = await context.runJob('verify', draft);
    const refusal = isRefusal(verified)
      ? verified
      : await saveEntry(context, { ...verified, date: date || null }, { approve, replacing: basedOn || id });
    if (refusal) return showAgain(refusal);
    const home = date ? `/days/${date}` : approve ? '/queue' : '/drafts';
    return finish(context, c, approve ? 'Approved.' : 'Saved as a draft.', c.req.query('back') || home);
  });
}
