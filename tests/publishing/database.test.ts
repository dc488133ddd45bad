import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { sql } from 'kysely';
import { expect, it, onTestFinished, vi } from 'vitest';
import { DEFAULT_LINEUP } from '../../src/games/slots.ts';
import { submitCorrection } from '../../src/publishing/corrections/corrections.ts';
import { publishedDay } from '../../src/publishing/days/published.ts';
import { releaseToday } from '../../src/publishing/days/release.ts';
import { readLog, record } from '../../src/publishing/editor/log.ts';
import { edit } from '../../src/publishing/publisher.ts';
import { checkHealth } from '../../src/server/api/health.ts';
import { isBusy } from '../../src/store/failures.ts';
import { MIGRATIONS } from '../../src/store/migrate.ts';
import { openDatabase, openStore } from '../../src/store/open.ts';
import { newSqlite, onBothDatabases, openContext } from '../support/databases.ts';
import { quickJobs } from '../support/quick-jobs.ts';

const addTable = (db) => sql`create table later (id integer)`.execute(db);
const tablesOf = async (db) => (await db.introspection.getTables()).map(({ name }) => name);

onBothDatabases((newDatabase) => {
  it('migrates once when several connections race', async () => {
    const database = newDatabase();
    let runs = 0;
    const migrations = [...MIGRATIONS, async () => void runs++];
    const opened = await Promise.all([1, 2, 3, 4].map(() => openDatabase(database, migrations)));
    await Promise.all(opened.map((db) => db.destroy()));
    expect(runs).toBe(1);
  });

  it('finishes a migration whose process was killed', async () => {
    const database = newDatabase();
    const script = fileURLToPath(new URL('../support/migrate-and-die.ts', import.meta.url));
    expect(spawnSync(process.execPath, ['--import=tsx', script, database]).signal).toBe('SIGKILL');
    expect((await releaseToday(await openContext(database, { runJob: quickJobs }))).released).toHaveLength(
      DEFAULT_LINEUP.length,
    );
  });

  it('undoes an upgrade that fails', async () => {
    const database = newDatabase();
    const { db } = await openContext(database);
    const before = await tablesOf(db);
    await expect(openDatabase(database, [...MIGRATIONS, addTable, addTable])).rejects.toThrow(/already exists/);
    expect(await tablesOf(db)).toEqual(before);
  });

  it('refuses a database of a newer version', async () => {
    const database = newDatabase();
    await (await openDatabase(database, [...MIGRATIONS, addTable])).destroy();
    await expect(openDatabase(database)).rejects.toThrow(/from a newer Reckon/);
  });
});

it('leaves every byte of a newer or foreign file as it was', async () => {
  const [newer, foreign] = [newSqlite(), newSqlite()];
  await (await openDatabase(newer, [...MIGRATIONS, addTable])).destroy();
  writeFileSync(foreign, 'game,answer\n'.repeat(100));
  for (const path of [newer, foreign]) {
    const before = readFileSync(path);
    await expect(openDatabase(path)).rejects.toThrow(/newer Reckon|not a database/);
    expect(readFileSync(path).equals(before)).toBe(true);
  }
});

vi.mock('../../src/store/failures.ts', { spy: true });

/** Resolves once SQLite has turned a statement away, and the event loop has had a turn since. */
function turnedAway() {
  vi.mocked(isBusy).mockClear();
  return vi.waitFor(() => expect(isBusy).toHaveReturnedWith(true), { timeout: 20_000 });
}

it("reads, and keeps its event loop going, while waiting for another process's write", async () => {
  const database = newSqlite();
  const [first, second] = [await openContext(database), await openContext(database)];
  let waiting: Promise<void> | undefined;
  await edit(first, async (editing) => {
    expect(await publishedDay(second, '2031-03-10')).toBeUndefined();
    const contention = turnedAway();
    waiting = record(second, 'test', 'Second');
    await contention;
    await record(editing, 'test', 'First');
  });
  await waiting;
  expect((await readLog(first)).map(({ detail }) => detail)).toEqual(['Second', 'First']);
});

it("waits for another process's write also with a statement that returns rows", async () => {
  const database = newSqlite();
  const [first, second] = [await openContext(database), await openContext(database)];
  let waiting: Promise<unknown> | undefined;
  await edit(first, async () => {
    const contention = turnedAway();
    waiting = second.db.updateTable('site').set({ edits: 7 }).returning('edits').execute().catch(String);
    await contention;
  });
  expect(await waiting).toEqual([{ edits: 7 }]);
});

it('asks SQLite to reach the disk itself with every commit', async () => {
  const { db } = await openContext();
  const { rows } = await sql`select * from pragma_synchronous, pragma_fullfsync`.execute(db);
  expect(rows).toEqual([{ synchronous: 2, fullfsync: 1 }]);
});

it('is not healthy while the disk or the room for sync is full', async () => {
  const store = await openStore(newSqlite());
  onTestFinished(() => store.db.destroy());
  const context = { ...(await openContext(newSqlite(), { runJob: quickJobs })), ...store, syncMegabytes: 1 };
  await releaseToday(context);
  await sql`pragma max_page_count = 1`.execute(store.db);
  const write = () => record(context, 'test', 'x'.repeat(50_000));
  await expect(write()).rejects.toThrow(/full/);
  expect(await checkHealth(context)).toMatchObject({ status: 'degraded', problems: ['cannot-write'] });

  await sql`pragma max_page_count = 100000`.execute(store.db);
  await write();
  expect(await checkHealth(context)).toMatchObject({ status: 'ok' });
  await store.db.insertInto('sync_codes').values({ hash: 'large', size: 1_000_000, created_at: '' }).execute();
  expect(await checkHealth(context)).toMatchObject({ status: 'degraded', problems: ['sync-full'] });
});

it('loses nothing to a full disk, and goes on once there is room', async () => {
  const context = await openContext(newSqlite(), { runJob: quickJobs });
  await releaseToday(context);
  // SQLite answers this limit with the same error as a full disk.
  await sql`pragma max_page_count = 1`.execute(context.db);
  const report = { puzzleId: '2031-03-10/guess/standard', attempt: '(2+5)*3', step: 'x'.repeat(2000) };
  let kept = 0;
  await expect(async () => {
    for (; ; kept++) await submitCorrection(context, report);
  }).rejects.toThrow(/full/);
  await expect(record(context, 'test', 'x'.repeat(50_000))).rejects.toThrow(/full/);

  expect((await sql`pragma integrity_check`.execute(context.db)).rows).toEqual([{ integrity_check: 'ok' }]);
  expect(await context.db.selectFrom('corrections').select('id').execute()).toHaveLength(kept);
  expect((await context.request('/api/today.json')).status).toBe(200);
  await sql`pragma max_page_count = 100000`.execute(context.db);
  context.setClock('2031-03-11T00:00:00Z');
  expect((await releaseToday(context)).released).toHaveLength(DEFAULT_LINEUP.length);
});
