import { setTimeout as sleep } from 'node:timers/promises';
import type { Publisher } from '../publisher.ts';

const REMEMBERED_MS = 24 * 60 * 60 * 1000;
/** By then a submission with no answer is taken to have gone down with its server. */
const ABANDONED_MS = 2 * 60 * 1000;
const POLL_MS = 50;

/**
 * Gives the answer that this submission has had already, waiting for it if another request, on any server, is at work
 * on it. With none, the submission is now the caller's, who must settle it.
 */
export async function claimSubmission({ db, now }: Publisher, hash: string): Promise<string | undefined> {
  const ago = (ms: number): string => new Date(now().getTime() - ms).toISOString();
  await db.deleteFrom('submissions').where('started_at', '<', ago(REMEMBERED_MS)).execute();
  for (; ; await sleep(POLL_MS)) {
    const started_at = now().toISOString();
    const claimed = await db
      .insertInto('submissions')
      .values({ hash, answer: null, started_at })
      .onConflict((conflict) =>
        conflict
          .column('hash')
          .doUpdateSet({ started_at })
          .where('submissions.answer', 'is', null)
          .where('submissions.started_at', '<', ago(ABANDONED_MS)),
      )
      .returning('hash')
      .executeTakeFirst();
    if (claimed) return undefined;
    const earlier = await db.selectFrom('submissions').select('answer').where('hash', '=', hash).executeTakeFirst();
    if (earlier?.answer) return earlier.answer;
  }
}

/** With no answer, nothing was done, and the submission may be tried again. */
export async function settleSubmission({ db }: Publisher, hash: string, answer?: string): Promise<void> {
  if (answer) await db.updateTable('submissions').set({ answer }).where('hash', '=', hash).execute();
  else await db.deleteFrom('submissions').where('hash', '=', hash).execute();
}
