import { setImmediate } from 'node:timers/promises';

/** Few enough rows that one statement stays within both databases' limits on parameters. */
export const BATCH_SIZE = 500;

/** Between batches the event loop gets a turn: SQLite's queries never give it one, and visitors may be waiting. */
export async function* batches<Item>(items: readonly Item[]): AsyncGenerator<Item[]> {
  for (let start = 0; start < items.length; start += BATCH_SIZE) {
    if (start > 0) await setImmediate();
    yield items.slice(start, start + BATCH_SIZE);
  }
}
