import { type Hint, MAX_UNUSED_DAYS } from '../../../../formats/groups.ts';
import type { App } from '../../../app/context.ts';
import { announceChange } from '../../../history/archive.ts';
import { countUp } from '../../../platform/observable.ts';
import { newId } from '../../../platform/random-id.ts';
import type { Seat } from '../../secrets.ts';

/*
 * What a member has done and the server has not yet confirmed. As in the history's journal, each item is a text under a
 * name of its own: it is safe from a reload at once, and tabs cannot overwrite each other.
 */

export type Deed = { readonly move: string; readonly isWrong?: boolean } | { readonly hint: Hint };

/** One puzzle of one task. */
export interface Place {
  readonly task: string;
  readonly puzzle: number;
}

export type Unsent = Place &
  Deed & {
    readonly id: string;
    /** By this device's clock, which may be set back. */
    readonly at: number;
    readonly order: number;
  };

type Holder = Pick<Seat, 'member'>;

const PREFIX = 'unsent:';
const MAX_WAITING_MS = MAX_UNUSED_DAYS * 24 * 60 * 60_000;

const prefixOf = ({ member }: Holder): string => `${PREFIX}${member}:`;

/** Oldest first. */
export function readOutbox({ storage }: App, holder: Holder): Unsent[] {
  return Object.values(storage.texts.readUnder(prefixOf(holder)))
    .map((text): Unsent => JSON.parse(text))
    .sort((a, b) => a.order - b.order);
}

export function addToOutbox(app: App, holder: Holder, place: Place, deed: Deed, at = Date.now()): void {
  const order = (readOutbox(app, holder).at(-1)?.order ?? 0) + 1;
  const item: Unsent = { ...place, ...deed, id: newId(), at, order };
  app.storage.texts.write(prefixOf(holder) + item.id, JSON.stringify(item));
  announceChange(app);
}

export function removeFromOutbox(app: App, holder: Holder, items: readonly Unsent[]): void {
  for (const { id } of items) app.storage.texts.remove(prefixOf(holder) + id);
  announceChange(app);
}

/** Another tab's word that it has added an item can arrive before the item itself. */
export function followOutbox({ history, signal }: App): void {
  addEventListener('storage', ({ key }) => key?.includes(PREFIX) && countUp(history.arrivals), { signal });
}

/** The work of a member with no seat here waits for them to come back by a pass, but not for ever. */
export function dropAbandoned({ storage: { texts } }: App, seated: readonly Holder[]): void {
  for (const [name, text] of Object.entries(texts.readUnder(PREFIX))) {
    const key = PREFIX + name;
    const isOld = Date.now() - (JSON.parse(text) as Unsent).at > MAX_WAITING_MS;
    if (isOld && !seated.some((holder) => key.startsWith(prefixOf(holder)))) texts.remove(key);
  }
}
