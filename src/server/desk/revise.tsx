import { Hono } from 'hono';
import { rulesOf } from '../../games/registry.ts';
import { slotName } from '../../games/slots.ts';
import { isRefusal } from '../../math/refusal.ts';
import { publishedPuzzle } from '../../publishing/published.ts';
import { LONGEST_NOTE, revisePuzzle } from '../../publishing/revise.ts';
import { longDate } from '../../ui/dates.ts';
import { DraftFields } from '../../ui/draft-fields.tsx';
import type { Routes, ServerContext } from '../context.ts';
import { draftFieldsOf, readForm, textOf } from './form.ts';
import { deskPage, Form, finish } from './frame.tsx';
import { CheckButton, Heading, Preview } from './parts.tsx';
import { puzzlePreview } from './puzzle-preview.tsx';

export function reviseRoutes(context: ServerContext): Routes {
  const routes: Routes = new Hono();
  return routes.on(['GET', 'POST'], '/revise/:date/:game/:level', async (c) => {
    const { date, ...slot } = c.req.param();
    const current = await publishedPuzzle(context, `${date}/${slot.game}/${slot.level}`);
    if (!current) return c.notFound();
    const { id, game, revision } = current;
    const form = c.req.method === 'POST' ? await readForm(c) : undefined;
    const draft = { ...(form ? draftFieldsOf(form) : rulesOf(game).draftOf(current)), game };
    const note = form ? textOf(form, 'note') : '';

    const revised = form?.get('intent') === 'revise' ? await revisePuzzle(context, id, draft, note) : undefined;
    if (revised && !isRefusal(revised)) {
      return finish(context, c, `Published revision ${revised.revision}.`, `/days/${date}`);
    }

    const title = `Revise ${slotName(current)}`;
    return deskPage(
      context,
      c,
      { title, tab: 'Calendar', refusal: revised },
      <>
        <Heading title={title} />
        <p class="muted">
          Published on {longDate(date)}, and now at revision {revision}. Players keep their streaks, and every find that
          is still valid.
        </p>
        <div class="desk-columns desk-composer">
          <Form to={`/revise/${id}`} class="stack" preview="/preview" values={{ game }}>
            <DraftFields draft={draft} />
            <div class="field">
              <label for="note">Note to players</label>
              <textarea
                id="note"
                name="note"
                rows={4}
                maxLength={LONGEST_NOTE}
                aria-describedby="note-help"
                required
                value={note}
              />
              <small id="note-help">It is shown in the game and, with today’s date, on the updates page.</small>
            </div>
            <div class="row">
              <CheckButton />
              <button class="button primary" type="submit" name="intent" value="revise">
                Publish the revision
              </button>
            </div>
          </Form>
          <Preview>{await puzzlePreview(context, c, draft, { isRevision: true })}</Preview>
        </div>
      </>,
    );
  });
}
