import type { VNode } from 'preact';
import type { BareId } from '../../../core/message.ts';
import { say } from '../../../language/say.ts';
import type { Find } from '../rules/finds.ts';

export interface Order {
  readonly name: BareId;
  readonly compare: (a: Find, b: Find) => number;
}

let collator: Intl.Collator | undefined;

/** Making a collator takes long enough to hold up a key, so it waits until this order is chosen. */
function byText(a: string, b: string): number {
  collator ??= new Intl.Collator('en', { numeric: true });
  return collator.compare(a, b);
}

/** Each is applied to the finds newest first, and the sort is stable. */
const ORDERS: readonly Order[] = [
  { name: 'tiles.order.newest', compare: () => 0 },
  { name: 'tiles.order.fewestTiles', compare: (a, b) => a.places.length - b.places.length },
  { name: 'tiles.order.mostPoints', compare: (a, b) => b.points - a.points },
  { name: 'tiles.order.byNumber', compare: (a, b) => byText(a.text.replaceAll('(', ''), b.text.replaceAll('(', '')) },
];

export function SortMenu({ onChoose }: { readonly onChoose: (order: Order) => void }): VNode {
  return (
    <select
      aria-label={say('tiles.order.label')}
      onChange={(event) => onChoose(ORDERS[event.currentTarget.selectedIndex])}
    >
      {ORDERS.map(({ name }, index) => (
        <option key={name} value={index}>
          {say(name)}
        </option>
      ))}
    </select>
  );
}
