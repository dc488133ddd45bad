import type { HistoryEvent } from '../../formats/events.ts';
import { mergeHistories } from '../../player/history.ts';
import { type Outcome, type Outcomes, outcomeOf } from '../../player/outcome.ts';
import { wait } from '../platform/lifetime.ts';
import { countUp, type Observable, observable } from '../platform/observable.ts';
import type { OpenStorage } from '../storage/storage.ts';
import { addToJournal, readJournal, removeFromJournal } from './journal.ts';
import { monthOf, readEvents, readOutcomes, writeEvents } from './records.ts';

/** The database's work waits until the move has been drawn. */
const AFTER_PAINT_MS = 50;

/** The player's events, as they are stored. */
export interface StoredHistory {
  /** False while storage is blocked or full. */
  readonly canSave: Observable<boolean>;
  /** The events that this app last moved to the database. */
  readonly lastSaved: Observable<readonly HistoryEvent[]>;
  /** Counts the times that what is stored was changed from elsewhere: by another tab, a file or another device. */
  readonly arrivals: Observable<number>;
  /** The event is safe from a reload by the time that this returns. */
  record(event: HistoryEvent): void;
  /** Moves the journal's events to the database. Those that cannot go yet stay for the next try. */
  emptyJournal(): Promise<void>;
  /** One puzzle's events, in no order. It never fails: without a database there is still the journal. */
  loadEvents(puzzle: string): Promise<HistoryEvent[]>;
  /** The outcomes of one month's daily puzzles, or of all, as far as their events say. It never fails. */
  loadIndex(month?: string): Promise<Outcomes>;
}

export function historyIn(storage: OpenStorage, signal: AbortSignal): StoredHistory {
  const canSave = observable(true);
  const lastSaved = observable<readonly HistoryEvent[]>([]);
  const arrivals = observable(0);
  storage.watchOthers(() => countUp(arrivals));

  let emptying = Promise.resolve();

  function emptyJournal(): Promise<void> {
    emptying = emptying.then(async () => {
      const events = readJournal(storage);
      if (events.length === 0) return;
      try {
        await writeEvents(storage, events);
      } catch {
        return canSave.set(false);
      }
      removeFromJournal(storage, events);
      canSave.set(true);
      storage.tellOthers();
      lastSaved.set(events);
    });
    return emptying;
  }

  async function orWithoutDatabase<Value>(read: () => Promise<Value>, fallback: Value): Promise<Value> {
    await emptyJournal();
    return read().catch(() => {
      canSave.set(false);
      return fallback;
    });
  }

  async function loadEvents(puzzle: string): Promise<HistoryEvent[]> {
    const stored = await orWithoutDatabase(() => readEvents(storage, puzzle), []);
    return [...stored, ...readJournal(storage).filter((event) => event.puzzle === puzzle)];
  }

  return {
    canSave,
    lastSaved,
    arrivals,
    record(event) {
      addToJournal(storage, event);
      void wait(AFTER_PAINT_MS, signal).then(emptyJournal);
    },
    emptyJournal,
    loadEvents,
    async loadIndex(month) {
      const outcomes: Record<string, Outcome> = await orWithoutDatabase(() => readOutcomes(storage, month), {});
      // What the database could not take is not in its index.
      for (const puzzle of new Set(readJournal(storage).map(({ puzzle }) => puzzle))) {
        if (monthOf(puzzle)) outcomes[puzzle] = outcomeOf(mergeHistories(await loadEvents(puzzle)));
      }
      return outcomes;
    },
  };
}
