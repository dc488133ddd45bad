import { expect, it } from 'vitest';
import { seededRandom } from '../../src/core/random.ts';
import { isRefusal, refuse } from '../../src/core/refusal.ts';
import { addDays, daysBetween } from '../../src/formats/dates.ts';
import { DEFAULT_LINEUP, slotId } from '../../src/games/slots.ts';
import { runJobHere } from '../../src/jobs/table.ts';
import { catalogId, catalogStock, keepOutOfCatalog, stockCatalog } from '../../src/publishing/days/catalog.ts';
import {
  publishedCalendar,
  publishedDay,
  publishedDays,
  publishedPuzzle,
} from '../../src/publishing/days/published.ts';
import { releaseToday } from '../../src/publishing/days/release.ts';
import { readLog } from '../../src/publishing/editor/log.ts';
import { addToQueue } from '../../src/publishing/queue/add.ts';
import { approveEntries, moveEntry, removeEntries } from '../../src/publishing/queue/change.ts';
import { listQueue } from '../../src/publishing/queue/entries.ts';
import { onBothDatabases, openContext } from '../support/databases.ts';
import { enqueue, guess } from '../support/queue.ts';
import { quickJobs } from '../support/quick-jobs.ts';

const FIRST_DAY = '2031-03-10';

async function releaseOn(context, date) {
  context.setClock(`${date}T00:00:00Z`);
  await releaseToday(context);
  return (await publishedPuzzle(context, `${date}/guess/standard`))?.answer;
}

/** The quick jobs, but for the calls that `override` answers. */
const jobsWith = (override) => async (name, input) => (await override(name, input)) ?? quickJobs(name, input);

onBothDatabases((newDatabase) => {
  const open = (runJob = quickJobs, options = {}) => openContext(newDatabase(), { runJob, ...options });

  it('takes a pin, then the oldest approved entry, then the catalog, and never a draft', async () => {
    const context = await open();
    await enqueue(context, [guess('(2+3)*4')], { approve: false });
    await enqueue(context, [guess('(2+5)*3'), guess('(2+6)*3'), guess('(2+7)*3', FIRST_DAY)]);

    expect(await releaseOn(context, FIRST_DAY)).toBe('(2+7)*3');
    expect(await releaseOn(context, '2031-03-11')).toBe('(2+5)*3');
    expect(await releaseOn(context, '2031-03-12')).toBe('(2+6)*3');
    expect(await releaseOn(context, '2031-03-13')).toMatch(/^\(\d.\d\).\d$/);
    expect(await listQueue(context)).toMatchObject([{ status: 'draft', puzzle: { answer: '(2+3)*4' } }]);
  });

  it('changes nothing when run again, or by several at once', async () => {
    const context = await open();
    const runs = await Promise.all([releaseToday(context), releaseToday(context), releaseToday(context)]);
    expect(runs.flatMap(({ released }) => released)).toHaveLength(DEFAULT_LINEUP.length);

    const before = [await publishedDay(context, FIRST_DAY), await readLog(context)];
    expect(await releaseToday(context)).toEqual({ date: FIRST_DAY, released: [], unfilled: [] });
    expect([await publishedDay(context, FIRST_DAY), await readLog(context)]).toEqual(before);
  });

  it("turns the day in the publisher's zone, and hides a day whose time has not come", async () => {
    const context = await open(quickJobs, { timeZone: 'America/New_York', now: '2031-03-10T04:00:00Z' });
    expect((await releaseToday(context)).date).toBe('2031-03-10');
    context.setClock('2031-03-10T03:59:59Z');
    expect(await publishedDay(context, '2031-03-10')).toBeUndefined();
    expect((await publishedCalendar(context)).dates).toEqual([]);
  });

  it('sets aside a puzzle that fails its second verification, and takes the next', async () => {
    const context = await open();
    await enqueue(context, [guess('(2+5)*3', FIRST_DAY), guess('(2+6)*3')]);
    const runJob = jobsWith((_, { answer }) => (answer === '(2+5)*3' ? refuse('rule', 'A rule changed') : undefined));

    expect(await releaseOn({ ...context, runJob }, FIRST_DAY)).toBe('(2+6)*3');
    expect(await listQueue(context)).toMatchObject([{ status: 'set-aside', problem: 'A rule changed' }]);
  });

  it('does not publish an entry that is removed while it is being verified', async () => {
    const context = await open();
    const [first] = await enqueue(context, [guess('(2+5)*3'), guess('(2+6)*3')]);
    const runJob = jobsWith(
      async (_, { answer }) => void (answer === '(2+5)*3' && (await removeEntries(context, [first]))),
    );
    expect(await releaseOn({ ...context, runJob }, FIRST_DAY)).toBe('(2+6)*3');
  });

  it.each([
    ['cannot generate', 'generate', () => refuse('stuck', 'Nothing fits')],
    ['generates only faulty puzzles', 'verify', () => refuse('faulty', 'Nothing fits')],
    ['crashes', 'generate', () => Promise.reject(new Error('Nothing fits'))],
  ])('releases the other slots when one %s, and fills it later', async (_, job, fault) => {
    const context = await open();
    const runJob = jobsWith((name, { level }) => (name === job && level === 'hard' ? fault() : undefined));
    const { released, unfilled } = await releaseToday({ ...context, runJob });

    expect(released).toHaveLength(DEFAULT_LINEUP.length - 1);
    expect(unfilled).toEqual([{ slot: { game: 'tiles', level: 'hard' }, reason: 'Nothing fits' }]);
    expect((await publishedCalendar(context)).missing).toEqual({ [FIRST_DAY]: ['tiles/hard'] });
    expect(await (await context.request('/healthz')).json()).toMatchObject({
      status: 'degraded',
      unfilled: ['tiles/hard'],
    });

    expect((await releaseToday(context)).released).toEqual([`${FIRST_DAY}/tiles/hard`]);
    expect(await (await context.request('/healthz')).json()).toMatchObject({ status: 'ok' });
  });

  it('flags a pin that was missed while the site was down, and does not release it late', async () => {
    const context = await open();
    await enqueue(context, [guess('(2+5)*3', '2031-03-11')]);
    expect(await releaseOn(context, '2031-03-12')).not.toBe('(2+5)*3');
    expect(await listQueue(context)).toMatchObject([{ date: '2031-03-11', missed: true }]);
  });

  it('reuses the entry used longest ago once the generator has nothing new', async () => {
    const context = await open();
    await stockCatalog(context, 2);
    const dry = { ...context, runJob: jobsWith((name) => (name === 'generate' ? refuse('dry', 'Dry') : undefined)) };
    const answers = [];
    for (let day = 0; day < 4; day++) answers.push(await releaseOn(dry, addDays(FIRST_DAY, day)));
    expect(new Set(answers).size).toBe(2);
    expect(answers.slice(2)).toEqual(answers.slice(0, 2));
  });

  it('stocks each site differently, warns when low, and leaves published days alone when emptied', async () => {
    const [context, other] = [await open(), await open()];
    expect((await catalogStock(context)).map(({ low }) => low)).toEqual(DEFAULT_LINEUP.map(() => true));
    await stockCatalog(context, 15);
    await Promise.all([releaseToday(context), releaseToday(other)]);
    expect(await catalogStock(context)).toEqual(DEFAULT_LINEUP.map((slot) => ({ slot, days: 14, low: false })));

    const day = await publishedDay(context, FIRST_DAY);
    expect(await publishedDay(other, FIRST_DAY)).not.toEqual(day);
    await context.db.deleteFrom('catalog').execute();
    expect(await publishedDay(context, FIRST_DAY)).toEqual(day);
  });

  it('passes over catalog entries that are kept out, or that wait in the queue', async () => {
    const context = await open();
    await stockCatalog(context, 3);
    const rows = await context.db
      .selectFrom('catalog')
      .selectAll()
      .where('slot', '=', 'guess/standard')
      .orderBy('position')
      .execute();
    const [first, second, third] = rows.map(({ puzzle }) => JSON.parse(puzzle));
    await keepOutOfCatalog(context, first, 'It has a walkthrough');
    await enqueue(context, [guess(second.answer, '2031-06-01')]);
    expect(await releaseOn(context, FIRST_DAY)).toBe(third.answer);
  });

  // With REAL_GENERATORS=1 every puzzle comes from its game's own workshop, which takes minutes.
  it('runs for 400 days with a changing queue and three days of downtime', { timeout: 1_800_000 }, async () => {
    const runJob = process.env.REAL_GENERATORS ? runJobHere : quickJobs;
    const verified = new Set();
    const context = await open(async (name, input) => {
      const result = await runJob(name, input);
      if (name === 'verify' && !isRefusal(result)) verified.add(catalogId(result.puzzle));
      return result;
    });
    const random = seededRandom('400 days');
    const dates = Array.from({ length: 400 }, (_, day) => addDays(FIRST_DAY, day));
    const downtime = dates.slice(200, 203);

    for (const date of dates.filter((day) => !downtime.includes(day))) {
      context.setClock(`${date}T00:00:00Z`);
      if (random.fraction() < 0.5) await changeQueue(context, runJob, random, date);
      verified.clear();
      await releaseToday(context);
      const { puzzles } = await publishedDay(context, date);
      expect(puzzles.map(slotId)).toEqual(DEFAULT_LINEUP.map(slotId));
      expect(puzzles.filter((puzzle) => !verified.has(catalogId(puzzle)))).toEqual([]);
    }

    expect(await publishedCalendar(context)).toEqual({
      dates: dates.filter((day) => !downtime.includes(day)),
      missing: {},
      lineups: [{ from: '2026-01-01', slots: DEFAULT_LINEUP.map(slotId) }],
    });
    const lastSeen = new Map();
    for (const { date, puzzles } of await publishedDays(context, dates[0], dates[399])) {
      for (const id of puzzles.map(catalogId)) {
        expect(daysBetween(lastSeen.get(id) ?? '2000-01-01', date)).toBeGreaterThan(365);
        lastSeen.set(id, date);
      }
    }
    const sources = await context.db.selectFrom('releases').select('source').distinct().orderBy('source').execute();
    expect(sources.map(({ source }) => source)).toEqual(['catalog', 'pinned', 'queue']);
  });
});

/** What an editor might do in a day. This one heeds the warnings, and takes repeats out again. */
async function changeQueue(context, runJob, random, today) {
  const puzzle = await runJob('generate', { ...random.pick(DEFAULT_LINEUP), seed: today });
  const date = random.pick([null, addDays(today, random.between(0, 9))]);
  await addToQueue(context, [{ puzzle, warnings: [], date }], { approve: random.fraction() < 0.7 });

  const queue = await listQueue(context);
  if (queue.length === 0) return;
  const { id } = random.pick(queue);
  await random.pick([
    () => approveEntries(context, [id]),
    () => moveEntry(context, id, 'up'),
    () => removeEntries(context, [id]),
    () => stockCatalog(context, 2),
  ])();
  const repeats = (await listQueue(context)).filter(({ warnings }) => warnings.length > 0);
  await removeEntries(
    context,
    repeats.map((entry) => entry.id),
  );
}
