import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { listCorrections } from '../../src/publishing/corrections/corrections.ts';
import { newSqlite, scratchFolder } from '../support/databases.ts';
import { freePort } from '../support/postgres.ts';
import { isPosix } from '../support/programs.ts';
import { reckon } from '../support/reckon.ts';
import { serveReleased } from '../support/released-site.ts';

function expectOneLine(args, env, cause) {
  const { status, stdout, stderr } = reckon(['serve', ...args], {
    env: { RECKON_DATABASE: newSqlite(), PORT: '0', ...env },
  });
  expect({ status, stdout, lines: stderr.trimEnd().split('\n') }).toEqual({
    status: 2,
    stdout: '',
    lines: [expect.stringMatching(cause)],
  });
  return stderr;
}

it.each([
  [{ PORT: 'eighty' }, /PORT must be a whole number/],
  [{ RECKON_TIMEZONE: 'Mars/Olympus' }, /RECKON_TIMEZONE/],
  [{ RECKON_URL: 'puzzles.example' }, /RECKON_URL/],
  [{ RECKON_TRUSTED_PROXIES: '10.0.0.0/99' }, /RECKON_TRUSTED_PROXIES/],
  [{ RECKON_DATABASE: 'mysql://editor:hunter2@127.0.0.1/site' }, /RECKON_DATABASE must be/],
])('names the bad setting in %j', (env, cause) => {
  expect(expectOneLine([], env, cause)).not.toMatch(/hunter2/);
});

it('names a busy port', async () => {
  const { port } = new URL((await serveReleased()).site.url);
  expectOneLine(['--port', port], {}, `Port ${port} is already in use`);
});

it('names a data folder that cannot be written', () => {
  // A file in its way, since permissions do not stop root.
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  expectOneLine([], { RECKON_DATABASE: join(file, 'data/reckon.db') }, /Cannot open the database .*data\/reckon.db/);
  expect(readFileSync(file, 'utf8')).toBe('');
});

it('names an unreachable database without its password', async () => {
  const RECKON_DATABASE = `postgres://editor:hunter2@127.0.0.1:${await freePort()}/site?password=hunter2`;
  expect(expectOneLine([], { RECKON_DATABASE }, /Cannot open the database.*ECONNREFUSED/)).not.toMatch(/hunter2/);
});

it.skipIf(!isPosix)('finishes an open request when told to stop', async () => {
  const { site, context } = await serveReleased();
  const headers = { 'content-type': 'application/x-www-form-urlencoded', expect: '100-continue' };
  const open = request(`${site.url}corrections`, { method: 'POST', headers });
  await once(open, 'continue');

  const halted = site.halt('SIGTERM');
  await expect
    .poll(
      () =>
        site.fetch('/healthz').then(
          () => 'open',
          () => 'closed',
        ),
      { timeout: 15_000 },
    )
    .toBe('closed');
  const [response] = await once(
    open.end('date=2031-03-10&slot=guess/standard&attempt=(2%2B5)*3&step=late'),
    'response',
  );
  response.resume();
  expect([response.statusCode, await halted]).toEqual([200, 0]);
  expect(await listCorrections(context, 'open')).toMatchObject([{ step: 'late' }]);
});
