import type { IDBPTransaction } from 'idb';
import { groupBy } from '../../core/lists.ts';
import type { HistoryEvent } from '../../formats/events.ts';
import { readEvent } from '../../formats/read-event.ts';
import { mergeHistories } from '../../player/history.ts';
import { type Outcomes, outcomeOf } from '../../player/outcome.ts';
import { databaseOf } from '../storage/database.ts';
import type { OpenStorage, Stores } from '../storage/storage.ts';
import { addToJournal, readJournal, removeFromJournal } from './journal.ts';
import { isIndex, monthOf, SYNC_KEY } from './records.ts';

const ALL_STORES = ['history', 'outcomes', 'damaged', 'outbox', 'kept'] as const;
type Writing = IDBPTransaction<Stores, typeof ALL_STORES, 'readwrite'>;

/** Tells the readable events of a stored record from the rest. */
export function sift(record: unknown = []): { events: HistoryEvent[]; damaged: unknown[] } {
  const items = Array.isArray(record) ? record : [record];
  const events = items.flatMap((item) => readEvent(item) ?? []);
  return { events, damaged: events.length === items.length ? [] : items.filter((item) => !readEvent(item)) };
}

/** Does all of `work` or none of it. */
export async function write<Result>(
  storage: OpenStorage,
  work: (transaction: Writing) => Promise<Result>,
): Promise<Result> {
  const transaction = (await databaseOf(storage)).transaction(ALL_STORES, 'readwrite');
  const working = work(transaction).catch((error) => {
    // Without this, a failure that was thrown rather than reported would commit the writes before it.
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([working, transaction.done]))[0];
}

/** Adds to one puzzle's record, setting aside what is damaged in it. */
async function unite(
  transaction: Writing,
  puzzle: string,
  more: readonly HistoryEvent[],
): Promise<{ puzzle: string; all: HistoryEvent[]; added: HistoryEvent[] }> {
  const history = transaction.objectStore('history');
  const { events, damaged } = sift(await history.get(puzzle));
  const known = new Set(events.map(({ id }) => id));
  const all = mergeHistories(events, more);
  const added = all.filter(({ id }) => !known.has(id));
  for (const item of damaged) await transaction.objectStore('damaged').add(item);
  if (added.length > 0 || damaged.length > 0) await history.put(all, puzzle);
  return { puzzle, all, added };
}

/** The events of a record that is damaged or in an older form. What is damaged is set aside, if there is room. */
export async function mendRecord(storage: OpenStorage, puzzle: string, record: unknown): Promise<HistoryEvent[]> {
  const { events, damaged } = sift(record);
  if (damaged.length > 0) await write(storage, (transaction) => unite(transaction, puzzle, [])).catch(() => undefined);
  return events;
}

/** Moves the journal's events to the database, and gives them. If that fails they stay, in their present form. */
export async function moveJournal(storage: OpenStorage): Promise<HistoryEvent[]> {
  const events = readJournal(storage).flatMap((entry) => readEvent(entry) ?? []);
  try {
    await writeEvents(storage, events);
  } catch (error) {
    for (const event of events) addToJournal(storage, event);
    throw error;
  }
  removeFromJournal(storage, events);
  return events;
}

export interface MergeOptions {
  readonly source?: 'sync';
  readonly onProgress?: (done: number, total: number) => void;
}

/** Merges events into the history, a month to a transaction, and counts those that were new. */
export async function writeEvents(
  storage: OpenStorage,
  events: readonly HistoryEvent[],
  { source, onProgress }: MergeOptions = {},
): Promise<number> {
  let count = 0;
  let done = 0;
  for (const [month, ofMonth] of groupBy(events, ({ puzzle }) => monthOf(puzzle))) {
    count += await write(storage, async (transaction) => {
      const puzzles = [...groupBy(ofMonth, ({ puzzle }) => puzzle)];
      const united = await Promise.all(puzzles.map(([puzzle, more]) => unite(transaction, puzzle, more)));
      const added = united.flatMap((record) => record.added);
      if (added.length === 0) return 0;
      if (month) {
        const outcomes = { ...(await indexOf(transaction, month)) };
        for (const { puzzle, all } of united) outcomes[puzzle] = outcomeOf(all);
        await transaction.objectStore('outcomes').put(outcomes, month);
      }
      if (source !== 'sync' && (await transaction.objectStore('kept').getKey(SYNC_KEY))) {
        await transaction.objectStore('outbox').add(added);
      }
      return added.length;
    });
    done += ofMonth.length;
    onProgress?.(done, events.length);
  }
  return count;
}

/** A month's outcomes, made again from its events if they are missing, damaged or in an older form. */
async function indexOf(transaction: Writing, month: string): Promise<Outcomes> {
  const stored = await transaction.objectStore('outcomes').get(month);
  if (isIndex(stored)) return stored;
  const records = await transaction.objectStore('history').getAll(IDBKeyRange.bound(`${month}-`, `${month}.`));
  const outcomes = outcomesOf(records.flatMap((record) => sift(record).events));
  await transaction.objectStore('outcomes').put(outcomes, month);
  return outcomes;
}

/** The outcomes of the daily puzzles among some events. */
function outcomesOf(events: readonly HistoryEvent[]): Outcomes {
  const puzzles = [...groupBy(events, ({ puzzle }) => puzzle)].filter(([puzzle]) => monthOf(puzzle));
  return Object.fromEntries(puzzles.map(([puzzle, own]) => [puzzle, outcomeOf(mergeHistories(own))]));
}

export function remakeIndex(storage: OpenStorage, month: string): Promise<Outcomes> {
  return write(storage, (transaction) => indexOf(transaction, month));
}
