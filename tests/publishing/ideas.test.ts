import { copyFileSync, readFileSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { restoreBackup } from '../../src/publishing/backup/restore.ts';
import { countIdeas } from '../../src/store/migrations/ideas.ts';
import { newSqlite, onBothDatabases, openContext } from '../support/databases.ts';

const [DATABASE, BACKUP] = ['database-4.db', 'backup-4.jsonl'].map((name) => `tests/fixtures/stored/${name}`);
const now = '2031-03-12T00:00:00Z';

/** What the migration writes for the sample site's boards, by their tiles. It uses today's search, and must stay so. */
const IDEAS = {
  '3,10,2,6,12,4,7': [0, 1, 9],
  '7,12,9,2,10,11,6': [0, 1, 5],
  '12,13,14,7,4,10,11': [0, 0, 2, 12],
  '2,7,15,10,3,11,12': [0, 0, 1, 32],
  '13,7,10,14,6,12,5': [0, 0, 3, 18],
  '11,7,13,2,7,29,21': [0, 0, 0, 3, 9],
  '7,16,29,6,41,12,10': [0, 0, 1, 2, 18],
  '3,13,45,5,47,17,2': [0, 0, 0, 3, 22],
  '13,6,4,13,8,10,9': [0, 0, 1, 15],
  '8,11,3,12,5,4,6': [0, 1, 6],
};

function migrated(stored) {
  const { game, tiles } = JSON.parse(stored);
  return game === 'tiles'
    ? stored.replace(/"byTiles":\[.*?\]/, `"byTiles":[${IDEAS[tiles]}],"counts":"ideas"`)
    : stored;
}

const releasedRows = (table) =>
  readFileSync(BACKUP, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .find((batch) => batch.table === table).rows;
const inOrder = (rows) => rows.toSorted((a, b) => (`${a.id}${a.date}${a.slot}` < `${b.id}${b.date}${b.slot}` ? -1 : 1));

async function expectIdeasCounted({ db }) {
  for (const table of ['catalog', 'queue', 'releases']) {
    const expected = releasedRows(table).map((row) => ({ ...row, puzzle: migrated(row.puzzle) }));
    expect(inOrder(await db.selectFrom(table).selectAll().execute())).toMatchObject(inOrder(expected));
  }
}

async function openSample() {
  const path = newSqlite();
  copyFileSync(DATABASE, path);
  return openContext(path, { now });
}

it('counts the ideas of a released database’s goals, and changes nothing else', async () => {
  await expectIdeasCounted(await openSample());
});

it('finds no release changed when an old backup is restored over its upgraded site', async () => {
  expect(await restoreBackup(await openSample(), BACKUP, { force: true })).toMatchObject({ kept: 0 });
});

onBothDatabases((newDatabase) => {
  it('counts those of a released backup', async () => {
    const context = await openContext(newDatabase(), { now });
    await restoreBackup(context, BACKUP);
    await expectIdeasCounted(context);
  });

  it('counts earlier revisions, keeps an unusual goal’s terms, passes over damage and forgets solved days', async () => {
    const { db } = await openContext(newDatabase(), { now });
    const board = '"game":"tiles","level":"easy","tiles":[35,20,2,4],"center":4,"target":634,"operators":"basic"';
    const stored = [`{${board},"goal":{"maxTiles":4,"byTiles":[0,0,0,2],"pangram":false}}`, '{"game":"tiles"', 'null'];
    const place = { date: '2031-03-10', slot: 'tiles/easy', note: '', created_at: now };
    const rows = stored.map((previous_puzzle, at) => ({ ...place, revision: at + 2, previous_puzzle }));
    await db.insertInto('revisions').values(rows).execute();
    await sql`insert into solved_days values ('2031-03-10', '', '[]')`.execute(db);

    await db.transaction().execute(countIdeas);
    const revisions = await db.selectFrom('revisions').selectAll().orderBy('revision').execute();
    expect(revisions.map(({ previous_puzzle }) => previous_puzzle)).toEqual([
      `{${board},"goal":{"maxTiles":4,"byTiles":[0,0,0,1],"counts":"ideas","pangram":false}}`,
      ...stored.slice(1),
    ]);
    expect(await db.selectFrom('solved_days').selectAll().execute()).toEqual([]);
  });
});
