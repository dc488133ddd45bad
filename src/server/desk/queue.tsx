import { type Context, Hono } from 'hono';
import type { VNode } from 'preact';
import { groupBy } from '../../core/lists.ts';
import { addDays } from '../../formats/dates.ts';
import { SLOTS, slotId } from '../../games/slots.ts';
import { longDate } from '../../language/dates.ts';
import { slotName } from '../../language/names.ts';
import { comingSlots } from '../../publishing/days/lineup.ts';
import { today } from '../../publishing/publisher.ts';
import { listQueue, needsAttention, type QueueEntry } from '../../publishing/queue/entries.ts';
import type { Routes, ServerContext } from '../context.ts';
import { BULK_FORM, EntryRow } from './entry-row.tsx';
import { FillForm } from './fill-form.tsx';
import { pageOf } from './form.ts';
import { deskHref, deskPage, Form, useDesk } from './frame.tsx';
import { Heading, Link, Nothing, Pager } from './parts.tsx';

/** A month of every slot. */
const PAGE_SIZE = 31 * SLOTS.length;
const SLOT_ORDER = SLOTS.map(slotId);

/** Pinned entries by date, then the rest by slot. The sort is stable, so those keep their turn. */
function inReadingOrder(entries: readonly QueueEntry[]): QueueEntry[] {
  const slotOf = ({ puzzle }: QueueEntry): number => SLOT_ORDER.indexOf(slotId(puzzle));
  return entries.toSorted(
    (a, b) => Number(!a.date) - Number(!b.date) || (a.date ?? '').localeCompare(b.date ?? '') || slotOf(a) - slotOf(b),
  );
}

/** The page of entries that the address asks for, under their headings. */
function paginate(
  c: Context,
  place: string,
  entries: readonly QueueEntry[],
): { groups: [string, QueueEntry[]][]; pager: VNode } {
  const { page, pages, offset } = pageOf(c, entries.length, PAGE_SIZE);
  const groups = groupBy(entries.slice(offset, offset + PAGE_SIZE), headingOf);
  return { groups: [...groups], pager: <Pager place={`${place}?`} page={page} pages={pages} /> };
}

function headingOf(entry: QueueEntry): string {
  if (needsAttention(entry)) return 'Not released';
  return entry.date ? longDate(entry.date) : `${slotName(entry.puzzle)}, on the next free day`;
}

function BulkBar({ entries }: { readonly entries: readonly QueueEntry[] }): VNode {
  const { href } = useDesk();
  const drawn = (ticked: boolean): string[] =>
    entries.filter(({ isTicked }) => isTicked === ticked).map(({ reference }) => reference);
  return (
    <Form
      to="/entries/approve"
      id={BULK_FORM}
      class="desk-bulk"
      values={{ 'was-ticked': drawn(true), 'was-unticked': drawn(false) }}
    >
      <label class="desk-scripted">
        <input type="checkbox" data-select-all={href('/entries/ticks')} aria-label="Select all" />
        <span>
          <b data-selected-count />
          <span class="desk-roomy"> selected</span>
        </span>
      </label>
      <button class="button primary" type="submit">
        <span>
          Approve<span class="desk-roomy"> selected</span>
        </span>
      </button>
      <button
        class="button danger"
        type="submit"
        formaction={href('/entries/remove')}
        data-confirm="Remove the selected drafts?"
      >
        Remove
      </button>
    </Form>
  );
}

function RemoveAll({ entries }: { readonly entries: readonly QueueEntry[] }): VNode {
  return (
    <Form to="/entries/remove" values={{ selected: entries.map(({ reference }) => reference) }}>
      <button class="button small danger" type="submit" data-confirm={`Remove these ${entries.length} puzzles?`}>
        Remove all {entries.length}
      </button>
    </Form>
  );
}

export function queueRoutes(context: ServerContext): Routes {
  const routes: Routes = new Hono();

  routes.get('/drafts', async (c) => {
    const drafts = (await listQueue(context)).filter(({ status, missed }) => status === 'draft' && !missed);
    const { groups, pager } = paginate(c, '/drafts', inReadingOrder(drafts));
    const content =
      drafts.length === 0 ? (
        <>
          <Nothing>No draft is waiting.</Nothing>
          <FillForm
            offered={await comingSlots(context)}
            from={addDays(today(context), 1)}
            to={addDays(today(context), 30)}
          />
        </>
      ) : (
        <>
          <p class="muted">
            Each passed its checks. Reroll any that you don’t like, then approve the rest. One with a warning starts
            unselected.
          </p>
          {/* As the form's first button, it keeps Enter on a checkbox from rerolling the first draft. */}
          <button
            class="visually-hidden"
            type="submit"
            form={BULK_FORM}
            formaction={deskHref(context.site, '/entries/ticks')}
            tabIndex={-1}
          >
            Keep the selection
          </button>
          {groups.map(([heading, entries]) => (
            <section key={heading} class="desk-group">
              <h2>{heading}</h2>
              <ul>
                {entries.map((entry) => (
                  <EntryRow key={entry.id} entry={entry} inBulk />
                ))}
              </ul>
            </section>
          ))}
          {pager}
          <BulkBar entries={groups.flatMap(([, entries]) => entries)} />
        </>
      );
    return deskPage(context, c, { title: 'Drafts', tab: 'Drafts' }, [<Heading key="title" title="Drafts" />, content]);
  });

  return routes.get('/queue', async (c) => {
    const queue = await listQueue(context);
    const approved = inReadingOrder(queue.filter(({ status, missed }) => status === 'approved' && !missed));
    const { groups, pager } = paginate(c, '/queue', [...queue.filter(needsAttention), ...approved]);
    const movesOf = (entry: QueueEntry): { up: boolean; down: boolean } | undefined => {
      const index = approved.indexOf(entry);
      if (entry.date || index < 0) return undefined;
      const isBeside = (other?: QueueEntry): boolean => other?.date === null && headingOf(other) === headingOf(entry);
      return { up: isBeside(approved[index - 1]), down: isBeside(approved[index + 1]) };
    };
    return deskPage(
      context,
      c,
      { title: 'Queue', tab: 'Queue' },
      <>
        <Heading title="Queue" />
        <p class="muted">
          Each day a slot takes the puzzle pinned to it, or else the first one waiting here, or else one from the
          catalog.
        </p>
        {groups.length === 0 && (
          <Nothing>
            Nothing is approved yet. <Link to="/compose">Compose a puzzle</Link> or{' '}
            <Link to="/drafts">look over some drafts</Link>.
          </Nothing>
        )}
        {groups.map(([heading, entries]) => (
          <section key={heading} class="desk-group">
            <header class="desk-heading">
              <h2>{heading}</h2>
              {entries.length > 1 && needsAttention(entries[0]) && <RemoveAll entries={entries} />}
            </header>
            <ul>
              {entries.map((entry) => (
                <EntryRow key={entry.id} entry={entry} movable={movesOf(entry)} />
              ))}
            </ul>
          </section>
        ))}
        {pager}
      </>,
    );
  });
}
