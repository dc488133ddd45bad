import { type Refusal, refuse } from '../../core/refusal.ts';
import { edit, type Publisher } from '../publisher.ts';
import { record } from './log.ts';
import { hashPassword } from './password.ts';

export const EDITOR_ID = 1;
const PASSWORD_LENGTH = { least: 8, most: 1000 };

/** Nothing while the desk is locked. */
export async function passwordHash({ db }: Publisher): Promise<string | undefined> {
  return (await db.selectFrom('editor').select('password_hash').executeTakeFirst())?.password_hash;
}

/** Also signs everybody out and ends every wait, so whoever can run the command can always get in. */
export async function setPassword(publisher: Publisher, password: string): Promise<Refusal | undefined> {
  const { least, most } = PASSWORD_LENGTH;
  if (password.length < least) return refuse('password', `A password needs at least ${least} characters`);
  if (password.length > most) return refuse('password', `A password has at most ${most} characters`);
  const password_hash = await hashPassword(password);
  await edit(publisher, async (editing) => {
    const { db } = editing;
    for (const table of ['editor_sessions', 'sign_in_attempts', 'editor'] as const)
      await db.deleteFrom(table).execute();
    await db.insertInto('editor').values({ id: EDITOR_ID, password_hash }).execute();
    await record(editing, 'password', 'Set the editor’s password');
  });
}
