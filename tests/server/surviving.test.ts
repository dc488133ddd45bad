import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { seededRandom } from '../../src/core/random.ts';
import { addDays } from '../../src/formats/dates.ts';
import { publishedPuzzleSchema } from '../../src/formats/puzzle.ts';
import { DEFAULT_LINEUP } from '../../src/games/slots.ts';
import { listCorrections } from '../../src/publishing/corrections/corrections.ts';
import { publishedDay } from '../../src/publishing/days/published.ts';
import { setPassword } from '../../src/publishing/editor/account.ts';
import { readLog } from '../../src/publishing/editor/log.ts';
import { onBothDatabases, openContext } from '../support/databases.ts';
import { PASSWORD, visitorOf } from '../support/desk.ts';
import { hasPostgres, startPostgres } from '../support/postgres.ts';
import { guess } from '../support/queue.ts';
import { postReport, serve, serveReleased } from '../support/released-site.ts';

const KILLS = Number(process.env.KILLS ?? 2);
const ROWS_IN_AN_IMPORT = 600;

function postJson(site, path, body) {
  return site.fetch(path, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
}

/** A kind of write. Each has a number, and `write` says whether the server acknowledged it. */
function writer(write) {
  let sent = 0;
  const acknowledged = [];
  return {
    acknowledged,
    /** Writes until the server is gone. */
    async keepWriting() {
      for (;;) {
        const number = sent++;
        const done = await write(number).catch(() => undefined);
        if (done === undefined) return;
        if (done) acknowledged.push(number);
        else await sleep(20);
      }
    },
  };
}

async function succeeds(request) {
  const response = await request;
  await response.text();
  return response.ok;
}

/** Each import's rows are pinned to dates of their own. */
function datesOfImport(number) {
  return Array.from({ length: ROWS_IN_AN_IMPORT }, (_, row) => addDays('2040-01-01', number * ROWS_IN_AN_IMPORT + row));
}

onBothDatabases((newDatabase) => {
  it('publishes one set when two servers start on an empty database at once', async () => {
    const database = newDatabase();
    const sites = await Promise.all([serve(database), serve(database)]);
    const [first, second] = await Promise.all(sites.map((site) => site.json('/api/today.json')));
    expect(first.puzzles).toHaveLength(DEFAULT_LINEUP.length);
    expect(second).toEqual(first);
    const releases = (await readLog(await openContext(database))).filter(({ action }) => action === 'release');
    expect(releases.map(({ actor }) => actor)).toEqual(DEFAULT_LINEUP.map(() => '(scheduler)'));
    expect(sites.map(({ log }) => log)).toEqual(['', '']);
  });

  // KILLS=100 is the long run.
  it('loses nothing acknowledged when killed amid releases, imports, corrections and sync', {
    timeout: 3_600_000,
  }, async () => {
    const site = await serve(newDatabase());
    const context = await openContext(site.database);
    const { db } = context;
    const random = seededRandom('kills');
    const rowsOf = async (query) => (await query.selectAll().execute()).length;
    const { code } = await (await postJson(site, '/api/sync/start', {})).json();
    await setPassword(context, PASSWORD);
    const editor = visitorOf({ request: (path, init) => site.fetch(path, { ...init, redirect: 'manual' }) });

    const reports = writer((number) => succeeds(postReport(site, `${number}`)));
    const batches = writer((number) => succeeds(postJson(site, '/api/sync/exchange', { code, batch: `${number}` })));
    const imports = writer(async (number) => {
      const file = new File(
        [JSON.stringify(datesOfImport(number).map((date) => guess('(2+5)*3', date)))],
        'queue.json',
      );
      return (await editor.post('/desk/import', { file })).text.includes(`Imported ${ROWS_IN_AN_IMPORT} drafts`);
    });

    async function killAmidWrites() {
      await editor.signIn();
      const writers = [reports, batches, imports];
      const before = writers.map(({ acknowledged }) => acknowledged.length);
      const writing = writers.map(({ keepWriting }) => keepWriting());
      while (writers.some(({ acknowledged }, index) => acknowledged.length === before[index]) && !site.log)
        await sleep(5);
      await sleep(random.between(0, 200));
      await Promise.all([site.halt('SIGKILL'), ...writing]);
    }

    async function killAmidRelease(date) {
      context.setClock(`${date}T00:00:00Z`);
      await site.setClock(`${date}T00:00:00Z`);
      const slots = random.between(1, 6);
      while ((await rowsOf(db.selectFrom('releases').where('date', '=', date))) < slots && !site.log) await sleep(5);
      await site.halt('SIGKILL');
    }

    let days = 1;
    for (let kill = 0; kill < KILLS; kill++) {
      await (kill % 2 === 0 ? killAmidWrites() : killAmidRelease(addDays('2031-03-10', days++)));
      const { puzzles } = await publishedDay(context, site.today());
      await site.start();
      const today = await site.json('/api/today.json');
      expect(today.puzzles.map((puzzle) => publishedPuzzleSchema.parse(puzzle))).toHaveLength(DEFAULT_LINEUP.length);
      expect(today.puzzles).toEqual(expect.arrayContaining(puzzles));
      expect(site.log).toBe('');
    }

    const kept = await listCorrections(context, 'open', { limit: 100_000 });
    expect(kept.map(({ step }) => Number(step))).toEqual(expect.arrayContaining(reports.acknowledged));
    const synced = await (await postJson(site, '/api/sync/exchange', { code })).json();
    expect(synced.batches.map(Number)).toEqual(expect.arrayContaining(batches.acknowledged));
    for (const number of imports.acknowledged) {
      expect(await rowsOf(db.selectFrom('queue').where('date', 'in', datesOfImport(number)))).toBe(ROWS_IN_AN_IMPORT);
    }
    expect((await rowsOf(db.selectFrom('queue'))) % ROWS_IN_AN_IMPORT).toBe(0);
    expect(await rowsOf(db.selectFrom('log').where('action', '=', 'release'))).toBe(DEFAULT_LINEUP.length * days);
  });
});

it.skipIf(!hasPostgres)('keeps two servers serving while PostgreSQL is down, and recovers by itself', async () => {
  const cluster = await startPostgres();
  onTestFinished(cluster.stop);
  const database = cluster.createDatabase();
  const sites = [(await serveReleased(database)).site, await serve(database)];
  const today = await sites[0].json('/api/today.json');
  expect(await sites[1].json('/api/today.json')).toEqual(today);
  // A server caches this by itself, but only a moment after it starts.
  for (const site of sites) await site.json('/api/days/2031-03-10.json');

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
