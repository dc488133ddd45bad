import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, renameSync, rmSync, watch } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { releaseToday } from '../../src/publishing/days/release.ts';
import { record } from '../../src/publishing/editor/log.ts';
import { edit } from '../../src/publishing/publisher.ts';
import { newSqlite, openContext, scratchFolder } from '../support/databases.ts';
import { isPosix } from '../support/programs.ts';
import { quickJobs } from '../support/quick-jobs.ts';
import { RECKON, reckon } from '../support/reckon.ts';
import { postReport, serve, serveReleased } from '../support/released-site.ts';
import { clockAt, NOW } from '../support/site.ts';

const runIn = (cwd, ...args) => reckon(args, { cwd, env: { RECKON_DATABASE: '', ...clockAt(NOW) } });

it('keeps to the server’s zone in a command that names none, and follows a deliberate change', async () => {
  const [database, now, timeZone] = [newSqlite(), '2031-03-11T00:00:00Z', 'America/Los_Angeles'];
  const context = await openContext(database, { runJob: quickJobs, now, timeZone });
  await releaseToday(context);
  const site = await serve(database, { now, env: { RECKON_TIMEZONE: timeZone } });
  const run = (RECKON_TIMEZONE, ...args) =>
    reckon([...args, '--json'], { env: { RECKON_DATABASE: database, RECKON_TIMEZONE, ...clockAt(now) } });

  expect(run('', 'release').json()).toMatchObject({ date: '2031-03-10', released: [] });
  const folder = join(scratchFolder(), 'public');
  expect(run('', 'export', folder).json()).toMatchObject({ latest: '2031-03-10' });
  expect(readFileSync(join(folder, 'api/today.json'), 'utf8')).toContain(timeZone);
  for (const command of ['release', 'serve']) {
    expect(run('UTC', command)).toMatchObject({ status: 2, stderr: expect.stringContaining(timeZone) });
  }

  expect(run('', 'timezone', 'Mars/Olympus').status).toBe(2);
  expect(run(timeZone, 'timezone', 'America/Denver').status).toBe(0);
  expect(run('', 'timezone').json()).toEqual({ timeZone: 'America/Denver' });
  await expect
    .poll(() => site.json('/api/today.json'), { timeout: 30_000 })
    .toMatchObject({ date: '2031-03-10', timeZone: 'America/Denver', nextReleaseAt: '2031-03-11T06:00:00.000Z' });
});

it('makes no database to read from, and says when it makes one', () => {
  const [folder, queue] = [scratchFolder(), join(process.cwd(), 'tests/fixtures/queue.csv')];
  for (const [status, ...args] of [
    [0, 'queue', 'list'],
    [0, 'queue', 'import', queue, '--dry-run'],
    [2, 'queue', 'remove', 'abc'],
    [2, 'export', 'public'],
    [2, 'backup', 'site.backup'],
    [2, 'timezone'],
  ]) {
    expect(runIn(folder, ...args)).toMatchObject({
      status,
      stderr: expect.stringMatching(/no database at .*reckon.db/),
    });
  }
  expect(readdirSync(folder)).toEqual([]);
  expect(runIn(folder, 'queue', 'import', queue).stderr).toMatch(/Made a new database at .*reckon.db/);
  expect(runIn(folder, 'queue', 'list').stderr).toBe('');
});

it.each([
  ['queue import gone.csv', 'gone.csv'],
  ['revise 2031-03-10/guess/standard gone.csv --note Mended', 'gone.csv'],
  ['restore gone.backup', 'gone.backup'],
])('names the missing file in `%s`, and makes nothing', (command, file) => {
  const folder = scratchFolder();
  expect(runIn(folder, ...command.split(' '))).toMatchObject({
    status: 2,
    stderr: `error: Cannot find ${file}. Check its name and its folder.\n`,
  });
  expect(readdirSync(folder)).toEqual([]);
});

it('flags and withdraws a day that lies ahead, and refuses a clock that has been reset', async () => {
  const RECKON_DATABASE = newSqlite();
  for (const now of [NOW, '2032-03-10T12:00:00Z']) {
    await releaseToday(await openContext(RECKON_DATABASE, { runJob: quickJobs, now }));
  }
  const run = (now, ...args) => reckon(args, { env: { RECKON_DATABASE, ...clockAt(now) } });
  expect(run('1970-01-01T00:00:00Z', 'release')).toMatchObject({ status: 2, stderr: expect.stringMatching(/clock/) });
  expect(run(NOW, 'release').stderr).toContain('reckon withdraw 2032-03-10');
  expect(run(NOW, 'withdraw', '2032-03-10').status).toBe(0);
  expect(run(NOW, 'release').stderr).toBe('');
});

it.runIf(isPosix)('leaves nothing behind of a backup that is stopped, nor for long of one that is killed', async () => {
  const [RECKON_DATABASE, folder] = [newSqlite(), scratchFolder()];
  await edit(await openContext(RECKON_DATABASE), async (editing) => {
    for (let entry = 0; entry < 40; entry++) await record(editing, 'test', 'x'.repeat(1_000_000));
  });
  async function interrupt(signal) {
    const env = { ...process.env, RECKON_DATABASE };
    const child = spawn(process.execPath, [RECKON, 'backup', 'monday.backup'], { cwd: folder, env });
    // A change, and not the file's making: by then it has its header.
    const watcher = watch(folder, (event) => event === 'change' && child.kill(signal) && watcher.close());
    onTestFinished(() => watcher.close());
    await once(child, 'exit');
    return readdirSync(folder);
  }
  expect(await interrupt('SIGINT')).toEqual([]);
  expect(await interrupt('SIGKILL')).toEqual([expect.stringMatching(/\.partial$/)]);
  reckon(['backup', 'tuesday.backup'], { cwd: folder, env: { RECKON_DATABASE } });
  expect(readdirSync(folder)).toEqual(['tuesday.backup']);
});

it.runIf(isPosix).each([
  ['its folder is deleted', (path) => rmSync(dirname(path), { recursive: true })],
  ['its log is deleted', (path) => rmSync(`${path}-wal`)],
  ['its file is replaced', async (path) => renameSync(await closedDatabase(), path)],
])('acknowledges no write, and says that it is down, once %s', async (_, lose) => {
  const { site } = await serveReleased();
  const today = await site.json('/api/today.json');
  await lose(site.database);
  expect((await postReport(site, 'lost')).status).toBe(503);
  expect((await site.fetch('/healthz')).status).toBe(503);
  expect(await site.json('/api/today.json')).toEqual(today);
  await expect.poll(() => site.log).toMatch(/deleted or replaced/);
});

async function closedDatabase() {
  const path = newSqlite();
  await (await openContext(path)).db.destroy();
  return path;
}
