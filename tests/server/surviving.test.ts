import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { addDays } from '../../src/formats/dates.ts';
import { publishedPuzzleSchema } from '../../src/formats/puzzle.ts';
import { seededRandom } from '../../src/games/random.ts';
import { listCorrections } from '../../src/publishing/corrections.ts';
import { readLog } from '../../src/publishing/log.ts';
import { publishedDay } from '../../src/publishing/published.ts';
import { onBothDatabases, openContext } from '../support/databases.ts';
import { hasPostgres, startPostgres } from '../support/postgres.ts';
import { guess } from '../support/queue.ts';
import { RECKON } from '../support/reckon.ts';
import { postReport, serve, serveReleased } from '../support/released-site.ts';
import { clockAt } from '../support/site.ts';

const KILLS = Number(process.env.KILLS ?? 2);
const ROWS_IN_AN_IMPORT = 600;

function postJson(site, path, body) {
  return site.fetch(path, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
}

/** Writes until the server is gone, and notes each write that it acknowledged. */
async function keepWriting(name, acknowledged, write) {
  for (let count = 0; ; count++) {
    const text = `${name}N${count}`;
    const response = await write(text).catch(() => undefined);
    if (!response) return;
    if (response.ok) acknowledged.push(text);
    await response.body?.cancel().catch(() => {});
    await sleep(40);
  }
}

/** Each round's rows are pinned to dates of their own. */
function startImport(site, round) {
  const dates = Array.from({ length: ROWS_IN_AN_IMPORT }, (_, row) =>
    addDays('2040-01-01', round * ROWS_IN_AN_IMPORT + row),
  );
  const child = spawn(process.execPath, [RECKON, 'queue', 'import', '-'], {
    env: { ...process.env, ...clockAt(site.now().toISOString()), RECKON_DATABASE: site.database },
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  child.stdin.on('error', () => {}).end(JSON.stringify(dates.map((date) => guess('(2+5)*3', date))));
  return { child, dates, exit: once(child, 'exit') };
}

onBothDatabases((newDatabase) => {
  it('publishes one set when two servers start on an empty database at once', async () => {
    const database = newDatabase();
    const sites = await Promise.all([serve(database), serve(database)]);
    const [first, second] = await Promise.all(sites.map((site) => site.json('/api/today.json')));
    expect(first.puzzles).toHaveLength(7);
    expect(second).toEqual(first);
    expect((await readLog(await openContext(database))).filter(({ action }) => action === 'release')).toHaveLength(7);
    expect(sites.map(({ log }) => log)).toEqual(['', '']);
  });

  // KILLS=100 is the long run.
  it('loses nothing acknowledged when killed amid releases, imports, corrections and sync', {
    timeout: 3_600_000,
  }, async () => {
    const { site, context } = await serveReleased(newDatabase());
    const { db } = context;
    const random = seededRandom('kills');
    const { code } = await (await postJson(site, '/api/sync/start', {})).json();
    const [reports, batches] = [[], []];
    const rowsOf = async (query) => (await query.selectAll().execute()).length;

    for (let round = 1; round <= KILLS; round++) {
      const date = addDays('2031-03-10', round);
      const { child, dates, exit } = startImport(site, round);
      const writers = [
        keepWriting(`R${round}`, reports, (step) => postReport(site, step)),
        keepWriting(`R${round}`, batches, (batch) => postJson(site, '/api/sync/exchange', { code, batch })),
      ];
      await expect
        .poll(() => [reports, batches].every((list) => list.includes(`R${round}N0`)), { timeout: 60_000 })
        .toBe(true);
      context.setClock(`${date}T00:00:00Z`);
      await site.setClock(`${date}T00:00:00Z`);

      const slots = random.between(1, 6);
      while ((await rowsOf(db.selectFrom('releases').where('date', '=', date))) < slots) await sleep(5);
      child.kill('SIGKILL');
      await Promise.all([site.halt('SIGKILL'), ...writers]);
      const [status] = await exit;

      const imported = await rowsOf(db.selectFrom('queue').where('date', 'in', dates));
      expect([0, null]).toContain(status);
      expect(status === 0 ? [ROWS_IN_AN_IMPORT] : [0, ROWS_IN_AN_IMPORT]).toContain(imported);
      const { puzzles } = await publishedDay(context, date);
      await site.start();
      const today = await site.json('/api/today.json');
      expect(today.puzzles.map((puzzle) => publishedPuzzleSchema.parse(puzzle))).toHaveLength(7);
      expect(today.puzzles).toEqual(expect.arrayContaining(puzzles));
    }

    const kept = await listCorrections(context, 'open', { limit: 100_000 });
    expect(kept.map(({ step }) => step)).toEqual(expect.arrayContaining(reports));
    expect((await (await postJson(site, '/api/sync/exchange', { code })).json()).batches).toEqual(
      expect.arrayContaining(batches),
    );
    expect(await rowsOf(db.selectFrom('log').where('action', '=', 'release'))).toBe(7 * (KILLS + 1));
  });
});

it.skipIf(!hasPostgres)('keeps two servers serving while PostgreSQL is down, and recovers by itself', async () => {
  const cluster = await startPostgres();
  onTestFinished(cluster.stop);
  const database = cluster.createDatabase();
  const sites = [(await serveReleased(database)).site, await serve(database)];
  const today = await sites[0].json('/api/today.json');
  expect(await sites[1].json('/api/today.json')).toEqual(today);

  cluster.halt();
  for (const site of sites) {
    await site.setClock('2031-03-10T18:00:00Z');
    expect(await site.json('/api/today.json')).toEqual(today);
    expect((await site.fetch('/tiles/easy')).status).toBe(200);
    const write = await postReport(site, 'while down');
    expect([write.status, await write.text()]).toEqual([503, expect.stringContaining('database is unavailable')]);
    expect((await site.fetch('/healthz')).status).toBe(503);
    await site.setClock('2031-03-11T00:00:00Z');
    expect((await site.fetch('/api/today.json')).status).toBe(503);
    expect((await site.json('/api/days/2031-03-10.json')).puzzles).toEqual(today.puzzles);
  }

  cluster.start();
  for (const site of sites) {
    await expect.poll(async () => (await site.json('/healthz')).status, { timeout: 120_000 }).toBe('ok');
    expect((await site.json('/api/today.json')).date).toBe('2031-03-11');
    expect((await postReport(site, 'back up')).status).toBe(200);
    expect(site.log).toMatch(/ECONNREFUSED/);
    expect(site.log).not.toMatch(/not-for-logs/);
  }
});
