import type { ComponentChildren, VNode } from 'preact';
import { puzzleId } from '../../formats/puzzle-id.ts';
import { slotName } from '../../language/names.ts';
import type { QueueEntry } from '../../publishing/queue/entries.ts';
import { Form, useDesk } from './frame.tsx';
import { Link, Remarks } from './parts.tsx';
import { PuzzleRow, TestPlayLink } from './puzzle-row.tsx';

/** The form that the rows' checkboxes belong to. */
export const BULK_FORM = 'bulk';

export function editPlace(id: string, back: string): string {
  return `/compose?${new URLSearchParams({ entry: id, back })}`;
}

interface EntryRowProps {
  readonly entry: QueueEntry;
  /** It has a checkbox in place of its own Approve and Remove buttons. */
  readonly inBulk?: boolean;
  /** It waits its turn, and can change places with a neighbor. */
  readonly movable?: { readonly up: boolean; readonly down: boolean };
  readonly badges?: ComponentChildren;
}

export function EntryRow({ entry, inBulk, movable, badges }: EntryRowProps): VNode {
  const { site, href, here } = useDesk();
  const { id, reference, puzzle, status, date, missed, warnings, isTicked, problem } = entry;
  const rowId = date && status !== 'set-aside' ? puzzleId(date, puzzle) : id;
  const button = (action: string, label: string, more: object = {}): VNode => (
    <button
      id={`${action}-${rowId}`}
      class="button small"
      type="submit"
      form={inBulk ? BULK_FORM : undefined}
      formaction={href(`/entries/${action}`)}
      name="entry"
      value={reference}
      {...more}
    >
      {label}
    </button>
  );

  const checkbox = inBulk ? (
    <label>
      <input
        id={`select-${rowId}`}
        type="checkbox"
        form={BULK_FORM}
        name="selected"
        value={reference}
        checked={isTicked}
        autocomplete="off"
      />
      <b>{slotName(puzzle)}</b>
    </label>
  ) : undefined;

  const reroll = status === 'draft' && !missed && button('reroll', 'Reroll', { 'data-in-place': '' });

  // Among checkboxes, the buttons belong to their form, so that the ticks are sent along even without the script.
  const actions = inBulk ? (
    <div>
      {reroll}
      <TestPlayLink site={site} puzzle={puzzle} />
      {button('edit', 'Edit')}
    </div>
  ) : (
    <>
      <Form to="/entries/approve" inPlace>
        {movable && button('up', '↑', { 'aria-label': 'Move up', disabled: !movable.up })}
        {movable && button('down', '↓', { 'aria-label': 'Move down', disabled: !movable.down })}
        {status !== 'approved' && !missed && button('approve', 'Approve', { class: 'button small primary' })}
        {reroll}
        <TestPlayLink site={site} puzzle={puzzle} />
        <Link class="button small" to={editPlace(id, here)}>
          Edit
        </Link>
        {button('remove', 'Remove', {
          class: 'button small danger',
          'data-confirm': 'Remove this puzzle from the queue?',
        })}
      </Form>
      <PinForm entry={entry} />
    </>
  );

  const whilePrinted = (
    <div>
      <TestPlayLink site={site} puzzle={puzzle} />
      <Link class="button small" to={`/days/${date}`}>
        Printed for {date}
      </Link>
    </div>
  );

  return (
    <PuzzleRow
      rowId={rowId}
      slot={puzzle}
      puzzle={puzzle}
      difficulty={entry.difficulty}
      checkbox={checkbox}
      badges={badges}
      actions={entry.isPrinted ? whilePrinted : actions}
    >
      <Remarks
        tone="bad"
        of={[...(problem ? [`Set aside: ${problem}`] : []), ...(missed ? [`It missed its day, ${date}`] : [])]}
      />
      <Remarks tone="warn" of={warnings} />
    </PuzzleRow>
  );
}

function PinForm({ entry: { id, reference, date, missed } }: { readonly entry: QueueEntry }): VNode {
  const { href } = useDesk();
  return (
    <Form to="/entries/pin" values={{ entry: reference }} inPlace>
      <input
        id={`date-${id}`}
        type="date"
        name="date"
        value={missed ? '' : (date ?? '')}
        aria-label="Date to pin it to"
        required
      />
      <button id={`pin-${id}`} class="button small" type="submit">
        Pin
      </button>
      {date && (
        <button
          id={`unpin-${id}`}
          class="button small"
          type="submit"
          formaction={href('/entries/unpin')}
          formnovalidate
        >
          Unpin
        </button>
      )}
    </Form>
  );
}
