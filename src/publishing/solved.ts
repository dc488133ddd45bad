import { createHash } from 'node:crypto';
import type { Day } from '../formats/api.ts';
import type { Solved } from '../formats/solved.ts';
import type { Puzzle } from '../games/registry.ts';
import { wasStopped } from '../jobs/stopped.ts';
import { isRefusal, orThrow } from '../math/refusal.ts';
import { type Publisher, today } from './publisher.ts';

async function solve({ runJob }: Publisher, puzzle: Puzzle): Promise<Solved> {
  const moves = orThrow(await runJob('solve', puzzle));
  if (puzzle.game !== 'blanks') return { moves };
  const explanation = await runJob('explain', puzzle);
  // A puzzle that is beyond the explainer does without. An interrupted job must not be remembered as such.
  return isRefusal(explanation) && !wasStopped(explanation) ? { moves } : { moves, explanation: orThrow(explanation) };
}

/**
 * A day's solutions by puzzle ID, or nothing until the day is over. They are worked out once and kept, because a crawler
 * or an export asks for years of days. A revision has them worked out again.
 */
export async function solvedDay(publisher: Publisher, day: Day): Promise<Map<string, Solved> | undefined> {
  const { db } = publisher;
  const { date, puzzles } = day;
  if (date >= today(publisher)) return undefined;

  const source = createHash('sha256').update(JSON.stringify(puzzles)).digest('base64url');
  const kept = await db.selectFrom('solved_days').selectAll().where('date', '=', date).executeTakeFirst();
  if (kept?.source === source) return new Map(JSON.parse(kept.solved));

  const entries = await Promise.all(
    puzzles.map(async (puzzle) => [puzzle.id, await solve(publisher, puzzle)] as const),
  );
  const row = { source, solved: JSON.stringify(entries) };
  await db
    .insertInto('solved_days')
    .values({ date, ...row })
    .onConflict((conflict) => conflict.column('date').doUpdateSet(row))
    .execute();
  return new Map(entries);
}
