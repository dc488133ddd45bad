import { createHash } from 'node:crypto';
import type { SelectQueryBuilder } from 'kysely';
import type { Text } from '../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../core/refusal.ts';
import { RULES } from '../../games/parts.ts';
import type { Puzzle } from '../../games/registry.ts';
import { type Slot, slotId } from '../../games/slots.ts';
import type { Database, Tables } from '../../store/tables.ts';
import type { Publisher } from '../publisher.ts';
import { readPuzzle } from '../stored.ts';
import { comingSlots } from './lineup.ts';

/** With fewer unused puzzles than this, the desk warns. */
const LOW_STOCK = 14;
/** After this many known puzzles in a row, a generator is taken to have run dry. */
const MAX_REPEATS = 25;

export interface CatalogEntry {
  readonly id: string;
  readonly puzzle: Puzzle;
}

export interface Stock {
  readonly slot: Slot;
  readonly unused: number;
  readonly low: boolean;
}

/** The same for two puzzles exactly when a player would call them the same. */
export function catalogId(puzzle: Puzzle): string {
  const fingerprint = RULES.of(puzzle.game).fingerprint(puzzle);
  return createHash('sha256').update(`${puzzle.game}:${fingerprint}`).digest('hex').slice(0, 16);
}

/** A slot's entries that may be released: not set aside, and not waiting in the queue for a day of their own. */
function available(db: Database, slot: Slot): SelectQueryBuilder<Tables, 'catalog', object> {
  return db
    .selectFrom('catalog')
    .where('slot', '=', slotId(slot))
    .where('set_aside', 'is', null)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('queue')
            .select('id')
            .whereRef('queue.catalog_id', '=', 'catalog.id')
            .where((row) => row('status', '=', 'draft').or('status', '=', 'approved')),
        ),
      ),
    );
}

/** The oldest unused entry, or else the one used longest ago. */
export async function nextInCatalog(
  { db }: Publisher,
  slot: Slot,
): Promise<(CatalogEntry & { readonly used: boolean }) | undefined> {
  const entries = available(db, slot).select(['id', 'puzzle', 'last_used']).limit(1);
  const row =
    (await entries.where('last_used', 'is', null).orderBy('position').executeTakeFirst()) ??
    (await entries.orderBy('last_used').orderBy('position').executeTakeFirst());
  return row && { id: row.id, puzzle: readPuzzle(row.puzzle), used: row.last_used !== null };
}

export async function markUsed({ db }: Publisher, id: string, date: string): Promise<void> {
  await db
    .updateTable('catalog')
    .set({ last_used: date })
    .where('id', '=', id)
    .where((row) => row('last_used', 'is', null).or('last_used', '<', date))
    .execute();
}

export async function setAsideInCatalog({ db }: Publisher, id: string, reason: Text): Promise<void> {
  await db
    .updateTable('catalog')
    .set({ set_aside: JSON.stringify(reason) })
    .where('id', '=', id)
    .execute();
}

/** Sees to it that the catalog never releases this puzzle, whether or not it has been generated yet. */
export async function keepOutOfCatalog({ db }: Publisher, puzzle: Puzzle, reason: Text): Promise<void> {
  await db
    .insertInto('catalog')
    .values({
      id: catalogId(puzzle),
      slot: slotId(puzzle),
      puzzle: JSON.stringify(puzzle),
      position: 0,
      set_aside: JSON.stringify(reason),
    })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ set_aside: JSON.stringify(reason) }))
    .execute();
}

/** A number that no other process gets for this slot. */
async function takeNumber(db: Database, slot: Slot): Promise<number> {
  const { generated } = await db
    .insertInto('slots')
    .values({ slot: slotId(slot), generated: 1 })
    .onConflict((conflict) =>
      conflict.column('slot').doUpdateSet((row) => ({ generated: row('slots.generated', '+', 1) })),
    )
    .returning('generated')
    .executeTakeFirstOrThrow();
  return generated;
}

/** Adds one puzzle that has never been used. */
export async function generateEntry({ db, runJob }: Publisher, slot: Slot): Promise<Refusal | undefined> {
  const { seed } = await db.selectFrom('site').select('seed').executeTakeFirstOrThrow();
  for (let repeats = 0; repeats < MAX_REPEATS; repeats++) {
    const position = await takeNumber(db, slot);
    const puzzle = await runJob('generate', { ...slot, seed: `${seed}/${slotId(slot)}/${position}` });
    if (isRefusal(puzzle)) return puzzle;

    const id = catalogId(puzzle);
    const lastUsed = db
      .selectFrom('releases')
      .select((row) => row.fn.max('date').as('date'))
      .where('catalog_id', '=', id);
    const added = await db
      .insertInto('catalog')
      .values({ id, slot: slotId(slot), puzzle: JSON.stringify(puzzle), position, last_used: lastUsed })
      .onConflict((conflict) => conflict.doNothing())
      .returning('last_used')
      .executeTakeFirst();
    if (added?.last_used === null) return undefined;
  }
  return refuse('exhausted', 'The generator makes only puzzles that the catalog already has');
}

/** Of the slots in the coming line-up. */
export async function catalogStock(publisher: Publisher): Promise<Stock[]> {
  return Promise.all(
    (await comingSlots(publisher)).map(async (slot) => {
      const { count } = await available(publisher.db, slot)
        .where('last_used', 'is', null)
        .select((row) => row.fn.countAll().as('count'))
        .executeTakeFirstOrThrow();
      return { slot, unused: Number(count), low: Number(count) < LOW_STOCK };
    }),
  );
}

/** Generates until every coming slot has `days` unused puzzles, the slots taking turns. One that cannot go on is left. */
export async function stockCatalog(publisher: Publisher, days: number): Promise<void> {
  const stock = await catalogStock(publisher);
  const stuck = new Set<Slot>();
  for (let level = 0; level < days; level++) {
    for (const { slot, unused } of stock) {
      if (unused <= level && !stuck.has(slot) && (await generateEntry(publisher, slot))) stuck.add(slot);
    }
  }
}
