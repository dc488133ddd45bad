import type { VNode } from 'preact';
import { SLOTS, slotId, slotName } from '../../games/slots.ts';
import { MOST_DAYS_FILLED } from '../../publishing/queue/fill.ts';
import { Form } from './frame.tsx';

export function FillForm({ from, to }: { readonly from: string; readonly to: string }): VNode {
  return (
    <Form to="/fill" id="fill" class="card stack">
      <h2>Fill dates with drafts</h2>
      <p class="muted">
        Wherever the catalog would choose, you get a fresh puzzle to look over first. Up to {MOST_DAYS_FILLED} days at a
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
            <input type="checkbox" name="slot" value={slotId(slot)} checked /> {slotName(slot)}
          </label>
        ))}
      </fieldset>
      <button class="button primary" type="submit" data-busy="Making drafts…">
        Fill with drafts
      </button>
    </Form>
  );
}
