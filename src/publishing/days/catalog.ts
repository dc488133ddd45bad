import { createHash } from 'node:crypto';
import { type SelectQueryBuilder, sql } from 'kysely';
import type { Text } from '../../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../../core/refusal.ts';
import { addDays } from '../../formats/dates.ts';
import { RULES } from '../../games/parts.ts';
import type { Puzzle } from '../../games/registry.ts';
import { type Slot, slotId } from '../../games/slots.ts';
import type { Database, Tables } from '../../store/tables.ts';
import type { Publisher } from '../publisher.ts';
import { readPuzzle } from '../stored.ts';
import { nextReleaseDate, slotsOn } from './lineup.ts';
import { ANY_GRADE, gradeOn, gradesSuiting, MAX_MISSES } from './week.ts';

/** With puzzles for fewer days than this, the desk warns. */
const LOW_STOCK = 14;
/** After this many known puzzles in a row, a generator is taken to have run dry. */
const MAX_REPEATS = 25;

export interface CatalogEntry {
  readonly id: string;
  readonly puzzle: Puzzle;
  /** It is used, of another grade or from an earlier generator, so a new one would be better. */
  readonly isMakeshift: boolean;
}

export interface Stock {
  readonly slot: Slot;
  /** How many days in a row, from the next release on, have an unused puzzle that suits them. */
  readonly days: number;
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

/**
 * The oldest unused entry that suits the day; or the unused one nearest in grade; or the one used longest ago, of the
 * day's grade if there is one.
 */
export async function nextInCatalog({ db }: Publisher, slot: Slot, date: string): Promise<CatalogEntry | undefined> {
  const entries = available(db, slot).select(['id', 'puzzle']).limit(1);
  const unused = entries.where('last_used', 'is', null);
  const suiting = await unused.where('grade', 'in', gradesSuiting(date)).orderBy('position').executeTakeFirst();
  const row =
    suiting ??
    (await unused
      .orderBy(sql`abs(grade - ${gradeOn(date)}) nulls last`)
      .orderBy('position')
      .executeTakeFirst()) ??
    (await entries
      .where('grade', 'in', gradesSuiting(date))
      .orderBy('last_used')
      .orderBy('position')
      .executeTakeFirst()) ??
    (await entries.orderBy('last_used').orderBy('position').executeTakeFirst());
  return row && { id: row.id, puzzle: readPuzzle(row.puzzle), isMakeshift: !suiting };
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

/** Adds one puzzle that has never been used, and returns its grade. */
async function generateEntry({ db, runJob }: Publisher, slot: Slot): Promise<number | Refusal> {
  const { seed } = await db.selectFrom('site').select('seed').executeTakeFirstOrThrow();
  for (let repeats = 0; repeats < MAX_REPEATS; repeats++) {
    const position = await takeNumber(db, slot);
    const puzzle = await runJob('generate', { ...slot, seed: `${seed}/${slotId(slot)}/${position}` });
    if (isRefusal(puzzle)) return puzzle;
    const rating = await runJob('rate', puzzle);
    if (isRefusal(rating)) return rating;

    const grade = rating?.grade ?? ANY_GRADE;
    const id = catalogId(puzzle);
    const lastUsed = db
      .selectFrom('releases')
      .select((row) => row.fn.max('date').as('date'))
      .where('catalog_id', '=', id);
    const added = await db
      .insertInto('catalog')
      .values({ id, slot: slotId(slot), puzzle: JSON.stringify(puzzle), position, grade, last_used: lastUsed })
      .onConflict((conflict) => conflict.doNothing())
      .returning('last_used')
      .executeTakeFirst();
    if (added?.last_used === null) return grade;
  }
  return refuse('exhausted', 'The generator makes only puzzles that the catalog already has');
}

/** Generates until a puzzle suits the day, and returns the grades of all that it added: the rest keep for other days. */
export async function generateFor(publisher: Publisher, slot: Slot, date: string): Promise<number[] | Refusal> {
  const grades: number[] = [];
  while (grades.length < MAX_MISSES) {
    const grade = await generateEntry(publisher, slot);
    if (isRefusal(grade)) return grade;
    grades.push(grade);
    if (gradesSuiting(date).includes(grade)) return grades;
  }
  return refuse('exhausted', 'The generator makes no puzzle of the day’s difficulty');
}

async function unusedGrades(db: Database, slot: Slot): Promise<(number | null)[]> {
  const rows = await available(db, slot).where('last_used', 'is', null).select('grade').execute();
  return rows.map(({ grade }) => grade);
}

/** Takes one that suits the day out of some grades, if there is one. */
function takeFor(grades: (number | null)[], date: string): boolean {
  const suiting: (number | null)[] = gradesSuiting(date);
  const place = grades.findLastIndex((grade) => suiting.includes(grade));
  if (place >= 0) grades.splice(place, 1);
  return place >= 0;
}

/** Of the slots in the coming line-up. */
export async function catalogStock(publisher: Publisher): Promise<Stock[]> {
  const first = await nextReleaseDate(publisher);
  return Promise.all(
    (await slotsOn(publisher, first)).map(async (slot) => {
      const grades = await unusedGrades(publisher.db, slot);
      let days = 0;
      while (takeFor(grades, addDays(first, days))) days++;
      return { slot, days, low: days < LOW_STOCK };
    }),
  );
}

/** Generates until every coming slot has puzzles for `days` days, the slots taking turns. One that cannot go on is left. */
export async function stockCatalog(publisher: Publisher, days: number): Promise<void> {
  const first = await nextReleaseDate(publisher);
  const spare = new Map<Slot, (number | null)[]>();
  for (const slot of await slotsOn(publisher, first)) spare.set(slot, await unusedGrades(publisher.db, slot));
  for (let day = 0; day < days; day++) {
    const date = addDays(first, day);
    for (const [slot, grades] of spare) {
      if (takeFor(grades, date)) continue;
      const added = await generateFor(publisher, slot, date);
      if (isRefusal(added)) spare.delete(slot);
      else grades.push(...added.slice(0, -1));
    }
  }
}
