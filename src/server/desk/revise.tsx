import { Hono } from 'hono';
import { isRefusal } from '../../core/refusal.ts';
import { RULES } from '../../games/parts.ts';
import { longDate } from '../../language/dates.ts';
import { slotName } from '../../language/names.ts';
import { publishedPuzzle } from '../../publishing/days/published.ts';
import { MAX_NOTE_LENGTH, revisePuzzle } from '../../publishing/days/revise.ts';
import { DraftFields } from '../../ui/puzzle/draft-fields.tsx';
import type { Routes, ServerContext } from '../context.ts';
import { draftFieldsOf, readForm, textOf } from './form.ts';
import { deskPage, Form, finish } from './frame.tsx';
import { CheckButton, Conflict, Heading, Preview } from './parts.tsx';
import { puzzlePreview } from './puzzle-preview.tsx';
import { PuzzleLine } from './puzzle-row.tsx';

export function reviseRoutes(context: ServerContext): Routes {
  const routes: Routes = new Hono();
  return routes.on(['GET', 'POST'], '/revise/:date/:game/:level', async (c) => {
    const { date, ...slot } = c.req.param();
    const found = await publishedPuzzle(context, `${date}/${slot.game}/${slot.level}`);
    if (!found) return c.notFound();
    const { id, game, level } = found;
    const form = c.req.method === 'POST' ? await readForm(c) : undefined;
    const draft = { ...(form ? draftFieldsOf(form) : RULES.of(game).draftOf(found)), game, level };
    const note = form ? textOf(form, 'note') : '';
    const basedOn = Number(form?.get('version')) || found.revision;

    const revised =
      form?.get('intent') === 'revise' ? await revisePuzzle(context, id, draft, note, basedOn) : undefined;
    if (revised && !isRefusal(revised)) {
      return finish(context, c, `Published revision ${revised.revision}.`, `/days/${date}`);
    }

    const current = (await publishedPuzzle(context, id)) ?? found;
    const { revision } = current;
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
        {revision !== basedOn && (
          <Conflict>
            <PuzzleLine puzzle={current} />
            <p>{current.note}</p>
          </Conflict>
        )}
        <div class="desk-columns desk-composer">
          <Form
            to={`/revise/${id}`}
            class="stack"
            preview="/preview"
            values={{ game, version: `${revision}` }}
            keepsText
          >
            <DraftFields draft={draft} level={level} />
            <div class="field">
              <label for="note">Note to players</label>
              <textarea
                id="note"
                name="note"
                rows={4}
                maxLength={MAX_NOTE_LENGTH}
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
