import { Hono } from 'hono';
import { type Refusal, refuse } from '../../core/refusal.ts';
import { counted } from '../../language/english.ts';
import { approveEntries, moveEntry, pinEntry, removeEntries } from '../../publishing/queue/change.ts';
import { parseReference } from '../../publishing/queue/entries.ts';
import { rerollEntry } from '../../publishing/queue/fill.ts';
import { tickEntries } from '../../publishing/queue/ticks.ts';
import type { Routes, ServerContext } from '../context.ts';
import { editPlace } from './entry-row.tsx';
import { readForm, textOf, textsOf } from './form.ts';
import { finish, redirectTo } from './frame.tsx';

/** Changes the entries that these refer to, and says what was done. */
type Action = (references: string[], date: string) => Promise<Refusal | string>;

/** A form tells how each box was drawn. Only those changed since are kept, so that an old tab undoes no other's ticks. */
async function keepTicks(context: ServerContext, form: FormData): Promise<void> {
  const selected = new Set(textsOf(form, 'selected'));
  const unticked = textsOf(form, 'was-ticked').filter((entry) => !selected.has(entry));
  const ticked = textsOf(form, 'was-unticked').filter((entry) => selected.has(entry));
  await tickEntries(context, unticked, false);
  await tickEntries(context, ticked, true);
}

/** What the buttons of the queue's rows do. */
export function entryRoutes(context: ServerContext): Routes {
  const actions: Record<string, Action> = {
    approve: async (all) => (await approveEntries(context, all)) ?? `Approved ${counted(all.length, 'puzzle')}.`,
    remove: async (all) => (await removeEntries(context, all)) ?? `Removed ${counted(all.length, 'puzzle')}.`,
    reroll: async ([entry]) => (await rerollEntry(context, entry)) ?? 'Rerolled.',
    up: async ([entry]) => (await moveEntry(context, entry, 'up')) ?? 'Moved up.',
    down: async ([entry]) => (await moveEntry(context, entry, 'down')) ?? 'Moved down.',
    pin: async ([entry], date) => (await pinEntry(context, entry, date)) ?? `Pinned to ${date}.`,
    unpin: async ([entry]) => (await pinEntry(context, entry, null)) ?? 'Unpinned. It now waits its turn.',
  };

  const routes: Routes = new Hono();
  routes.post('/entries/*', async (c, next) => {
    await keepTicks(context, await readForm(c));
    return next();
  });
  for (const [name, action] of Object.entries(actions)) {
    routes.post(`/entries/${name}`, async (c) => {
      const form = await readForm(c);
      // A row's own button names its entry, whatever is ticked.
      const references = textsOf(form, form.has('entry') ? 'entry' : 'selected');
      if (references.length === 0) return finish(context, c, refuse('selection', 'Nothing is selected.'));
      return finish(context, c, await action(references, textOf(form, 'date')));
    });
  }
  routes.post('/entries/ticks', (c) => c.body(null, 204));
  return routes.post('/entries/edit', async (c) => {
    const form = await readForm(c);
    return redirectTo(context, c, editPlace(parseReference(textOf(form, 'entry')).id, textOf(form, 'back')));
  });
}
