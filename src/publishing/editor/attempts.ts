import type { Publisher } from '../publisher.ts';

const FREE_ATTEMPTS = 5;
const FIRST_WAIT_MS = 15_000;
const MAX_WAIT_MS = 15 * 60_000;
const FORGOTTEN_AFTER_MS = 24 * 60 * 60_000;

function waitAfter(attempts: number): number {
  return attempts < FREE_ATTEMPTS ? 0 : Math.min(FIRST_WAIT_MS * 2 ** (attempts - FREE_ATTEMPTS), MAX_WAIT_MS);
}

/**
 * Counts a try before the password is looked at, so that guesses sent all at once are slowed like any others. Returns
 * the seconds to wait, or 0 to go ahead. A try that is told to wait is not counted, so no wait is ever drawn out.
 */
export async function claimAttempt({ db, now }: Publisher, source: string): Promise<number> {
  const time = now();
  const forgotten = new Date(time.getTime() - FORGOTTEN_AFTER_MS).toISOString();
  await db.deleteFrom('sign_in_attempts').where('last_at', '<', forgotten).execute();

  const before = await db.selectFrom('sign_in_attempts').selectAll().where('source', '=', source).executeTakeFirst();
  const attempts = before?.attempts ?? 0;
  // The distance either way, so that a clock set back does not lengthen the wait without end.
  const left = before ? waitAfter(attempts) - Math.abs(time.getTime() - Date.parse(before.last_at)) : 0;
  if (left > 0) return Math.ceil(left / 1000);

  const counted = { attempts: attempts + 1, last_at: time.toISOString() };
  const claimed = await db
    .insertInto('sign_in_attempts')
    .values({ source, ...counted })
    .onConflict((conflict) =>
      conflict.column('source').doUpdateSet(counted).where('sign_in_attempts.attempts', '=', attempts),
    )
    .returning('source')
    .executeTakeFirst();
  return claimed ? 0 : 1;
}

export async function clearAttempts({ db }: Publisher, source: string): Promise<void> {
  await db.deleteFrom('sign_in_attempts').where('source', '=', source).execute();
}
