import { Hono } from 'hono';
import { SLOTS, slotId } from '../../games/slots.ts';
import { counted } from '../../games/wording.ts';
import { isRefusal, type Refusal, refuse } from '../../math/refusal.ts';
import { approveEntries, moveEntry, pinEntry, removeEntries } from '../../publishing/queue/change.ts';
import { fillWithDrafts, rerollEntry } from '../../publishing/queue/fill.ts';
import type { Routes, ServerContext } from '../context.ts';
import { readForm, textOf, textsOf } from './form.ts';
import { finish } from './frame.tsx';

/** Changes the selected entries, and says what was done. */
type Action = (ids: string[], date: string) => Promise<Refusal | string>;

/** What the buttons of the queue's rows do. */
export function entryRoutes(context: ServerContext): Routes {
  const actions: Record<string, Action> = {
    approve: async (ids) => (await approveEntries(context, ids)) ?? `Approved ${counted(ids.length, 'puzzle')}.`,
    remove: async (ids) => (await removeEntries(context, ids)) ?? `Removed ${counted(ids.length, 'puzzle')}.`,
    reroll: async ([id]) => (await rerollEntry(context, id)) ?? 'Rerolled.',
    up: async ([id]) => (await moveEntry(context, id, 'up')) ?? 'Moved up.',
    down: async ([id]) => (await moveEntry(context, id, 'down')) ?? 'Moved down.',
    pin: async ([id], date) => (await pinEntry(context, id, date)) ?? `Pinned to ${date}.`,
    unpin: async ([id]) => (await pinEntry(context, id, null)) ?? 'Unpinned. It now waits its turn.',
  };

  const routes: Routes = new Hono();
  for (const [name, action] of Object.entries(actions)) {
    routes.post(`/entries/${name}`, async (c) => {
      const form = await readForm(c);
      const ids = textsOf(form, 'selected');
      if (ids.length === 0) return finish(context, c, refuse('selection', 'Nothing is selected.'));
      return finish(context, c, await action(ids, textOf(form, 'date')));
    });
  }

  return routes.post('/fill', async (c) => {
    const form = await readForm(c);
    const slots = SLOTS.filter((slot) => textsOf(form, 'slot').includes(slotId(slot)));
    const count = await fillWithDrafts(context, { from: textOf(form, 'from'), to: textOf(form, 'to'), slots });
    if (isRefusal(count)) return finish(context, c, count);
    if (count === 0) return finish(context, c, 'Those days are already taken care of.');
    return finish(context, c, `Made ${counted(count, 'draft')}.`, form.has('stay') ? undefined : '/drafts');
  });
}
