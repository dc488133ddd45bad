import { counted } from '../../games/wording.ts';
import { batches } from '../database/batches.ts';
import type { QueueTable } from '../database/tables.ts';
import { record } from '../log.ts';
import { edit, type Publisher } from '../publisher.ts';
import { approveEntries } from './change.ts';
import { type Addition, dateClaims, describeAddition, listQueue } from './entries.ts';

export interface AddOptions {
  /** Otherwise they are drafts. It also approves the drafts among those that the queue already has. */
  readonly approve?: boolean;
  readonly dryRun?: boolean;
}

/** Each `index` is a place in the list of additions. With any error, nothing was added. */
export interface AddResult {
  readonly added: readonly { readonly index: number; readonly id: string }[];
  /** Those that the queue has, or has had: the same puzzle for the same date, or with no date asked for. */
  readonly skipped: readonly { readonly index: number; readonly id: string }[];
  readonly errors: readonly { readonly index: number; readonly message: string }[];
}

type Known = Pick<QueueTable, 'id' | 'slot' | 'catalog_id' | 'date'>;

/** Adds all of them or none. */
export async function addToQueue(
  publisher: Publisher,
  additions: readonly Addition[],
  { approve = false, dryRun = false }: AddOptions = {},
): Promise<AddResult> {
  const descriptions: ReturnType<typeof describeAddition>[] = [];
  for await (const batch of batches(additions)) descriptions.push(...batch.map(describeAddition));

  return edit(publisher, async (editing) => {
    const { db } = editing;
    const known = new Map<string, Known>();
    const remember = (row: Known): void => {
      for (const key of [row.id, `${row.slot}/${row.catalog_id}/null`, `${row.slot}/${row.catalog_id}/${row.date}`]) {
        known.set(key, row);
      }
    };
    (await db.selectFrom('queue').select(['id', 'slot', 'catalog_id', 'date']).execute()).forEach(remember);
    const claim = await dateClaims(editing);
    const last = await db
      .selectFrom('queue')
      .select('position')
      .orderBy('position', 'desc')
      .limit(1)
      .executeTakeFirst();
    const created_at = editing.now().toISOString();

    const rows: QueueTable[] = [];
    const added: AddResult['added'][number][] = [];
    const skipped: AddResult['skipped'][number][] = [];
    const errors: AddResult['errors'][number][] = [];
    descriptions.forEach((described, index) => {
      const { id, slot, catalog_id, date } = described;
      const earlier = known.get(id) ?? known.get(`${slot}/${catalog_id}/${date}`);
      const message = earlier || date === null ? undefined : claim({ id, puzzle: additions[index].puzzle }, date);
      if (earlier) skipped.push({ index, id: earlier.id });
      else if (message) errors.push({ index, message });
      else {
        const position = (last?.position ?? 0) + rows.length + 1;
        const row: QueueTable = {
          ...described,
          status: approve ? 'approved' : 'draft',
          position,
          problem: null,
          created_at,
        };
        remember(row);
        rows.push(row);
        added.push({ index, id });
      }
    });
    if (errors.length > 0) return { added: [], skipped, errors };
    if (dryRun) return { added, skipped, errors };

    for await (const batch of batches(rows)) await db.insertInto('queue').values(batch).execute();
    if (rows.length > 0)
      await record(editing, 'add', `Added ${counted(rows.length, approve ? 'approved puzzle' : 'draft')} to the queue`);
    if (approve && skipped.length > 0) await approveDrafts(editing, new Set(skipped.map(({ id }) => id)));
    return { added, skipped, errors };
  });
}

async function approveDrafts(publisher: Publisher, ids: ReadonlySet<string>): Promise<void> {
  const drafts = (await listQueue(publisher)).filter(
    ({ id, status, missed }) => ids.has(id) && status === 'draft' && !missed,
  );
  await approveEntries(
    publisher,
    drafts.map(({ id }) => id),
  );
}
