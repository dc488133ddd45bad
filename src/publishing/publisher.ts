import { isRefusal, type Refusal, RefusalError } from '../core/refusal.ts';
import { dateIn } from '../formats/dates.ts';
import type { RunJob } from '../jobs/table.ts';
import type { Database } from '../store/tables.ts';

/** What everything in publishing works with. */
export interface Publisher {
  readonly db: Database;
  readonly timeZone: string;
  readonly runJob: RunJob;
  now(): Date;
  /** Who is at work, for the log. */
  actor?(): string | undefined;
}

export function today({ timeZone, now }: Publisher): string {
  return dateIn(timeZone, now());
}

/**
 * Makes one edit, whole or not at all; returning a refusal undoes it. Edits take turns across all processes, and each
 * tells every server to drop its cache. `work` must use the publisher that it is given, and should run no job.
 */
export async function edit<Result>(
  publisher: Publisher,
  work: (editing: Publisher) => Promise<Result>,
): Promise<Result> {
  if (publisher.db.isTransaction) return work(publisher);
  let refusal: Refusal | undefined;
  try {
    return await publisher.db.transaction().execute(async (db) => {
      // The lock on this row is what makes edits take turns.
      await db
        .updateTable('site')
        .set((row) => ({ edits: row('edits', '+', 1) }))
        .execute();
      const result = await work({ ...publisher, db });
      if (!isRefusal(result)) return result;
      refusal = result;
      throw new RefusalError(result);
    });
  } catch (error) {
    if (refusal) return refusal as Result;
    throw error;
  }
}

export async function countEdits({ db }: Publisher): Promise<number> {
  return (await db.selectFrom('site').select('edits').executeTakeFirstOrThrow()).edits;
}
