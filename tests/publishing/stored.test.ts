import { copyFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { exchange } from '../../src/community/sync.ts';
import { message } from '../../src/core/message.ts';
import { refuse } from '../../src/core/refusal.ts';
import { daySchema } from '../../src/formats/api.ts';
import { FORMER_LINEUP } from '../../src/formats/released-lineup.ts';
import { worded } from '../../src/language/say.ts';
import { restoreBackup } from '../../src/publishing/backup/restore.ts';
import { listCorrections } from '../../src/publishing/corrections/corrections.ts';
import { catalogId } from '../../src/publishing/days/catalog.ts';
import { listUpdates } from '../../src/publishing/days/published.ts';
import { releaseToday, unfilledSlots } from '../../src/publishing/days/release.ts';
import { addToQueue } from '../../src/publishing/queue/add.ts';
import { listQueue } from '../../src/publishing/queue/entries.ts';
import { readPuzzle } from '../../src/publishing/stored.ts';
import { visibleWalkthroughs } from '../../src/publishing/walkthroughs/read.ts';
import { newSqlite, onBothDatabases, openContext } from '../support/databases.ts';
import { visitorOf } from '../support/desk.ts';

/* Both samples hold the same site, as version 4 of the tables stored it. They are never made again. */

const sample = (name) => fileURLToPath(new URL(`../fixtures/stored/${name}`, import.meta.url));
const now = '2031-03-12T00:00:00Z';

/** The sample has none of these, so they are written as version 4 wrote them. */
async function expectOldSentences(context) {
  const [{ id }] = await listQueue(context);
  const old = { warnings: '["It has 40 solutions"]', problem: '24 is not "21"' };
  await context.db.updateTable('queue').set(old).where('id', '=', id).execute();
  await context.db.updateTable('slots').set({ failed_on: '2031-03-12', failure: '404' }).execute();
  const [{ warnings, problem }] = await listQueue(context);
  expect([warnings[0], problem]).toEqual(['It has 40 solutions', old.problem]);
  expect((await unfilledSlots(context)).map(({ reason }) => reason)).toEqual(Array(FORMER_LINEUP.length).fill('404'));
}

async function expectTheSampleSite(context) {
  const { puzzles } = daySchema.parse(await (await context.request('/api/days/2031-03-10.json')).json());
  expect(puzzles).toHaveLength(FORMER_LINEUP.length);
  expect(puzzles[4]).toMatchObject({ answer: '(2+7)*3', revision: 2 });
  expect(await listUpdates(context)).toMatchObject([{ note: 'The target was 24 by mistake.' }]);
  expect(await listQueue(context)).toHaveLength(4);
  expect(await listCorrections(context, 'open')).toMatchObject([
    { step: 'Is this not 27?', replay: { outcome: 'untrue', message: expect.stringContaining('That makes 21') } },
  ]);
  expect((await exchange(context, { code: 'GRH1-8FC9-P8AN-H66E-GNZT-5RWQ-1S86' })).batches).toEqual(['c2FtcGxl']);
  expect((await visitorOf(context).signIn('plum tree ledger')).status).toBe(200);

  // If IDs changed, the site would forget which puzzles it has used.
  const catalog = await context.db.selectFrom('catalog').selectAll().execute();
  expect(catalog.map(({ puzzle }) => catalogId(JSON.parse(puzzle)))).toEqual(catalog.map(({ id }) => id));

  await expectOldSentences(context);
  expect((await releaseToday(context)).released).toHaveLength(FORMER_LINEUP.length);
  expect(await visibleWalkthroughs(context)).toHaveLength(1);
}

it('opens a stored database, and brings it to the tables of a new one', async () => {
  const path = newSqlite();
  copyFileSync(sample('database-4.db'), path);
  const [context, fresh] = [await openContext(path, { now }), await openContext()];
  expect(await context.db.introspection.getTables()).toEqual(await fresh.db.introspection.getTables());
  await expectTheSampleSite(context);
});

onBothDatabases((newDatabase) => {
  it('restores a stored backup', async () => {
    const context = await openContext(newDatabase(), { now });
    expect(await restoreBackup(context, sample('backup-4.jsonl'))).toEqual({ rows: 90, kept: 0 });
    await expectTheSampleSite(context);
  });
});

it('stores warnings and reasons as messages, and shows them in words', async () => {
  const context = await openContext(newSqlite(), { now });
  const text = message('link.damaged');
  const { puzzle } = await context.runJob('verify', { game: 'guess', answer: '(2+5)*3' });
  await addToQueue(context, [{ puzzle, warnings: [text] }], { approve: true });
  const { unfilled } = await releaseToday({ ...context, runJob: async () => refuse('broken', text) });

  expect(unfilled[0].reason).toBe(worded(text));
  expect(await listQueue(context)).toMatchObject([{ warnings: [worded(text)], problem: worded(text) }]);
  const { warnings, problem } = await context.db.selectFrom('queue').selectAll().executeTakeFirst();
  const { failure } = await context.db.selectFrom('slots').selectAll().executeTakeFirst();
  expect([warnings, problem, failure].map((stored) => JSON.parse(stored))).toEqual([[text], text, text]);
});

it.each(['', 'null', '{"game":"chess"}', '{"game":"guess","level":"standard","target":"21","answer":"7*3"}'])(
  'refuses to take %j for a stored puzzle',
  (stored) => expect(() => readPuzzle(stored)).toThrow('cannot be read'),
);
