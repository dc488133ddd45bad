import type { App } from '../app/context.ts';
import { announceChange } from '../history/archive.ts';
import { useObserved } from '../kit/hooks.ts';
import { SEATS_KEY } from './resume.ts';

/*
 * Keys and tokens are texts of their own. They are no preferences, so that no history file holds them, and sync does
 * not carry them either.
 */

/** This device's place in one group, as one member. */
export interface Seat {
  readonly group: string;
  readonly groupName: string;
  readonly member: string;
  readonly nickname: string;
  readonly token: string;
  readonly hasLeague: boolean;
  /** The group's code, if the member came in by it. */
  readonly code?: string;
  /** The site's day on which the names and settings above were last fetched. */
  readonly checkedOn?: string;
  /** For the league: how many events of each recent daily puzzle the server has. */
  readonly sent?: Readonly<Record<string, number>>;
  /** The server no longer knows the token. */
  readonly isEnded?: boolean;
  /** When the member signed out. The seat is then unseen, and stays only until their moves have been sent. */
  readonly leftAt?: number;
}

/** A group whose private link this device remembers. */
export interface Owned {
  readonly id: string;
  readonly name: string;
  readonly key: string;
  /** When it was to be deleted for lying unused, as last heard. */
  readonly expiresAt?: string;
}

interface KeptList<Item> {
  read(app: App): readonly Item[];
  /** Decides from what is stored at that moment, and tells every tab. */
  change(app: App, change: (present: readonly Item[]) => readonly Item[]): void;
}

function keptList<Item>(name: string): KeptList<Item> {
  const read = ({ storage }: App): Item[] => JSON.parse(storage.texts.read(name) ?? '[]');
  return {
    read,
    change(app, change) {
      const present = read(app);
      const next = change(present);
      if (JSON.stringify(next) === JSON.stringify(present)) return;
      if (next.length > 0) app.storage.texts.write(name, JSON.stringify(next));
      else app.storage.texts.remove(name);
      announceChange(app);
    },
  };
}

export const SEATS = keptList<Seat>(SEATS_KEY);
export const OWNED = keptList<Owned>('groups-owned');

/** Draws again when any tab changes the list. */
export function useKept<Item>(app: App, list: KeptList<Item>): readonly Item[] {
  useObserved(app.history.arrivals);
  return list.read(app);
}
