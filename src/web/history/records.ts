import { isRecord } from '../../formats/events.ts';
import { isOutcome, type Outcome, type Outcomes } from '../../player/outcome.ts';
import { ask } from '../storage/ask.ts';
import type { OpenStorage } from '../storage/storage.ts';

/** The key in `kept` that is there while this device syncs. */
export const SYNC_KEY = 'sync';

/** `2027-01` for a daily puzzle's ID, and the empty text for any other. */
export function monthOf(puzzle: string): string {
  return /^(\d{4}-\d\d)-\d\d\//.exec(puzzle)?.[1] ?? '';
}

export function isIndex(value: unknown): value is Outcomes {
  return isRecord(value) && Object.values(value).every(isOutcome);
}

/** The outcomes of one month's daily puzzles or of all, and the months whose index must be made again. */
export async function readIndex(storage: OpenStorage, month?: string): Promise<[Record<string, Outcome>, string[]]> {
  const outcomes: Record<string, Outcome> = {};
  const damaged: string[] = [];
  // A month at a time, so that the page takes key presses in between however many years there are.
  for (const key of (await ask(storage, 'outcomes', (store) => store.getAllKeys(month))) as string[]) {
    const index = await ask<unknown>(storage, 'outcomes', (store) => store.get(key));
    if (isIndex(index)) Object.assign(outcomes, index);
    else damaged.push(key);
  }
  return [outcomes, damaged];
}
