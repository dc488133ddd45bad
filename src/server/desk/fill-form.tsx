import { Hono } from 'hono';
import type { VNode } from 'preact';
import { isRefusal } from '../../core/refusal.ts';
import { slotsNamed } from '../../formats/lineup.ts';
import type { Slot } from '../../games/slots.ts';
import { counted } from '../../language/english.ts';
import { comingSlots } from '../../publishing/days/lineup.ts';
import { type FillRequest, fillWithDrafts, MAX_DAYS_FILLED } from '../../publishing/queue/fill.ts';
import type { Routes, ServerContext } from '../context.ts';
import { readForm, textOf, textsOf } from './form.ts';
import { deskPage, Form, finish, redirectTo } from './frame.tsx';
import { Heading } from './parts.tsx';
import { SlotChoices } from './slot-choices.tsx';

type FillFormProps = Omit<FillRequest, 'slots'> & Partial<FillRequest> & { readonly offered: readonly Slot[] };

export function FillForm({ from, to, offered, slots = offered }: FillFormProps): VNode {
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
      <SlotChoices offered={offered} ticked={slots} />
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
    const slots = slotsNamed(textsOf(form, 'slot'));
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
        <FillForm {...request} offered={await comingSlots(context)} />
      </>,
    );
  });
}
