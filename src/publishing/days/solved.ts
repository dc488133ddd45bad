import { createHash } from 'node:crypto';
import manifest from '../../../package.json' with { type: 'json' };
import { orThrow } from '../../core/refusal.ts';
import type { Day } from '../../formats/api.ts';
import type { Lesson } from '../../game/tutor.ts';
import type { Puzzle } from '../../games/registry.ts';
import type { Database } from '../../store/tables.ts';
import { type Publisher, today } from '../publisher.ts';

type Solutions = Map<string, Lesson<Puzzle>>;

/** Raise it when what is kept changes its shape, and older rows are worked out again. */
const SHAPE = 2;

/** The days that each site is working out just now, by source. */
const underWay = new WeakMap<Database, Map<string, Promise<Solutions>>>();

async function recallOrSolve(publisher: Publisher, { date, puzzles }: Day, source: string): Promise<Solutions> {
  const { db, runJob } = publisher;
  const kept = await db.selectFrom('solved_days').selectAll().where('date', '=', date).executeTakeFirst();
  if (kept?.source === source) return new Map(JSON.parse(kept.solved));

  const entries = await Promise.all(
    puzzles.map(async (puzzle) => [puzzle.id, orThrow(await runJob('wholeLesson', puzzle))] as const),
  );
  const row = { source, solved: JSON.stringify(entries) };
  await db
    .insertInto('solved_days')
    .values({ date, ...row })
    .onConflict((conflict) => conflict.column('date').doUpdateSet(row))
    .execute();
  return new Map(entries);
}

/**
 * A day's solutions by puzzle ID, or nothing until the day is over. They are worked out once, however many ask at a time,
 * and kept, because a crawler or an export asks for years of days. A revision or an upgrade has them worked out again.
 */
export async function solvedDay(publisher: Publisher, day: Day): Promise<Solutions | undefined> {
  if (day.date >= today(publisher)) return undefined;
  const source = createHash('sha256')
    .update(JSON.stringify([SHAPE, manifest.version, day.puzzles]))
    .digest('base64url');
  const days = underWay.get(publisher.db) ?? new Map<string, Promise<Solutions>>();
  underWay.set(publisher.db, days);
  if (!days.has(source))
    days.set(
      source,
      recallOrSolve(publisher, day, source).finally(() => days.delete(source)),
    );
  return days.get(source);
}
