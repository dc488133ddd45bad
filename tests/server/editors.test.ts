import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { writeBackup } from '../../src/publishing/backup/backup.ts';
import { restoreBackup } from '../../src/publishing/backup/restore.ts';
import { addEditor, listEditors, removeEditor, setPassword } from '../../src/publishing/editor/account.ts';
import { readLog } from '../../src/publishing/editor/log.ts';
import { hashPassword } from '../../src/publishing/editor/password.ts';
import { onBothDatabases, openContext, scratchFolder, type TestContext } from '../support/databases.ts';
import { editorOf, PASSWORD, visitorOf } from '../support/desk.ts';

async function added(context: TestContext, name: string) {
  await addEditor(context, name, `${name} password`);
  const editor = visitorOf(context);
  expect((await editor.signIn(`${name} password`, name)).status).toBe(200);
  return editor;
}

const statusOf = async (editor: ReturnType<typeof visitorOf>) => (await editor.get('/desk/log')).status;

onBothDatabases((newDatabase) => {
  it('logs who did what, when editors work at once', async () => {
    const context = await openContext(newDatabase());
    const editors = [await added(context, 'day'), await added(context, 'night')];
    const answers = ['(2+5)*3', '(1+5)*4'];
    await Promise.all(
      editors.map((editor, at) =>
        editor.post('/desk/compose', { game: 'guess', answer: answers[at], intent: 'draft' }),
      ),
    );
    const log = await readLog(context);
    const actorsOf = (action: string) => log.flatMap((entry) => (entry.action === action ? [entry.actor] : [])).sort();
    expect([actorsOf('sign-in'), actorsOf('add')]).toEqual(Array(2).fill(['day', 'night']));
    expect((await editors[0].get('/desk/log')).text).toMatch(/Sign out \(day\).*nightSigned in to the desk/);
  });

  it('ends the sessions of one editor alone, on a new password or on removal', async () => {
    const context = await openContext(newDatabase());
    const [shared, day, night] = [await editorOf(context), await added(context, 'day'), await added(context, 'night')];
    await setPassword(context, 'another password', 'DAY');
    expect([await statusOf(shared), await statusOf(day), await statusOf(night)]).toEqual([200, 401, 200]);

    expect(await removeEditor(context, 'night')).toEqual({ name: 'night', left: 2 });
    // The newcomer takes the number that has come free.
    await addEditor(context, 'weekend', PASSWORD);
    expect([await statusOf(shared), await statusOf(night)]).toEqual([200, 401]);
    expect((await night.signIn('night password', 'night')).status).toBe(401);
    expect((await visitorOf(context).signIn()).text).not.toContain('Sign out (');
  });

  it('keeps editors in a backup, and the one password of an earlier backup', async () => {
    const [source, context] = [await openContext(), await openContext(newDatabase())];
    const path = join(scratchFolder(), 'site.backup');
    await addEditor(source, 'night', PASSWORD);
    await writeBackup(source, path);
    await restoreBackup(context, path);
    expect((await visitorOf(context).signIn(PASSWORD, 'night')).status).toBe(200);

    const lines = [
      { format: 'reckon-backup', version: 4, createdAt: '2031-01-01T00:00:00.000Z' },
      { table: 'site', rows: [{ id: 1, seed: 'seed', edits: 0 }] },
      { table: 'editor', rows: [{ id: 1, password_hash: await hashPassword('the old password') }] },
      { end: true, rows: 2 },
    ];
    writeFileSync(path, lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
    await restoreBackup(context, path, { force: true });
    expect((await visitorOf(context).signIn('the old password')).status).toBe(200);
  });
});

it('takes a name however it is typed, and refuses one that is taken or could mislead', async () => {
  const context = await openContext();
  expect(await addEditor(context, ' Cafe\u0301  d’art ', PASSWORD)).toBe("Café d'art");
  expect((await visitorOf(context).signIn(PASSWORD, 'CAFÉ D’ART')).status).toBe(200);
  for (const name of ["café d'art", '(scheduler)', '', 'a'.repeat(61)]) {
    expect(await addEditor(context, name, PASSWORD)).toMatchObject({ code: 'editor' });
  }
  expect(await removeEditor(context, ' ')).toMatchObject({ code: 'editor' });
  await addEditor(context, 'night', PASSWORD);
  expect(await setPassword(context, PASSWORD)).toMatchObject({ message: expect.stringContaining('Name the editor') });
  expect(await listEditors(context)).toHaveLength(2);
});

it('slows guesses at names, and at a colleague’s password between sign-ins', async () => {
  const context = await openContext();
  await addEditor(context, 'day', PASSWORD);
  const night = await added(context, 'night');
  for (let guess = 0; guess < 5; guess++) {
    expect((await night.signIn(`guess ${guess}`, 'day')).status).toBe(401);
    if (guess === 2) expect((await visitorOf(context).signIn('night password', 'night')).status).toBe(200);
  }
  expect((await night.signIn(PASSWORD, 'day')).status).toBe(429);

  await setPassword(context, PASSWORD, 'day');
  for (let guess = 0; guess < 5; guess++) expect((await night.signIn(PASSWORD, `name ${guess}`)).status).toBe(401);
  expect((await night.signIn(PASSWORD, 'day')).status).toBe(429);
});
