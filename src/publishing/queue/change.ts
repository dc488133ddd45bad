import { type Refusal, refuse } from '../../core/refusal.ts';
import { RULES } from '../../games/parts.ts';
import type { Puzzle } from '../../games/registry.ts';
import { counted } from '../../language/english.ts';
import { slotName } from '../../language/names.ts';
import { worded } from '../../language/say.ts';
import { batches } from '../../store/batches.ts';
import type { QueueTable } from '../../store/tables.ts';
import { record } from '../editor/log.ts';
import { edit, type Publisher } from '../publisher.ts';
import { readPuzzle } from '../stored.ts';
import { type Addition, CHANGED, dateClaims, describeAddition, parseReference, referenceOf } from './entries.ts';
import { isPrinted, whyKept } from './printed.ts';

type Entry = Omit<QueueTable, 'puzzle'> & { readonly puzzle: Puzzle };
type Outcome = Promise<Refusal | undefined>;

/** Makes one edit to some waiting entries, if all of them exist, are as their references say, and are not on paper. */
function editEntries(
  publisher: Publisher,
  references: readonly string[],
  work: (editing: Publisher, entries: Entry[]) => Outcome,
): Outcome {
  return edit(publisher, async (editing) => {
    const entries: Entry[] = [];
    for await (const batch of batches([...new Set(references)])) {
      const rows = await editing.db
        .selectFrom('queue')
        .selectAll()
        .where(
          'id',
          'in',
          batch.map((reference) => parseReference(reference).id),
        )
        .where('status', '!=', 'published')
        .execute();
      const current = new Set(rows.flatMap((row) => [row.id, referenceOf(row)]));
      const unknown = batch.find((reference) => !current.has(reference));
      if (unknown !== undefined) {
        return parseReference(unknown).hasVersion
          ? CHANGED
          : refuse('unknown-entry', `The queue has no entry ${unknown}`);
      }
      const printed = rows.find((row) => isPrinted(editing, row));
      if (printed) return refuse('printed', whyKept(printed.date));
      entries.push(...rows.map((row) => ({ ...row, puzzle: readPuzzle(row.puzzle) })));
    }
    return entries.length > 0 ? work(editing, entries) : undefined;
  });
}

function nameOf(entries: readonly Pick<Entry, 'puzzle'>[]): string {
  const [{ puzzle }] = entries;
  return entries.length > 1
    ? counted(entries.length, 'puzzle')
    : `${slotName(puzzle)} “${worded(RULES.of(puzzle.game).describe(puzzle))}”`;
}

/** All or none. An entry that was set aside gets another chance. */
export function approveEntries(publisher: Publisher, references: readonly string[]): Outcome {
  return editEntries(publisher, references, async (editing, entries) => {
    const claim = await dateClaims(editing);
    for (const entry of entries) {
      const problem = entry.date && claim(entry, entry.date);
      if (problem) return refuse('date', `${problem}. Give ${nameOf([entry])} another date, or none.`);
    }
    for await (const batch of batches(entries.map(({ id }) => id))) {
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
export function removeEntries(publisher: Publisher, references: readonly string[]): Outcome {
  return editEntries(publisher, references, async (editing, entries) => {
    for await (const batch of batches(entries.map(({ id }) => id)))
      await editing.db.deleteFrom('queue').where('id', 'in', batch).execute();
    await record(editing, 'remove', `Removed ${nameOf(entries)} from the queue`);
  });
}

/** With no date, the entry goes back to waiting its turn. */
export function pinEntry(publisher: Publisher, reference: string, date: string | null): Outcome {
  return editEntries(publisher, [reference], async (editing, entries) => {
    const problem = date !== null && (await dateClaims(editing))(entries[0], date);
    if (problem) return refuse('date', problem);
    await editing.db.updateTable('queue').set({ date }).where('id', '=', entries[0].id).execute();
    await record(editing, 'pin', date ? `Pinned ${nameOf(entries)} to ${date}` : `Unpinned ${nameOf(entries)}`);
  });
}

/** Swaps an entry with its neighbor among the undated entries of its slot and status. */
export function moveEntry(publisher: Publisher, reference: string, direction: 'up' | 'down'): Outcome {
  return editEntries(publisher, [reference], async (editing, entries) => {
    const { db } = editing;
    const [{ id, slot, status, position }] = entries;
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

/** Puts another puzzle in an entry's place, as a draft with a new ID. It keeps the date, unless it has its own or null. */
export function replaceEntry(publisher: Publisher, reference: string, replacement: Addition): Outcome {
  return editEntries(publisher, [reference], async (editing, entries) => {
    const { db } = editing;
    const [{ id, ticked, date: oldDate }] = entries;
    const { puzzle, date = oldDate } = replacement;
    const row = describeAddition({ ...replacement, date });
    const problem = date !== null && (await dateClaims(editing))({ id, puzzle }, date);
    if (problem) return refuse('date', problem);
    if (row.id !== id && (await db.selectFrom('queue').select('id').where('id', '=', row.id).executeTakeFirst())) {
      return refuse('repeat', 'The queue has already had that puzzle');
    }
    await db
      .updateTable('queue')
      // A tick was for the old puzzle, and the new one may have a warning. What was unticked stays so.
      .set({ ...row, status: 'draft', problem: null, ticked: ticked === 0 ? 0 : null })
      .where('id', '=', id)
      .execute();
    await record(editing, 'replace', `Replaced ${nameOf(entries)} with ${nameOf([replacement])}`);
  });
}
