import type { VNode } from 'preact';
import { type Slot, slotId } from '../../games/slots.ts';
import { slotName } from '../../language/names.ts';

interface SlotChoicesProps {
  readonly offered: readonly Slot[];
  readonly ticked: readonly Slot[];
}

/** A checkbox named `slot` for each slot. */
export function SlotChoices({ offered, ticked }: SlotChoicesProps): VNode {
  return (
    <fieldset class="desk-choices">
      <legend>Puzzles</legend>
      {offered.map((slot) => (
        <label key={slotId(slot)}>
          <input type="checkbox" name="slot" value={slotId(slot)} checked={ticked.includes(slot)} /> {slotName(slot)}
        </label>
      ))}
    </fieldset>
  );
}
