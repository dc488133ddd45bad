import { groupBy } from '../../core/lists.ts';
import { orThrow } from '../../core/refusal.ts';
import { counted } from '../../language/english.ts';
import { batches } from '../../store/batches.ts';
import type { QueueTable } from '../../store/tables.ts';
import { record } from '../editor/log.ts';
import { edit, type Publisher } from '../publisher.ts';
import { approveEntries } from './change.ts';
import { type Addition, dateClaims, describeAddition, listQueue } from './entries.ts';
import { isPrinted, whyKept } from './printed.ts';

export interface AddOptions {
  /** Otherwise they are drafts. It also approves the drafts among those that the queue already has. */
  readonly approve?: boolean;
  /** A puzzle that is already waiting moves to its new date. Otherwise it would be run on both. */
  readonly move?: boolean;
  readonly dryRun?: boolean;
}

interface Placed {
  /** A place in the list of additions. */
  readonly index: number;
  readonly id: string;
}

/** With any error, nothing was changed. */
export interface AddResult {
  readonly added: readonly Placed[];
  readonly moved: readonly (Placed & { readonly from: string | null })[];
  /** Those that the queue has, or has had: the same puzzle for the same date, or with no date asked for. */
  readonly skipped: readonly Placed[];
  /** Those of the moved and the skipped that were drafts. */
  readonly approved: readonly Placed[];
  readonly errors: readonly { readonly index: number; readonly message: string }[];
}

type Described = ReturnType<typeof describeAddition>;
type Known = Pick<QueueTable, 'id' | 'slot' | 'catalog_id' | 'date' | 'status' | 'position' | 'printed_for'>;

/** Tells which additions are entries that the queue has, entries that are to move, and new. */
function sortOut(
  queue: readonly Known[],
  descriptions: readonly Described[],
  move: boolean,
): { skipped: Placed[]; arriving: (Described & Placed & { entry?: Known })[] } {
  const puzzleOf = ({ slot, catalog_id }: Known | Described): string => `${slot}/${catalog_id}`;
  const known = new Map<string, string>();
  const remember = (row: Known | Described): void => {
    for (const key of [row.id, `${puzzleOf(row)}/null`, `${puzzleOf(row)}/${row.date}`]) known.set(key, row.id);
  };
  queue.forEach(remember);

  const skipped: Placed[] = [];
  const staying = new Set<string>();
  const fresh = descriptions.flatMap((described, index) => {
    const id = known.get(described.id) ?? known.get(`${puzzleOf(described)}/${described.date}`);
    if (id === undefined) {
      remember(described);
      return { ...described, index };
    }
    skipped.push({ index, id });
    if (described.date !== null || described.id === id) staying.add(id);
    return [];
  });
  const movable = groupBy(
    move ? queue.filter(({ id, status }) => status !== 'published' && !staying.has(id)) : [],
    puzzleOf,
  );
  return { skipped, arriving: fresh.map((row) => ({ ...row, entry: movable.get(puzzleOf(row))?.shift() })) };
}

/** Adds all of them or none. */
export async function addToQueue(
  publisher: Publisher,
  additions: readonly Addition[],
  { approve = false, move = false, dryRun = false }: AddOptions = {},
): Promise<AddResult> {
  const descriptions: Described[] = [];
  for await (const batch of batches(additions)) descriptions.push(...batch.map(describeAddition));

  return edit(publisher, async (editing) => {
    const { db } = editing;
    const queue = await db
      .selectFrom('queue')
      .select(['id', 'slot', 'catalog_id', 'date', 'status', 'position', 'printed_for'])
      .orderBy('position')
      .execute();
    const { skipped, arriving } = sortOut(queue, descriptions, move);
    const moves = arriving.flatMap(({ entry, index, id, date }) => (entry ? { entry, index, id, date } : []));
    const claim = await dateClaims(editing, new Set(moves.map(({ entry }) => entry.id)));
    const errors = arriving.flatMap(({ index, id, date, entry }) => {
      if (entry && isPrinted(editing, entry)) return { index, message: whyKept(entry.date) };
      const message = date !== null && claim({ id, puzzle: additions[index].puzzle }, date);
      return message ? { index, message } : [];
    });
    if (errors.length > 0) return { added: [], moved: [], skipped, approved: [], errors };

    const fresh = arriving.filter(({ entry }) => !entry);
    const drafts = approve ? await openDrafts(editing, skipped) : [];
    const movedDrafts = approve ? moves.filter(({ entry }) => entry.status === 'draft') : [];
    const result: AddResult = {
      added: fresh,
      moved: moves.map(({ entry, index, id }) => ({ index, id, from: entry.date })),
      skipped,
      approved: [...drafts.filter(({ id }) => !moves.some(({ entry }) => entry.id === id)), ...movedDrafts],
      errors,
    };
    if (dryRun) return result;

    await moveEntries(editing, moves);
    const created_at = editing.now().toISOString();
    const rows = fresh.map(
      ({ index }, place): QueueTable => ({
        ...descriptions[index],
        status: approve ? 'approved' : 'draft',
        position: (queue.at(-1)?.position ?? 0) + place + 1,
        problem: null,
        created_at,
      }),
    );
    for await (const batch of batches(rows)) await db.insertInto('queue').values(batch).execute();
    if (rows.length > 0)
      await record(editing, 'add', `Added ${counted(rows.length, approve ? 'approved puzzle' : 'draft')} to the queue`);
    orThrow(
      await approveEntries(
        editing,
        result.approved.map(({ id }) => id),
      ),
    );
    return result;
  });
}

/** Those that are drafts whose day has not come, each once. */
async function openDrafts(publisher: Publisher, entries: readonly Placed[]): Promise<Placed[]> {
  if (entries.length === 0) return [];
  const drafts = (await listQueue(publisher)).filter(({ status, missed }) => status === 'draft' && !missed);
  const unseen = new Set(drafts.map(({ id }) => id));
  return entries.filter(({ id }) => unseen.delete(id));
}

/** A moved entry takes its new row's ID, so that the old row, if it comes again, moves it back. */
async function moveEntries(
  editing: Publisher,
  moves: readonly { entry: Known; id: string; date: string | null }[],
): Promise<void> {
  const set = ({ id }: Known, values: Partial<Known>): Promise<unknown> =>
    editing.db.updateTable('queue').set(values).where('id', '=', id).execute();
  // All leave their dates first, since two may be changing places.
  for (const { entry } of moves) await set(entry, { date: null });
  for (const { entry, id, date } of moves) await set(entry, { id, date });
  if (moves.length > 0) await record(editing, 'pin', `Gave ${counted(moves.length, 'puzzle')} another date`);
}
