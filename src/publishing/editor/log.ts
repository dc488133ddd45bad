import { sql } from 'kysely';
import type { LogTable } from '../../store/tables.ts';
import { edit, type Publisher } from '../publisher.ts';

export type LogEntry = Readonly<LogTable>;

/** Who acts besides editors, whose names cannot have brackets. */
export const ACTORS = { command: '(command line)', scheduler: '(scheduler)' } as const;

/** Notes what was done. Inside an edit, the note stands or falls with that edit. */
export async function record(publisher: Publisher, action: string, detail: string): Promise<void> {
  const actor = publisher.actor?.() ?? null;
  await edit(publisher, ({ db, now }) =>
    db
      .insertInto('log')
      .values({ id: sql`(select coalesce(max(id), 0) + 1 from log)`, at: now().toISOString(), action, detail, actor })
      .execute(),
  );
}

export async function wasEverDone({ db }: Publisher, action: string): Promise<boolean> {
  return (
    (await db.selectFrom('log').select('id').where('action', '=', action).limit(1).executeTakeFirst()) !== undefined
  );
}

/** Newest first. For the next page, pass the last entry's ID as `before`. */
export function readLog(
  { db }: Publisher,
  { before, limit = 100 }: { before?: number; limit?: number } = {},
): Promise<LogEntry[]> {
  const newestFirst = db.selectFrom('log').selectAll().orderBy('id', 'desc').limit(limit);
  return (before === undefined ? newestFirst : newestFirst.where('id', '<', before)).execute();
}
