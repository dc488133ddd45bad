import { createHash } from 'node:crypto';
import manifest from '../../../package.json' with { type: 'json' };
import { orThrow } from '../../core/refusal.ts';
import type { Day } from '../../formats/api.ts';
import type { Lesson } from '../../game/tutor.ts';
import type { Puzzle } from '../../games/registry.ts';
import type { Database, Tables } from '../../store/tables.ts';
import { type Publisher, today } from '../publisher.ts';

type Solutions = Map<string, Lesson<Puzzle>>;

/** Raise it when what is kept changes its shape, and older rows are worked out again. */
const SHAPE = 2;
const DEADLINE_MS_PER_PUZZLE = 60_000;

/** A day is often asked for in one language after another, and pages draw faster from objects that they have seen. */
const DAYS_AT_HAND = 16;

/** By source, the last few days that each site was asked for, among them those that it is still working out. */
const atHand = new WeakMap<Database, Map<string, Promise<Solutions>>>();

function sourceOf({ puzzles }: Day): string {
  return createHash('sha256')
    .update(JSON.stringify([SHAPE, manifest.version, puzzles]))
    .digest('base64url');
}

/** One job and one commit, however many days there are. */
async function solve({ db, runJob }: Publisher, days: readonly Day[]): Promise<Tables['solved_days'][]> {
  const puzzles = days.flatMap((day) => day.puzzles);
  const deadlineMs = puzzles.length * DEADLINE_MS_PER_PUZZLE;
  const lessons = orThrow(await runJob('wholeLessons', puzzles, { deadlineMs })).map(orThrow);
  const rows = days.map((day) => ({
    date: day.date,
    source: sourceOf(day),
    solved: JSON.stringify(day.puzzles.map((puzzle) => [puzzle.id, lessons[puzzles.indexOf(puzzle)]])),
  }));
  await db
    .insertInto('solved_days')
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .column('date')
        .doUpdateSet(({ ref }) => ({ source: ref('excluded.source'), solved: ref('excluded.solved') })),
    )
    .execute();
  return rows;
}

async function recallOrSolve(publisher: Publisher, day: Day, source: string): Promise<Solutions> {
  const kept = await publisher.db.selectFrom('solved_days').selectAll().where('date', '=', day.date).executeTakeFirst();
  const [{ solved }] = kept?.source === source ? [kept] : await solve(publisher, [day]);
  return new Map(JSON.parse(solved));
}

/** Works out together those of a few days that `solvedDay` would have to work out one by one. */
export async function solveAhead(publisher: Publisher, days: readonly Day[]): Promise<void> {
  const over = days.filter(({ date }) => date < today(publisher));
  if (over.length === 0) return;
  const dates = over.map(({ date }) => date);
  const kept = await publisher.db.selectFrom('solved_days').select('source').where('date', 'in', dates).execute();
  const unsolved = over.filter((day) => !kept.map(({ source }) => source).includes(sourceOf(day)));
  if (unsolved.length > 0) await solve(publisher, unsolved);
}

/**
 * A day's solutions by puzzle ID, or nothing until the day is over. They are worked out once, however many ask at a time,
 * and kept, because a crawler or an export asks for years of days. A revision or an upgrade has them worked out again.
 */
export async function solvedDay(publisher: Publisher, day: Day): Promise<Solutions | undefined> {
  if (day.date >= today(publisher)) return undefined;
  const source = sourceOf(day);
  const days = atHand.get(publisher.db) ?? new Map<string, Promise<Solutions>>();
  atHand.set(publisher.db, days);
  const solutions = days.get(source) ?? recallOrSolve(publisher, day, source);
  solutions.catch(() => days.delete(source));
  const [oldest] = days.set(source, solutions).keys();
  if (days.size > DAYS_AT_HAND) days.delete(oldest);
  return solutions;
}
