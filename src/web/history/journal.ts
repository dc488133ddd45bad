import type { HistoryEvent } from '../../formats/events.ts';
import type { OpenStorage } from '../storage/storage.ts';

/*
 * The database commits some time after a move, and a reload in between would lose it. So each event is first written as
 * a text, which takes no time, under a name of its own so that tabs cannot overwrite each other.
 */

const PREFIX = 'journal:';

export function addToJournal({ texts }: OpenStorage, event: HistoryEvent): void {
  texts.write(PREFIX + event.id, JSON.stringify(event));
}

/** Its entries, unchecked. One that is damaged stays where it is. */
export function readJournal({ texts }: OpenStorage): unknown[] {
  return Object.values(texts.readUnder(PREFIX)).flatMap((text) => {
    try {
      return [JSON.parse(text)];
    } catch {
      return [];
    }
  });
}

export function removeFromJournal({ texts }: OpenStorage, events: readonly HistoryEvent[]): void {
  for (const { id } of events) texts.remove(PREFIX + id);
}
