import { Hono } from 'hono';
import type { VNode } from 'preact';
import { isRefusal } from '../../core/refusal.ts';
import { SLOTS, slotId } from '../../games/slots.ts';
import { counted } from '../../language/english.ts';
import { slotName } from '../../language/names.ts';
import { type FillRequest, fillWithDrafts, MAX_DAYS_FILLED } from '../../publishing/queue/fill.ts';
import type { Routes, ServerContext } from '../context.ts';
import { readForm, textOf, textsOf } from './form.ts';
import { deskPage, Form, finish, redirectTo } from './frame.tsx';
import { Heading } from './parts.tsx';

export function FillForm({ from, to, slots = SLOTS }: Omit<FillRequest, 'slots'> & Partial<FillRequest>): VNode {
  return (
    <Form to="/fill" id="fill" class="card stack">
      <h2>Fill dates with drafts</h2>
      <p class="muted">
        Wherever the catalog would choose, you get a fresh puzzle to look over first. Up to {MAX_DAYS_FILLED} days at a
        time.
      </p>
      <div class="desk-pair">
        <label class="field">
          <span>First day</span>
          <input type="date" name="from" value={from} required />
        </label>
        <label class="field">
          <span>Last day</span>
          <input type="date" name="to" value={to} required />
        </label>
      </div>
      <fieldset class="desk-choices">
        <legend>Puzzles</legend>
        {SLOTS.map((slot) => (
          <label key={slotId(slot)}>
            <input type="checkbox" name="slot" value={slotId(slot)} checked={slots.includes(slot)} /> {slotName(slot)}
          </label>
        ))}
      </fieldset>
      <button class="button primary" type="submit" data-busy="Making drafts…">
        Fill with drafts
      </button>
    </Form>
  );
}

export function fillRoutes(context: ServerContext): Routes {
  const routes: Routes = new Hono();
  routes.get('/fill', (c) => redirectTo(context, c, ''));
  return routes.post('/fill', async (c) => {
    const form = await readForm(c);
    const slots = SLOTS.filter((slot) => textsOf(form, 'slot').includes(slotId(slot)));
    const request = { from: textOf(form, 'from'), to: textOf(form, 'to'), slots };
    const count = await fillWithDrafts(context, request);
    if (count === 0) return finish(context, c, 'Those days are already taken care of.');
    const stays = form.has('stay');
    if (!isRefusal(count)) return finish(context, c, `Made ${counted(count, 'draft')}.`, stays ? undefined : '/drafts');
    if (stays) return finish(context, c, count);
    return deskPage(
      context,
      c,
      { title: 'Drafts', tab: 'Drafts', refusal: count },
      <>
        <Heading title="Drafts" />
        <FillForm {...request} />
      </>,
    );
  });
}
