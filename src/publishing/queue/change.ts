import { type Puzzle, rulesOf } from '../../games/registry.ts';
import { slotId, slotName } from '../../games/slots.ts';
import { counted } from '../../games/wording.ts';
import { type Refusal, refuse } from '../../math/refusal.ts';
import { batches } from '../database/batches.ts';
import type { QueueTable } from '../database/tables.ts';
import { record } from '../log.ts';
import { edit, type Publisher } from '../publisher.ts';
import { type Addition, dateClaims, describeAddition } from './entries.ts';

type Entry = Omit<QueueTable, 'puzzle'> & { readonly puzzle: Puzzle };
type Outcome = Promise<Refusal | undefined>;

/** Makes one edit to some waiting entries, if all of them exist. */
function editEntries(
  publisher: Publisher,
  ids: readonly string[],
  work: (editing: Publisher, entries: Entry[]) => Outcome,
): Outcome {
  return edit(publisher, async (editing) => {
    const entries: Entry[] = [];
    for await (const batch of batches([...new Set(ids)])) {
      const rows = await editing.db
        .selectFrom('queue')
        .selectAll()
        .where('id', 'in', batch)
        .where('status', '!=', 'published')
        .execute();
      const unknown = batch.find((id) => !rows.some((row) => row.id === id));
      if (unknown !== undefined) return refuse('unknown-entry', `The queue has no entry ${unknown}`);
      entries.push(...rows.map((row) => ({ ...row, puzzle: JSON.parse(row.puzzle) })));
    }
    return entries.length > 0 ? work(editing, entries) : undefined;
  });
}

function nameOf(entries: readonly Pick<Entry, 'puzzle'>[]): string {
  const [{ puzzle }] = entries;
  return entries.length > 1
    ? counted(entries.length, 'puzzle')
    : `${slotName(puzzle)} “${rulesOf(puzzle.game).describe(puzzle)}”`;
}

/** All or none. An entry that was set aside gets another chance. */
export function approveEntries(publisher: Publisher, ids: readonly string[]): Outcome {
  return editEntries(publisher, ids, async (editing, entries) => {
    const claim = await dateClaims(editing);
    for (const entry of entries) {
      const problem = entry.date && claim(entry, entry.date);
      if (problem) return refuse('date', `${problem}. Give entry ${entry.id} another date, or none.`);
    }
    for await (const batch of batches(ids)) {
      await editing.db
        .updateTable('queue')
        .set({ status: 'approved', problem: null })
        .where('id', 'in', batch)
        .execute();
    }
    await record(editing, 'approve', `Approved ${nameOf(entries)}`);
  });
}

/** All or none. */
export function removeEntries(publisher: Publisher, ids: readonly string[]): Outcome {
  return editEntries(publisher, ids, async (editing, entries) => {
    for await (const batch of batches(ids)) await editing.db.deleteFrom('queue').where('id', 'in', batch).execute();
    await record(editing, 'remove', `Removed ${nameOf(entries)} from the queue`);
  });
}

/** With no date, the entry goes back to waiting its turn. */
export function pinEntry(publisher: Publisher, id: string, date: string | null): Outcome {
  return editEntries(publisher, [id], async (editing, entries) => {
    const problem = date !== null && (await dateClaims(editing))(entries[0], date);
    if (problem) return refuse('date', problem);
    await editing.db.updateTable('queue').set({ date }).where('id', '=', id).execute();
    await record(editing, 'pin', date ? `Pinned ${nameOf(entries)} to ${date}` : `Unpinned ${nameOf(entries)}`);
  });
}

/** Swaps an entry with its neighbor among the undated entries of its slot and status. */
export function moveEntry(publisher: Publisher, id: string, direction: 'up' | 'down'): Outcome {
  return editEntries(publisher, [id], async (editing, entries) => {
    const { db } = editing;
    const [{ slot, status, position }] = entries;
    const neighbor = await db
      .selectFrom('queue')
      .select(['id', 'position'])
      .where('slot', '=', slot)
      .where('status', '=', status)
      .where('date', 'is', null)
      .where('position', direction === 'up' ? '<' : '>', position)
      .orderBy('position', direction === 'up' ? 'desc' : 'asc')
      .limit(1)
      .executeTakeFirst();
    if (!neighbor) return undefined;
    await db.updateTable('queue').set({ position: neighbor.position }).where('id', '=', id).execute();
    await db.updateTable('queue').set({ position }).where('id', '=', neighbor.id).execute();
    await record(editing, 'move', `Moved ${nameOf(entries)} ${direction}`);
  });
}

/** Puts another puzzle of the same slot in an entry's place, as a draft with a new ID. */
export function replaceEntry(publisher: Publisher, id: string, replacement: Omit<Addition, 'date'>): Outcome {
  return editEntries(publisher, [id], async (editing, entries) => {
    const { db } = editing;
    const [{ slot, date, puzzle }] = entries;
    if (slotId(replacement.puzzle) !== slot)
      return refuse('slot', `The replacement must be a ${slotName(puzzle)} puzzle`);
    const row = describeAddition({ ...replacement, date });
    const problem = date !== null && (await dateClaims(editing))(entries[0], date);
    if (problem) return refuse('date', problem);
    if (row.id !== id && (await db.selectFrom('queue').select('id').where('id', '=', row.id).executeTakeFirst())) {
      return refuse('repeat', 'The queue has already had that puzzle');
    }
    await db
      .updateTable('queue')
      .set({ ...row, status: 'draft', problem: null })
      .where('id', '=', id)
      .execute();
    await record(editing, 'replace', `Replaced ${nameOf(entries)} with ${nameOf([replacement])}`);
  });
}
