import type { HistoryEvent } from '../../formats/events.ts';
import { mergeHistories } from '../../player/history.ts';
import { type Outcome, type Outcomes, outcomeOf } from '../../player/outcome.ts';
import { storageName } from '../app/site.ts';
import { observable } from '../platform/observable.ts';
import { addToJournal, readJournal, removeFromJournal } from './journal.ts';
import { type MergeOptions, monthOf, readEvents, readOutcomes, writeEvents } from './records.ts';

/** The database's work waits until the move has been drawn. */
const AFTER_PAINT_MS = 50;

/** False while storage is blocked or full. */
export const canSave = observable(true);
/** The events that this page last saved of its own. */
export const lastSaved = observable<readonly HistoryEvent[]>([]);
/** Counts the times that what is stored was changed from elsewhere: by another tab, a file or another device. */
export const arrivals = observable(0);

const noteArrival = (): void => arrivals.set(arrivals.get() + 1);
const otherTabs = new BroadcastChannel(storageName('history'));
otherTabs.onmessage = noteArrival;
// A page that waits in the browser's history hears nothing.
addEventListener('pageshow', ({ persisted }) => persisted && noteArrival());

/** Tells every tab, this one too, to read what is stored again. */
export function announceChange(): void {
  noteArrival();
  otherTabs.postMessage(null);
}

/** The event is safe from a reload by the time that this returns. */
export function saveEvent(event: HistoryEvent): void {
  addToJournal(event);
  setTimeout(emptyJournal, AFTER_PAINT_MS);
}

let emptying = Promise.resolve();

/** Moves the journal's events to the database. Those that cannot go yet stay for the next try. */
export function emptyJournal(): Promise<void> {
  emptying = emptying.then(async () => {
    const events = readJournal();
    if (events.length === 0) return;
    try {
      await writeEvents(events);
    } catch {
      return canSave.set(false);
    }
    removeFromJournal(events);
    canSave.set(true);
    otherTabs.postMessage(null);
    lastSaved.set(events);
  });
  return emptying;
}

/** Merges events from a file or another device, and counts those that were new. */
export async function receiveEvents(events: readonly HistoryEvent[], options?: MergeOptions): Promise<number> {
  const added = await writeEvents(events, options);
  if (added > 0) announceChange();
  return added;
}

async function orWithoutStorage<Value>(read: () => Promise<Value>, fallback: Value): Promise<Value> {
  await emptyJournal();
  return read().catch(() => {
    canSave.set(false);
    return fallback;
  });
}

/** One puzzle's events, in no order. It never fails: without a database there is still the journal. */
export async function loadEvents(puzzle: string): Promise<HistoryEvent[]> {
  const stored = await orWithoutStorage(() => readEvents(puzzle), []);
  return [...stored, ...readJournal().filter((event) => event.puzzle === puzzle)];
}

/** The outcomes of one month's daily puzzles, or of all, as far as their events say. It never fails. */
export async function loadIndex(month?: string): Promise<Outcomes> {
  const outcomes: Record<string, Outcome> = await orWithoutStorage(() => readOutcomes(month), {});
  // What the database could not take is not in its index.
  for (const puzzle of new Set(readJournal().map(({ puzzle }) => puzzle))) {
    if (monthOf(puzzle)) outcomes[puzzle] = outcomeOf(mergeHistories(await loadEvents(puzzle)));
  }
  return outcomes;
}
