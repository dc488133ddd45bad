import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { newSqlite, openContext, scratchFolder } from '../support/databases.ts';
import { visitorOf } from '../support/desk.ts';
import { reckon } from '../support/reckon.ts';

it('sets the password from the first line of standard input, and a backup carries it', async () => {
  const env = { RECKON_DATABASE: newSqlite() };
  const tooShort = reckon(['editor', 'password'], { env, input: 'short\n' });
  expect(tooShort).toMatchObject({ status: 2, stderr: expect.stringContaining('at least 8 characters') });
  expect(reckon(['editor', 'password'], { env, input: 'cafe\u0301 au lait \r\nmore' }).status).toBe(0);

  const backup = join(scratchFolder(), 'site.backup');
  const moved = newSqlite();
  reckon(['backup', backup], { env });
  reckon(['restore', backup], { env: { RECKON_DATABASE: moved } });
  expect((await visitorOf(await openContext(moved)).signIn('café au lait ')).status).toBe(200);
});

it('adds, lists and removes editors, and the log names the command line', async () => {
  const env = { RECKON_DATABASE: newSqlite() };
  const editor = (...args: string[]) => reckon(['editor', ...args], { env, input: 'plum tree ledger\n' });
  for (const name of ['day', 'night']) expect(editor('add', name).status).toBe(0);
  expect(editor('password', 'noon')).toMatchObject({ status: 2, stderr: expect.stringContaining('has: day, night') });
  expect(editor('remove', 'Day').stdout).toBe('Removed day.\n');
  expect(editor('list', '--json').json()).toEqual([{ name: 'night' }]);
  const desk = await visitorOf(await openContext(env.RECKON_DATABASE)).signIn('plum tree ledger', 'night');
  expect(desk.text).toContain('(command line)Removed the editor “day”');
});

it('approves the starter walkthroughs with one command, and the export then has them', () => {
  const env = { RECKON_DATABASE: newSqlite(), RECKON_URL: 'https://puzzles.example' };
  const { approved } = reckon(['walkthroughs', 'approve', '--json'], { env }).json();
  expect(approved).toHaveLength(12);
  expect(reckon(['walkthroughs', 'approve'], { env }).stdout).toBe('No starter draft is waiting.\n');
  expect(reckon(['walkthroughs', 'approve', 'nonesuch'], { env }).status).toBe(2);
  const listed = reckon(['walkthroughs', 'list', '--json'], { env }).json();
  expect(listed).toMatchObject(Array(12).fill({ status: 'published', prepared: 'engine' }));

  const folder = join(scratchFolder(), 'site');
  reckon(['release'], { env });
  reckon(['export', folder], { env });
  for (const slug of approved) {
    expect(readFileSync(join(folder, 'walkthroughs', slug, 'index.html'), 'utf8')).toContain('Every solution');
  }
  expect(existsSync(join(folder, 'desk'))).toBe(false);
});
