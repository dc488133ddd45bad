import type { ComponentChildren, VNode } from 'preact';
import { puzzleId } from '../../formats/puzzle-id.ts';
import { slotName } from '../../games/slots.ts';
import type { QueueEntry } from '../../publishing/queue/entries.ts';
import { Form, useDesk } from './frame.tsx';
import { Link, Remarks } from './parts.tsx';
import { PuzzleRow, TestPlayLink } from './puzzle-row.tsx';

/** The form that the rows' checkboxes belong to. */
export const BULK_FORM = 'bulk';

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
  const { id, puzzle, status, date, missed, warnings, problem } = entry;
  const rowId = date && status !== 'set-aside' ? puzzleId(date, puzzle) : id;
  const button = (action: string, label: string, more: object = {}): VNode => (
    <button
      id={`${action}-${rowId}`}
      class="button small"
      type="submit"
      formaction={href(`/entries/${action}`)}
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
        value={id}
        checked={warnings.length === 0}
      />
      <b>{slotName(puzzle)}</b>
    </label>
  ) : undefined;

  const actions = (
    <>
      <Form to="/entries/approve" values={{ selected: id }} inPlace>
        {movable && button('up', '↑', { 'aria-label': 'Move up', disabled: !movable.up })}
        {movable && button('down', '↓', { 'aria-label': 'Move down', disabled: !movable.down })}
        {!inBulk && status !== 'approved' && !missed && button('approve', 'Approve', { class: 'button small primary' })}
        {status === 'draft' && !missed && button('reroll', 'Reroll')}
        <TestPlayLink site={site} puzzle={puzzle} />
        <Link class="button small" to={`/compose?${new URLSearchParams({ entry: id, back: here })}`}>
          Edit
        </Link>
        {!inBulk &&
          button('remove', 'Remove', {
            class: 'button small danger',
            'data-confirm': 'Remove this puzzle from the queue?',
          })}
      </Form>
      {!inBulk && <PinForm entry={entry} />}
    </>
  );

  return (
    <PuzzleRow rowId={rowId} slot={puzzle} puzzle={puzzle} checkbox={checkbox} badges={badges} actions={actions}>
      <Remarks
        tone="bad"
        of={[...(problem ? [`Set aside: ${problem}`] : []), ...(missed ? [`It missed its day, ${date}`] : [])]}
      />
      <Remarks tone="warn" of={warnings} />
    </PuzzleRow>
  );
}

function PinForm({ entry: { id, date, missed } }: { readonly entry: QueueEntry }): VNode {
  const { href } = useDesk();
  return (
    <Form to="/entries/pin" values={{ selected: id }} inPlace>
      <input type="date" name="date" value={missed ? '' : (date ?? '')} aria-label="Date to pin it to" required />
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
