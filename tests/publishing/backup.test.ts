import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { eraseSync, exchange, startSync } from '../../src/community/sync.ts';
import { DEFAULT_LINEUP } from '../../src/games/slots.ts';
import { writeBackup } from '../../src/publishing/backup/backup.ts';
import { linesOf } from '../../src/publishing/backup/file.ts';
import { restoreBackup } from '../../src/publishing/backup/restore.ts';
import { MAX_BATCH_BYTES, readBatches } from '../../src/publishing/backup/rows.ts';
import { submitCorrection } from '../../src/publishing/corrections/corrections.ts';
import { listUpdates, publishedDays, publishedPuzzle } from '../../src/publishing/days/published.ts';
import { releaseToday } from '../../src/publishing/days/release.ts';
import { revisePuzzle } from '../../src/publishing/days/revise.ts';
import { readLog, record } from '../../src/publishing/editor/log.ts';
import { countEdits, edit } from '../../src/publishing/publisher.ts';
import { listQueue } from '../../src/publishing/queue/entries.ts';
import { changeZone, knownZone } from '../../src/publishing/site.ts';
import { MIGRATIONS } from '../../src/store/migrate.ts';
import { BACKED_UP } from '../../src/store/tables.ts';
import { newSqlite, onBothDatabases, openContext, scratchFolder } from '../support/databases.ts';
import { isPosix } from '../support/programs.ts';
import { enqueue, guess } from '../support/queue.ts';
import { quickJobs } from '../support/quick-jobs.ts';

const GUESS = '2031-03-10/guess/standard';

async function livedIn(database) {
  const context = await openContext(database, { runJob: quickJobs });
  await enqueue(context, [guess('(2+5)*3'), guess('(2+6)*3', '2031-04-01')]);
  await releaseToday(context);
  await revisePuzzle(context, GUESS, { answer: '(2+7)*3' }, 'A note with √, \u2028 and\ntwo lines');
  await submitCorrection(context, { puzzleId: GUESS, attempt: '(3+4)*3', step: 'Why?' });
  return context;
}

async function backedUp(context) {
  const path = join(scratchFolder(), 'site.backup');
  await writeBackup(context, path);
  return path;
}

/** Every row, but for what a restore itself changes. */
async function contents({ db }) {
  const lines = [];
  for await (const { table, rows } of readBatches(db)) {
    for (const { edits, ...row } of rows) if (row.action !== 'restore') lines.push(JSON.stringify([table, row]));
  }
  return lines.sort();
}

onBothDatabases((newDatabase) => {
  it('moves a site from SQLite to this database and back', async () => {
    const first = await livedIn(newSqlite());
    await edit(first, async (editing) => {
      for (let entry = 0; entry < 600; entry++) await record(editing, 'test', `More than one batch: ${entry}`);
    });
    const [second, third] = [await openContext(newDatabase()), await openContext(newSqlite())];
    const path = await backedUp(first);
    if (isPosix) expect(statSync(path).mode & 0o777).toBe(0o600);

    expect(await restoreBackup(second, path)).toEqual({ rows: (await contents(first)).length, kept: 0 });
    await restoreBackup(third, await backedUp(second));
    expect(await contents(third)).toEqual(await contents(first));
    expect(await readLog(third, { limit: 1000 })).toHaveLength(604 + DEFAULT_LINEUP.length);
    expect(await publishedPuzzle(second, GUESS)).toEqual(await publishedPuzzle(first, GUESS));
  });

  it('overwrites a site only when forced, and then tells its servers', async () => {
    const [source, target] = [await livedIn(newSqlite()), await openContext(newDatabase())];
    const path = await backedUp(source);
    await enqueue(target, [guess('(2+8)*3')]);
    const [before, edits] = [await contents(target), await countEdits(target)];

    expect((await restoreBackup(target, path)).message).toMatch(/--force/);
    expect(await contents(target)).toEqual(before);
    await restoreBackup(target, path, { force: true });
    expect(await contents(target)).toEqual(await contents(source));
    expect(await countEdits(target)).toBe(edits + 1);
  });

  it('keeps what was published, revised and erased after the backup', async () => {
    const context = await livedIn(newDatabase());
    const { code } = await startSync(context, 'home');
    await exchange(context, { code, batch: 'c2FtcGxl' }, 'home');
    await enqueue(context, [guess('(2+8)*3')]);
    const path = await backedUp(context);

    await revisePuzzle(context, GUESS, { answer: '(2+9)*3' }, 'Again');
    await enqueue(context, [{ game: 'blanks', equation: '_*_+_=47' }, guess('(3+8)*3', '2031-05-01')]);
    context.setClock('2031-03-11T12:00:00Z');
    await releaseToday(context);
    await eraseSync(context, code);
    const seen = async () => [await publishedDays(context, '2031', '2032'), await listUpdates(context)];
    const before = await seen();

    expect(await restoreBackup(context, path, { force: true })).toMatchObject({ kept: DEFAULT_LINEUP.length + 1 });
    expect((await releaseToday(context)).released).toEqual([]);
    expect(await seen()).toEqual(before);
    expect(await listQueue(context)).toMatchObject([{ date: '2031-04-01' }]);
    expect(await exchange(context, { code }, 'home')).toMatchObject({ code: 'erased' });
    expect(await context.db.selectFrom('sync_batches').selectAll().execute()).toEqual([]);
  });

  it('keeps the day that a new site released after the database was lost', async () => {
    const path = await backedUp(await livedIn(newSqlite()));
    const context = await openContext(newDatabase(), { runJob: quickJobs, now: '2031-03-11T12:00:00Z' });
    await releaseToday(context);
    const today = await publishedDays(context, '2031-03-11', '2031-03-11');
    expect((await restoreBackup(context, path)).message).toMatch(/another site/);
    await restoreBackup(context, path, { force: true });
    expect(await publishedDays(context, '2031-03-11', '2031-03-11')).toEqual(today);
    expect(await publishedPuzzle(context, GUESS)).toMatchObject({ revision: 2 });
  });

  it('carries the zone, and refuses a setting that contradicts it', async () => {
    const source = await livedIn(newSqlite());
    await changeZone(source, 'Europe/Rome');
    const [path, target] = [await backedUp(source), await openContext(newDatabase())];
    expect((await restoreBackup(target, path, { timeZone: 'UTC' })).message).toMatch(/is in Europe\/Rome/);
    await restoreBackup(target, path);
    expect(await knownZone(target.db)).toBe('Europe/Rome');

    await changeZone(target, 'Asia/Tokyo');
    await restoreBackup(target, path, { force: true });
    expect(await knownZone(target.db)).toBe('Asia/Tokyo');
  });

  it('moves large rows a few at a time, also from a backup that has them all on one line', async () => {
    const source = await openContext(newDatabase());
    const details = Array.from({ length: 30 }, (_, id) => `${id}${'},{"id":√\\'.repeat(20_000)}},{`);
    for (const detail of details) await record(source, 'test', detail);
    const path = await backedUp(source);
    const lines = readFileSync(path, 'utf8').trimEnd().split('\n');
    expect(Math.max(...lines.map(({ length }) => length))).toBeLessThan(2 * MAX_BATCH_BYTES);

    const start = lines.findIndex((line) => JSON.parse(line).table === 'log');
    const rows = lines.slice(start, -1).flatMap((line) => JSON.parse(line).rows);
    writeFileSync(path, [...lines.slice(0, start), JSON.stringify({ table: 'log', rows }), lines.at(-1)].join('\n'));
    for await (const line of linesOf(path)) expect(line.length).toBeLessThan(3 * MAX_BATCH_BYTES);
    const target = await openContext(newDatabase());
    await restoreBackup(target, path);
    const restored = (await readLog(target)).slice(1).toReversed();
    expect(restored.map(({ detail }, index) => detail === details[index])).toEqual(details.map(() => true));
  });

  it('refuses a newer, damaged or foreign file even when forced, and changes nothing', async () => {
    const context = await livedIn(newDatabase());
    const path = await backedUp(context);
    const [whole, before] = [readFileSync(path, 'utf8'), await contents(context)];
    for (const [text, cause] of [
      [whole.replace(/"version":\d+/, '"version":999'), /newer Reckon/],
      [whole.slice(0, whole.length / 2), /damaged or cut short/],
      [whole.replace(/\{"end".*\n/, ''), /damaged or cut short/],
      [whole.replace(/\{"table":"queue".*\n/, ''), /damaged or cut short/],
      [whole.replace('"table":"queue"', '"table":"other"'), /damaged or cut short/],
      ['game,answer\n', /not a Reckon backup/],
      ['', /not a Reckon backup/],
    ]) {
      writeFileSync(path, text);
      expect((await restoreBackup(context, path, { force: true })).message).toMatch(cause);
    }
    expect(await contents(context)).toEqual(before);
  });

  it('takes a backup of one moment while another process writes', async () => {
    const database = newDatabase();
    const [context, writer] = [await livedIn(database), await openContext(database, { runJob: quickJobs })];
    let writing = true;
    const writes = (async () => {
      while (writing) {
        await revisePuzzle(writer, GUESS, { answer: '(2+7)*3' }, 'Again');
        await new Promise(setImmediate);
      }
    })();
    const path = await backedUp(context);
    writing = false;
    await writes;

    const copy = await openContext();
    await restoreBackup(copy, path);
    const revisions = (await readLog(copy, { limit: 10_000 })).filter(({ action }) => action === 'revise');
    expect((await publishedPuzzle(copy, GUESS)).revision).toBe(revisions.length + 1);
  });
});

it('migrates an older backup as it restores it', async () => {
  const path = await backedUp(await livedIn(newSqlite()));
  const context = await openContext();
  const migrations = [
    ...MIGRATIONS,
    (db) => sql`update queue set status = 'draft' where status = 'approved'`.execute(db),
  ];
  await restoreBackup(context, path, { migrations });
  expect(await listQueue(context)).toMatchObject([{ status: 'draft' }]);
});

it('replaces an earlier backup, but no other file', async () => {
  const database = newSqlite();
  const context = await livedIn(database);
  const path = await backedUp(context);
  expect(await writeBackup(context, path)).toHaveProperty('rows');
  expect(readdirSync(dirname(path))).toEqual(['site.backup']);
  expect((await writeBackup(context, database)).message).toMatch(/not a backup/);
});

it("replaces another site's backup only when forced, whatever its version", async () => {
  const path = join(scratchFolder(), 'site.backup');
  copyFileSync('tests/fixtures/stored/backup-4.jsonl', path);
  const [before, empty, restored] = [readFileSync(path, 'utf8'), await openContext(), await openContext()];
  expect((await writeBackup(empty, path)).message).toMatch(/backup of another site/);
  expect(readFileSync(path, 'utf8')).toBe(before);

  await restoreBackup(restored, path);
  expect(await writeBackup(restored, path)).toHaveProperty('rows');
  expect(await writeBackup(empty, path, { force: true })).toHaveProperty('rows');
});

it('leaves no table out of a backup but those that sign people in, or can be worked out again', async () => {
  const { db } = await openContext();
  const tables = (await db.introspection.getTables()).map(({ name }) => name);
  expect(
    tables.filter((name) => !(name in BACKED_UP) && !/submissions|allowances|session|sign_in|solved/.test(name)),
  ).toEqual(['reckon_version']);
});
