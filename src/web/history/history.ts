import { type HistoryEvent, isEvent } from '../../formats/events.ts';
import { mergeHistories } from '../../player/history.ts';
import { type Outcomes, outcomeOf } from '../../player/outcome.ts';
import { wait } from '../platform/lifetime.ts';
import { countUp, type Observable, observable } from '../platform/observable.ts';
import { ask } from '../storage/ask.ts';
import type { OpenStorage } from '../storage/storage.ts';
import { addToJournal, readJournal } from './journal.ts';
import { monthOf, readIndex } from './records.ts';

/** The database's work waits until the move has been drawn. */
const AFTER_PAINT_MS = 50;

/** A game starts without the code that writes, mends and migrates. */
const loadWriting = (): Promise<typeof import('./writing.ts')> => import('./writing.ts');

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
  /** One puzzle's events, in no order. Without a database there is still the journal. */
  loadEvents(puzzle: string): Promise<HistoryEvent[]>;
  /** The outcomes of one month's daily puzzles, or of all, as far as their events say. */
  loadIndex(month?: string): Promise<Outcomes>;
}

export function historyIn(storage: OpenStorage, signal: AbortSignal): StoredHistory {
  const canSave = observable(true);
  const lastSaved = observable<readonly HistoryEvent[]>([]);
  const arrivals = observable(0);
  storage.watchOthers(() => countUp(arrivals));

  const inJournal = (): HistoryEvent[] => readJournal(storage).filter(isEvent);
  let emptying = Promise.resolve();

  function emptyJournal(): Promise<void> {
    emptying = emptying.then(async () => {
      // Until the code can be loaded, the journal keeps them.
      const writing = readJournal(storage).length > 0 && (await loadWriting().catch(() => undefined));
      const events = writing && (await writing.moveJournal(storage).catch(() => canSave.set(false)));
      if (!events || events.length === 0) return;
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
    const record = await orWithoutDatabase(
      () => ask<unknown>(storage, 'history', (store) => store.get(puzzle)),
      undefined,
    );
    const isSound = record === undefined || (Array.isArray(record) && record.every(isEvent));
    const stored = isSound ? (record ?? []) : await (await loadWriting()).mendRecord(storage, puzzle, record);
    return [...stored, ...inJournal().filter((event) => event.puzzle === puzzle)];
  }

  return {
    canSave,
    lastSaved,
    arrivals,
    record(event) {
      addToJournal(storage, event);
      // For an embedded page's script, which shares no code with the app.
      dispatchEvent(new CustomEvent('recorded', { detail: event }));
      void wait(AFTER_PAINT_MS, signal).then(emptyJournal);
    },
    emptyJournal,
    loadEvents,
    async loadIndex(month) {
      const [outcomes, damaged] = await orWithoutDatabase(() => readIndex(storage, month), [{}, []]);
      for (const key of damaged) {
        const { remakeIndex } = await loadWriting();
        Object.assign(outcomes, await orWithoutDatabase(() => remakeIndex(storage, key), {}));
      }
      // What the database could not take is not in its index.
      for (const puzzle of new Set(inJournal().map(({ puzzle }) => puzzle))) {
        if (monthOf(puzzle)) outcomes[puzzle] = outcomeOf(mergeHistories(await loadEvents(puzzle)));
      }
      return outcomes;
    },
  };
}
