import { type HistoryEvent, readEvent } from '../../formats/events.ts';
import { storageName } from '../app/site.ts';
import { storedUnder, withLocalStorage } from '../platform/preferences.ts';

/*
 * IndexedDB commits some time after a move, and a reload in between would lose it. So each event is first written to
 * localStorage, which is synchronous, under a key of its own so that tabs cannot overwrite each other.
 */

const PREFIX = storageName('journal:');

/** This page's own entries, for when localStorage is blocked too. */
const inMemory = new Map<string, HistoryEvent>();

export function addToJournal(event: HistoryEvent): void {
  inMemory.set(event.id, event);
  withLocalStorage((storage) => storage.setItem(PREFIX + event.id, JSON.stringify(event)));
}

export function readJournal(): HistoryEvent[] {
  const events = new Map(inMemory);
  for (const text of Object.values(storedUnder(PREFIX))) {
    try {
      const event = readEvent(JSON.parse(text));
      if (event) events.set(event.id, event);
    } catch {
      // A damaged entry stays where it is.
    }
  }
  return [...events.values()];
}

export function removeFromJournal(events: readonly HistoryEvent[]): void {
  for (const { id } of events) {
    inMemory.delete(id);
    withLocalStorage((storage) => storage.removeItem(PREFIX + id));
  }
}
