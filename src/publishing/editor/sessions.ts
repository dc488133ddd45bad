import { createHash, randomBytes } from 'node:crypto';
import { type Refusal, refuse } from '../../core/refusal.ts';
import { counted } from '../../language/english.ts';
import { edit, type Publisher } from '../publisher.ts';
import { EDITOR_ID, passwordHash } from './account.ts';
import { claimAttempt, clearAttempts } from './attempts.ts';
import { record } from './log.ts';
import { matchesHash } from './password.ts';

export const SESSION_SECONDS = 30 * 24 * 60 * 60;

const WRONG_PASSWORD = refuse('password', 'That is not the password.');

/** The database holds only this, so a copy of the database signs nobody in. */
function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

/** Returns a new session's token. `source` names who is trying: each has its own count of wrong guesses. */
export async function signIn(
  publisher: Publisher,
  password: string,
  source: string,
): Promise<string | Refusal<'wait' | 'password'>> {
  const seconds = await claimAttempt(publisher, source);
  if (seconds > 0) {
    const wait = seconds < 120 ? counted(seconds, 'second') : counted(Math.ceil(seconds / 60), 'minute');
    return refuse('wait', `Too many tries. Try again in ${wait}.`);
  }
  const hash = await passwordHash(publisher);
  if (!hash || !(await matchesHash(password, hash))) return WRONG_PASSWORD;

  return edit(publisher, async (editing) => {
    const { db, now } = editing;
    // It may have been changed while this one was being compared.
    if ((await passwordHash(editing)) !== hash) return WRONG_PASSWORD;
    const token = randomBytes(32).toString('base64url');
    const expires_at = new Date(now().getTime() + SESSION_SECONDS * 1000).toISOString();
    await db.deleteFrom('editor_sessions').where('expires_at', '<=', now().toISOString()).execute();
    await db
      .insertInto('editor_sessions')
      .values({ token_hash: hashOf(token), editor: EDITOR_ID, expires_at })
      .execute();
    await clearAttempts(editing, source);
    await record(editing, 'sign-in', 'Signed in to the desk');
    return token;
  });
}

export async function isSignedIn({ db, now }: Publisher, token: string): Promise<boolean> {
  const session = await db
    .selectFrom('editor_sessions')
    .select('editor')
    .where('token_hash', '=', hashOf(token))
    .where('expires_at', '>', now().toISOString())
    .executeTakeFirst();
  return session !== undefined;
}

export async function signOut({ db }: Publisher, token: string): Promise<void> {
  await db.deleteFrom('editor_sessions').where('token_hash', '=', hashOf(token)).execute();
}
