import { isRefusal, type Refusal, refuse } from '../../core/refusal.ts';
import type { EditorTable } from '../../store/tables.ts';
import { edit, type Publisher } from '../publisher.ts';
import { record } from './log.ts';
import { hashPassword } from './password.ts';

export type Editor = Readonly<EditorTable>;

/** Whose the password is on a site that has never named anybody. */
export const USUAL_NAME = 'editor';
const PASSWORD_LENGTH = { least: 8, most: 1000 };
const MAX_NAME_CHARACTERS = 60;
/** With no brackets, so that no editor passes in the log for a command or the scheduler. */
const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} .'@+_-]*$/u;

function plainName(typed: string): string {
  return typed.normalize('NFKC').replaceAll('’', "'").replace(/\s+/g, ' ').trim();
}

/** The first to be added comes first. With none, the desk is locked. */
export function listEditors({ db }: Publisher): Promise<Editor[]> {
  return db.selectFrom('editor').selectAll().orderBy('id').execute();
}

/** Capitals make no difference. No name means the only editor or, among several, the one called `editor`. */
export function editorNamed(editors: readonly Editor[], typed = ''): Editor | undefined {
  const wanted = plainName(typed).toLowerCase();
  if (!wanted && editors.length === 1) return editors[0];
  return editors.find(({ name }) => name.toLowerCase() === (wanted || USUAL_NAME));
}

function noSuchEditor(editors: readonly Editor[], typed = ''): Refusal {
  const names = editors.map(({ name }) => name).join(', ');
  const cause = typed ? `There is no editor called “${typed}”.` : 'Name the editor.';
  return refuse('editor', `${cause} ${names ? `This site has: ${names}.` : 'Add one with `reckon editor add NAME`.'}`);
}

/** The name as it would be stored, if a new editor can have it. */
export async function freeName(publisher: Publisher, typed: string): Promise<string | Refusal> {
  const name = plainName(typed);
  if (!NAME.test(name) || name.length > MAX_NAME_CHARACTERS) {
    return refuse(
      'editor',
      `A name begins with a letter or digit, and has up to ${MAX_NAME_CHARACTERS} letters, digits, spaces and . ' @ + _ -`,
    );
  }
  const taken = editorNamed(await listEditors(publisher), name);
  if (!taken) return name;
  return refuse('editor', `${taken.name} is an editor already. \`reckon editor password\` changes a password.`);
}

/** Whose password `setPassword` would set. On a site with no editor, that is a new one. */
export async function passwordOwner(publisher: Publisher, name?: string): Promise<Editor | undefined | Refusal> {
  const editors = await listEditors(publisher);
  if (editors.length === 0 && (name ?? USUAL_NAME) === USUAL_NAME) return undefined;
  return editorNamed(editors, name) ?? noSuchEditor(editors, name);
}

async function hashIfFit(password: string): Promise<string | Refusal> {
  const { least, most } = PASSWORD_LENGTH;
  if (password.length < least) return refuse('password', `A password needs at least ${least} characters`);
  if (password.length > most) return refuse('password', `A password has at most ${most} characters`);
  return hashPassword(password);
}

async function insertEditor(editing: Publisher, name: string, password_hash: string): Promise<void> {
  const id = ((await listEditors(editing)).at(-1)?.id ?? 0) + 1;
  await editing.db.insertInto('editor').values({ id, name, password_hash }).execute();
  await record(editing, 'editor', `Added the editor “${name}”`);
}

/** Returns the name as it is stored. */
export async function addEditor(publisher: Publisher, typed: string, password: string): Promise<string | Refusal> {
  const hash = await hashIfFit(password);
  if (isRefusal(hash)) return hash;
  return edit(publisher, async (editing) => {
    const name = await freeName(editing, typed);
    if (!isRefusal(name)) await insertEditor(editing, name, hash);
    return name;
  });
}

/**
 * Also signs that editor out and ends every wait, so whoever can run the command can always get in. Returns the
 * editor's name.
 */
export async function setPassword(publisher: Publisher, password: string, name?: string): Promise<string | Refusal> {
  const password_hash = await hashIfFit(password);
  if (isRefusal(password_hash)) return password_hash;
  return edit(publisher, async (editing) => {
    const { db } = editing;
    const editor = await passwordOwner(editing, name);
    if (isRefusal(editor)) return editor;
    await db.deleteFrom('sign_in_attempts').execute();
    if (editor) {
      await db.deleteFrom('editor_sessions').where('editor', '=', editor.id).execute();
      await db.updateTable('editor').set({ password_hash }).where('id', '=', editor.id).execute();
      await record(editing, 'password', `Set the password of “${editor.name}”`);
    } else await insertEditor(editing, USUAL_NAME, password_hash);
    return editor?.name ?? USUAL_NAME;
  });
}

/** The editor's sessions go with the row. What they did stays in the log, under their name. */
export function removeEditor(publisher: Publisher, name: string): Promise<{ name: string; left: number } | Refusal> {
  return edit(publisher, async (editing) => {
    const editors = await listEditors(editing);
    const editor = name.trim() ? editorNamed(editors, name) : undefined;
    if (!editor) return noSuchEditor(editors, name.trim());
    await editing.db.deleteFrom('editor').where('id', '=', editor.id).execute();
    await record(editing, 'editor', `Removed the editor “${editor.name}”`);
    return { name: editor.name, left: editors.length - 1 };
  });
}
