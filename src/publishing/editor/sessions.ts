import { randomBytes } from 'node:crypto';
import { type Refusal, refuse } from '../../core/refusal.ts';
import { counted } from '../../language/english.ts';
import { hashOf } from '../../store/secret-hash.ts';
import { edit, type Publisher } from '../publisher.ts';
import { type Editor, listEditors } from './account.ts';
import { claimAttempt, clearAttempts } from './attempts.ts';
import { record } from './log.ts';
import { hashPassword, matchesHash } from './password.ts';

export const SESSION_SECONDS = 30 * 24 * 60 * 60;

const WRONG_PASSWORD = refuse('password', 'That is not the password, or not the name.');

export interface Credentials {
  /** Nothing, if nobody has the name that was typed. */
  readonly editor: Editor | undefined;
  readonly password: string;
}

/** Returns a new session's token. `source` names who is trying: each has its own count of wrong guesses. */
export async function signIn(
  publisher: Publisher,
  { editor, password }: Credentials,
  source: string,
): Promise<string | Refusal<'wait' | 'password'>> {
  // Signing in clears a source's count, so guesses at each editor are also counted where only that editor clears them.
  const counts = editor ? [source, `${source} ${editor.id}`] : [source];
  for (const count of counts) {
    const seconds = await claimAttempt(publisher, count);
    if (seconds === 0) continue;
    const wait = seconds < 120 ? counted(seconds, 'second') : counted(Math.ceil(seconds / 60), 'minute');
    return refuse('wait', `Too many tries. Try again in ${wait}.`);
  }
  // A name that nobody has takes as long to refuse as a wrong password.
  if (!editor) await hashPassword(password);
  if (!editor || !(await matchesHash(password, editor.password_hash))) return WRONG_PASSWORD;

  return edit({ ...publisher, actor: () => editor.name }, async (editing) => {
    const { db, now } = editing;
    // It may have been changed while this one was being compared.
    if (!(await listEditors(editing)).some((one) => one.password_hash === editor.password_hash)) return WRONG_PASSWORD;
    const token = randomBytes(32).toString('base64url');
    const expires_at = new Date(now().getTime() + SESSION_SECONDS * 1000).toISOString();
    await db.deleteFrom('editor_sessions').where('expires_at', '<=', now().toISOString()).execute();
    await db
      .insertInto('editor_sessions')
      .values({ token_hash: hashOf(token), editor: editor.id, expires_at })
      .execute();
    for (const count of counts) await clearAttempts(editing, count);
    await record(editing, 'sign-in', 'Signed in to the desk');
    return token;
  });
}

/** The name of the editor whose session this is. */
export async function signedInAs({ db, now }: Publisher, token: string): Promise<string | undefined> {
  const session = await db
    .selectFrom('editor_sessions')
    .innerJoin('editor', 'editor.id', 'editor_sessions.editor')
    .select('editor.name')
    .where('token_hash', '=', hashOf(token))
    .where('expires_at', '>', now().toISOString())
    .executeTakeFirst();
  return session?.name;
}

export async function signOut({ db }: Publisher, token: string): Promise<void> {
  await db.deleteFrom('editor_sessions').where('token_hash', '=', hashOf(token)).execute();
}
