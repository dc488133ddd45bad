import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { writeBackup } from '../../src/publishing/backup/backup.ts';
import { restoreBackup } from '../../src/publishing/backup/restore.ts';
import { readBatches } from '../../src/publishing/backup/rows.ts';
import { submitCorrection } from '../../src/publishing/corrections.ts';
import { MIGRATIONS } from '../../src/publishing/database/migrate.ts';
import { BACKED_UP } from '../../src/publishing/database/tables.ts';
import { readLog, record } from '../../src/publishing/log.ts';
import { publishedPuzzle } from '../../src/publishing/published.ts';
import { countEdits, edit } from '../../src/publishing/publisher.ts';
import { listQueue } from '../../src/publishing/queue/entries.ts';
import { releaseToday } from '../../src/publishing/release.ts';
import { revisePuzzle } from '../../src/publishing/revise.ts';
import { newSqlite, onBothDatabases, openContext, scratchFolder } from '../support/databases.ts';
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
    expect(statSync(path).mode & 0o777).toBe(0o600);

    expect(await restoreBackup(second, path)).toEqual({ rows: (await contents(first)).length, kept: 0 });
    await restoreBackup(third, await backedUp(second));
    expect(await contents(third)).toEqual(await contents(first));
    expect(await readLog(third, { limit: 1000 })).toHaveLength(611);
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

it('leaves no table out of a backup but those that sign people in, or can be worked out again', async () => {
  const { db } = await openContext();
  const tables = (await db.introspection.getTables()).map(({ name }) => name);
  expect(tables.filter((name) => !(name in BACKED_UP) && !/submissions|session|sign_in|solved/.test(name))).toEqual([
    'reckon_version',
  ]);
});
