import { type Refusal, refuse } from '../../core/refusal.ts';
import type { QueueTable } from '../../store/tables.ts';
import { record } from '../editor/log.ts';
import { edit, type Publisher, today } from '../publisher.ts';

/** It is on paper for a day that it has not missed, and so may not be changed. */
export function isPrinted(
  publisher: Publisher,
  { status, date, printed_for }: Pick<QueueTable, 'status' | 'date' | 'printed_for'>,
): boolean {
  return status === 'approved' && date !== null && date === printed_for && date >= today(publisher);
}

export function whyKept(date: string | null): string {
  const ways = `on that day’s page of the desk, or with reckon print --date ${date} --unlock`;
  return `That puzzle is printed for ${date}, so it stays. If the print will not be used, unlock the day ${ways}`;
}

/** The days still to be released whose puzzles are on paper, in order. */
export async function printedDates(publisher: Publisher): Promise<string[]> {
  const rows = await publisher.db
    .selectFrom('queue')
    .select(['status', 'date', 'printed_for'])
    .where('printed_for', '>=', today(publisher))
    .orderBy('date')
    .execute();
  return [...new Set(rows.filter((row) => isPrinted(publisher, row)).map(({ date }) => date as string))];
}

/** Makes a printed day's puzzles ordinary pins, which can be changed. */
export function unlockDay(publisher: Publisher, date: string): Promise<Refusal | undefined> {
  return edit(publisher, async (editing) => {
    if (!(await printedDates(editing)).includes(date))
      return refuse('unlocked', `No print holds the puzzles of ${date}`);
    await editing.db.updateTable('queue').set({ printed_for: null }).where('printed_for', '=', date).execute();
    await record(editing, 'pin', `Unlocked the printed puzzles of ${date}`);
  });
}
