import { expect, it } from 'vitest';
import { addDays } from '../../src/formats/dates.ts';
import { parseQueueFile } from '../../src/formats/queue-file.ts';
import { gameOf } from '../../src/games/registry.ts';
import { DEFAULT_LINEUP, slotId } from '../../src/games/slots.ts';
import { runJobHere } from '../../src/jobs/table.ts';
import { catalogId, catalogStock, stockCatalog } from '../../src/publishing/days/catalog.ts';
import { writeLineups } from '../../src/publishing/days/lineup.ts';
import { publishedDay, publishedDays } from '../../src/publishing/days/published.ts';
import { releaseToday } from '../../src/publishing/days/release.ts';
import { revisePuzzle } from '../../src/publishing/days/revise.ts';
import { listQueue } from '../../src/publishing/queue/entries.ts';
import { fillWithDrafts, rerollEntry } from '../../src/publishing/queue/fill.ts';
import { EASY, openArchive, publish, textOf } from '../support/archive.ts';
import { onBothDatabases } from '../support/databases.ts';

const MONDAY = '2031-03-10';
const SATURDAY = '2031-03-15';
const TILES_EASY = { game: 'tiles', level: 'easy' };

async function openEasyOnly(database?, options?) {
  const context = await openArchive(database, options);
  await writeLineups(context.db, [{ from: '2026-01-01', slots: ['tiles/easy'] }]);
  return context;
}

async function run(context, days) {
  for (let day = 0; day < days; day++) await publish(context, addDays(MONDAY, day));
  return (await publishedDays(context, MONDAY, addDays(MONDAY, days))).flatMap(({ puzzles }) => puzzles);
}

/** From a Monday on. */
function expectRisingWeeks(difficulties, name = '') {
  for (let monday = 0; monday < difficulties.length; monday += 7) {
    const week = difficulties.slice(monday, monday + 7);
    for (let day = 1; day < 6; day++) expect(week[day], `${name} ${week}`).toBeGreaterThan(week[day - 1]);
    expect(week[6], `${name} ${week}`).toBeGreaterThan(week[2]);
    expect(week[6], `${name} ${week}`).toBeLessThan(week[4]);
  }
}

it('rises for three weeks in every rated slot of a new site that keeps no stock', { timeout: 600_000 }, async () => {
  const puzzles = await run(await openArchive(), 21);
  const rated = [];
  for (const slot of DEFAULT_LINEUP) {
    const difficulties = puzzles.filter((puzzle) => slotId(puzzle) === slotId(slot)).map((each) => each.difficulty);
    expect(difficulties).toHaveLength(21);
    if ((await gameOf(slot.game).workshop()).rater) {
      rated.push(slot.game);
      expectRisingWeeks(difficulties, slotId(slot));
    } else expect(new Set(difficulties)).toEqual(new Set([undefined]));
  }
  expect(rated).toEqual(expect.arrayContaining(['tiles', 'blanks']));
  expect(new Set(puzzles.map(catalogId)).size).toBe(puzzles.length);
});

onBothDatabases((newDatabase) => {
  it('stocks what each coming day needs, so that its release generates nothing', async () => {
    const context = await openEasyOnly(newDatabase());
    await stockCatalog(context, 14);
    expect(await catalogStock(context)).toMatchObject([{ low: false }]);
    const runJob = (name, input) => (name === 'generate' ? Promise.reject(new Error()) : context.runJob(name, input));
    const puzzles = await run({ ...context, runJob }, 14);
    expect(puzzles).toHaveLength(14);
    expectRisingWeeks(puzzles.map(({ difficulty }) => difficulty));
  });

  it('keeps an earlier generator’s stock for when nothing can be generated', async () => {
    const context = await openEasyOnly(newDatabase());
    await stockCatalog(context, 7);
    await context.db.updateTable('catalog').set({ grade: null }).execute();
    const old = (await context.db.selectFrom('catalog').select('id').execute()).map(({ id }) => id);
    expect(await catalogStock(context)).toMatchObject([{ days: 0 }]);
    expect(old).not.toContain(catalogId((await run(context, 1))[0]));

    await context.db.deleteFrom('catalog').where('id', 'not in', old).execute();
    const dry = await runJobHere('generate', { game: 'none' });
    const runJob = async (name, input) => (name === 'generate' ? dry : context.runJob(name, input));
    context.setClock(`${SATURDAY}T00:00:00Z`);
    await releaseToday({ ...context, runJob });
    expect(old).toContain(catalogId((await publishedDay(context, SATURDAY)).puzzles[0]));
  });
});

it('fills a fortnight with drafts that rise, and rerolls each within its day', async () => {
  const context = await openEasyOnly(undefined, { now: '2031-03-09T12:00:00Z' });
  expect(await fillWithDrafts(context, { from: MONDAY, to: addDays(MONDAY, 13), slots: [TILES_EASY] })).toBe(14);
  const difficulties = async () =>
    (await listQueue(context)).sort((a, b) => a.date.localeCompare(b.date)).map(({ difficulty }) => difficulty);
  expectRisingWeeks(await difficulties());
  for (const { reference } of (await listQueue(context)).slice(0, 7)) {
    expect(await rerollEntry(context, reference)).toBeUndefined();
  }
  expectRisingWeeks(await difficulties());
});

it('rates an editor’s own puzzle and its revision, on whichever day, and says so to visitors', async () => {
  const context = await openEasyOnly();
  const { rating } = await runJobHere('verify', EASY);
  await publish(context, MONDAY, [EASY]);
  await publish(context, SATURDAY, [EASY]);
  for (const date of [MONDAY, SATURDAY]) {
    const { puzzles } = await (await context.request(`/api/days/${date}.json`)).json();
    expect(puzzles).toMatchObject([{ target: 24, difficulty: rating.difficulty }]);
  }
  const page = await (await context.request(`/daily/${SATURDAY}`)).text();
  expect(textOf(page)).toContain(`Difficulty${rating.difficulty}/10`);

  const revised = await revisePuzzle(context, `${SATURDAY}/tiles/easy`, { ...EASY, target: '587' }, 'Harder.');
  expect(revised.difficulty).toBeGreaterThan(rating.difficulty);
  expect((await publishedDay(context, SATURDAY)).puzzles).toEqual([revised]);

  const { rows } = await parseQueueFile(new TextEncoder().encode(JSON.stringify([revised])));
  expect(rows[0].fields).toMatchObject({ level: 'easy', target: '587' });
});
