import type { Text } from '../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../core/refusal.ts';
import type { FileRow } from '../../formats/queue-file.ts';
import type { Draft } from '../../game/fields.ts';
import type { Puzzle } from '../../games/registry.ts';
import type { JobResult } from '../../jobs/table.ts';
import { counted } from '../../language/english.ts';
import { worded } from '../../language/say.ts';
import { batches } from '../../store/batches.ts';
import { type Publisher, today } from '../publisher.ts';
import { type AddOptions, addToQueue } from './add.ts';
import { dateReader } from './dates.ts';
import type { Addition } from './entries.ts';

/** Enough to keep the workers busy, and few enough that other jobs get their turn. */
const JOBS_AT_ONCE = 8;
const MAX_REPEATS_LISTED = 5;

export interface ImportOptions extends Omit<AddOptions, 'move'> {
  readonly onProgress?: (done: number, total: number) => void;
}

export interface RowMessage {
  readonly row: number;
  readonly message: Text;
}

/** With any error, nothing was imported. */
export interface ImportResult {
  /** `id` is the queue entry's. */
  readonly imported: readonly (Puzzle & { readonly id: string; readonly date?: string })[];
  /** The rows whose puzzle was waiting for another date, or for none. */
  readonly moved: readonly { readonly row: number; readonly from: string | null; readonly to: string }[];
  /** The rows that were drafts in the queue, and are now approved. */
  readonly approved: readonly number[];
  /** The rows that the queue already has, or that repeat an earlier one. */
  readonly skipped: readonly number[];
  readonly errors: readonly RowMessage[];
  readonly warnings: readonly RowMessage[];
  readonly ignoredColumns: readonly string[];
}

/** Imports every row of a queue file, or none. Importing it again adds nothing. */
export async function importQueue(
  publisher: Publisher,
  bytes: Uint8Array,
  { onProgress, ...options }: ImportOptions = {},
): Promise<ImportResult | Refusal> {
  const file = await publisher.runJob('parseQueueFile', bytes);
  if (isRefusal(file)) return file;

  const outcomes = await verifyRows(publisher, file.rows, onProgress);
  const faults: (FileRow & RowMessage)[] = [];
  const additions: (FileRow & Addition)[] = [];
  outcomes.forEach((outcome, index) => {
    if (isRefusal(outcome)) faults.push({ ...file.rows[index], message: outcome.message });
    else additions.push({ ...file.rows[index], ...outcome });
  });

  // With faults already, the other rows are still tried, so that the editor hears of every one at once.
  const result = await addToQueue(publisher, additions, {
    ...options,
    move: true,
    dryRun: options.dryRun || faults.length > 0,
  });
  for (const { index, message } of result.errors) faults.push({ ...additions[index], message });
  const done = faults.length > 0 ? { added: [], moved: [], approved: [] } : result;
  const added = done.added.map(({ index, id }) => ({ ...additions[index], id }));
  const skipped = result.skipped.map(({ index }) => additions[index].row);
  return {
    imported: added.map(({ id, puzzle, date }) => ({ id, ...puzzle, ...(date && { date }) })),
    moved: done.moved.map(({ index, from }) => ({
      row: additions[index].row,
      from,
      to: additions[index].date as string,
    })),
    approved: done.approved.map(({ index }) => additions[index].row).sort((a, b) => a - b),
    skipped: skipped.concat(additions.flatMap(({ repeats }) => repeats)).sort((a, b) => a - b),
    errors: faults.flatMap(errorsOf).sort((a, b) => a.row - b.row),
    warnings: added.flatMap(({ row, warnings }) => warnings.map((message) => ({ row, message }))),
    ignoredColumns: file.ignoredColumns,
  };
}

/** What an import without errors did or would do, a sentence for each kind of change. */
export function importSummary(result: ImportResult, { approve, dryRun }: ImportOptions): string[] {
  const { imported, moved, approved, skipped } = result;
  const say = (done: string, would: string, what: string): string => `${dryRun ? `Would ${would}` : done} ${what}.`;
  const changes = [
    imported.length > 0 && say('Imported', 'import', counted(imported.length, approve ? 'approved puzzle' : 'draft')),
    approved.length > 0 &&
      say('Approved', 'approve', `${counted(approved.length, 'draft')} that the queue already had`),
    moved.length > 0 && say('Moved', 'move', `${counted(moved.length, 'puzzle')} to another date`),
  ].filter((sentence) => sentence !== false);
  const changed = new Set(approved);
  const untouched = skipped.filter((row) => !changed.has(row)).length;
  return [
    ...(untouched > 0 ? [`The queue already has ${counted(untouched, 'row')}.`] : []),
    ...(changes.length > 0 ? changes : ['There is nothing new to import.']),
  ];
}

/** What the editor should know of rows that were accepted. */
export function importRemarks({ moved, warnings }: ImportResult): RowMessage[] {
  const moves = moved.map(({ row, from, to }) => ({
    row,
    message: `The queue had this puzzle for ${from ?? 'the next free day'}. It moves to ${to}`,
  }));
  return [...moves, ...warnings].sort((a, b) => a.row - b.row);
}

function errorsOf({ row, repeats, message }: FileRow & RowMessage): RowMessage[] {
  if (repeats.length > MAX_REPEATS_LISTED)
    return [{ row, message: `${worded(message)} (and in ${repeats.length} more rows like it)` }];
  return [row, ...repeats].map((each) => ({ row: each, message }));
}

async function verifyRows(
  publisher: Publisher,
  rows: readonly FileRow[],
  onProgress: ImportOptions['onProgress'],
): Promise<(Addition | Refusal)[]> {
  const dates = rows.flatMap(({ fields }) => (isRefusal(fields) ? [] : (fields.date ?? [])));
  const readDate = dateReader(dates, today(publisher), publisher.timeZone);
  const verdicts = new Map<string, Promise<JobResult<'verify'>>>();

  async function verifyRow({ fields }: FileRow): Promise<Addition | Refusal> {
    if (isRefusal(fields)) return fields;
    const { date: typedDate, ...draft } = fields;
    if (!draft.game) return refuse('game', 'The row does not say which game it is for');
    const date = typedDate === undefined ? null : readDate(typedDate);
    if (isRefusal(date)) return date;
    const key = JSON.stringify(draft);
    const verdict = verdicts.get(key) ?? publisher.runJob('verify', draft as Draft);
    verdicts.set(key, verdict);
    const verified = await verdict;
    return isRefusal(verified) ? verified : { ...verified, date };
  }

  const outcomes: (Addition | Refusal)[] = [];
  let done = 0;
  for await (const batch of batches(rows)) {
    const first = done;
    const waiting = batch.entries();
    const takeRows = async (): Promise<void> => {
      for (const [index, row] of waiting) {
        outcomes[first + index] = await verifyRow(row);
        done++;
        onProgress?.(done, rows.length);
      }
    };
    await Promise.all(Array.from({ length: JOBS_AT_ONCE }, takeRows));
  }
  return outcomes;
}
