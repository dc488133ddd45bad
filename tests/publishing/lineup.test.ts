import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { orThrow, refuse } from '../../src/core/refusal.ts';
import { addDays } from '../../src/formats/dates.ts';
import { SLOTS, slotId } from '../../src/games/slots.ts';
import { UNPLAYED } from '../../src/player/outcome.ts';
import { streakOf } from '../../src/player/streaks.ts';
import { writeBackup } from '../../src/publishing/backup/backup.ts';
import { restoreBackup } from '../../src/publishing/backup/restore.ts';
import { catalogStock, stockCatalog } from '../../src/publishing/days/catalog.ts';
import { comingSlots, readLineups } from '../../src/publishing/days/lineup.ts';
import { publishedCalendar, publishedPuzzle } from '../../src/publishing/days/published.ts';
import { releaseToday } from '../../src/publishing/days/release.ts';
import { parseLineup, setLineup } from '../../src/publishing/days/set-lineup.ts';
import { readLog } from '../../src/publishing/editor/log.ts';
import { listQueue } from '../../src/publishing/queue/entries.ts';
import { fillWithDrafts } from '../../src/publishing/queue/fill.ts';
import { planDays } from '../../src/publishing/queue/plan.ts';
import { newSqlite, onBothDatabases, openContext, scratchFolder } from '../support/databases.ts';
import { editorOf, hiddenFields, visitorOf } from '../support/desk.ts';
import { enqueue, guess } from '../support/queue.ts';
import { quickJobs } from '../support/quick-jobs.ts';

// As if a later release had other defaults, which must reach new sites alone.
vi.mock('../../src/games/slots.ts', async (original) => {
  const slots = await original<typeof import('../../src/games/slots.ts')>();
  return { ...slots, DEFAULT_LINEUP: slots.SLOTS.slice(0, 5) };
});

const RELEASED = 'tiles/easy tiles/medium tiles/hard tiles/impossible guess/standard blanks/standard blanks/master';
const DEFAULTS = RELEASED.split(' ').slice(0, 5);
const day = (offset: number) => addDays('2031-03-10', offset);
const sample = (name) => fileURLToPath(new URL(`../fixtures/stored/${name}`, import.meta.url));
const slots = (text: string) => orThrow(parseLineup(text));
const set = (context, text: string) => setLineup(context, slots(text));
const json = async (context, path: string) => (await context.request(path)).json();

async function releaseOn(context, offset: number) {
  context.setClock(`${day(offset)}T00:00:00Z`);
  return (await releaseToday(context)).released.map((id) => id.slice(11));
}

async function expectTheReleasedLineup(context) {
  expect((await comingSlots(context)).map(slotId).join(' ')).toBe(RELEASED);
  expect((await publishedCalendar(context)).missing).toEqual({});
}

it('reads slots however they are typed, and names what is wrong', () => {
  for (const text of ['tiles/easy guess/standard', ' GUESS,Tiles/Easy, ', 'tiles; /guess/ tiles/easy']) {
    expect(slots(text).map(slotId)).toEqual(['tiles/easy', 'guess/standard']);
  }
  expect(() => slots('guess tiles/eazy')).toThrow('“tiles/eazy” is no slot. The slots are tiles/easy,');
  for (const text of ['', ' , ']) expect(() => slots(text)).toThrow('at least one slot');
});

it('gives an upgraded database the slots that it had, whatever the defaults are', async () => {
  const path = newSqlite();
  copyFileSync(sample('database-4.db'), path);
  await expectTheReleasedLineup(await openContext(path, { now: '2031-03-12T00:00:00Z' }));
});

it('neither marks a day incomplete nor breaks a streak, however the line-up changes', async () => {
  const change = fc.option(fc.subarray([...SLOTS], { minLength: 1 }));
  const days = fc.array(fc.record({ before: change, after: change }), { minLength: 5, maxLength: 8 });
  const property = fc.asyncProperty(days, async (changes) => {
    const context = await openContext(newSqlite(), { runJob: quickJobs });
    const outcomes = {};
    let meant = DEFAULTS;
    for (const [offset, { before, after }] of changes.entries()) {
      context.setClock(`${day(offset)}T00:00:00Z`);
      if (before) orThrow(await setLineup(context, before));
      meant = before?.map(slotId) ?? meant;
      expect(await releaseOn(context, offset)).toEqual(meant.toSorted());
      for (const id of meant) outcomes[`${day(offset)}/${id}`] = { ...UNPLAYED, completedOn: day(offset) };
      if (after) orThrow(await setLineup(context, after));
      meant = after?.map(slotId) ?? meant;
      expect(await releaseOn(context, offset)).toEqual([]);
      expect(await json(context, '/healthz')).toMatchObject({ status: 'ok', unfilled: [] });
    }
    const calendar = await publishedCalendar(context);
    expect(calendar.missing).toEqual({});
    for (const slot of [undefined, ...SLOTS]) {
      const played = slot ? Object.keys(outcomes).filter((id) => id.endsWith(slotId(slot))).length : changes.length;
      const streak = streakOf(outcomes, calendar, day(changes.length - 1), slot);
      expect(streak).toEqual({ current: played, best: played, daysToFreeze: 0, frozen: [] });
    }
  });
  await fc.assert(property, { numRuns: 8 });
});

onBothDatabases((newDatabase) => {
  const open = (runJob = quickJobs) => openContext(newDatabase(), { runJob });

  it('starts a new site with the defaults, and a restored old backup with the slots that it had', async () => {
    const context = await open();
    expect((await comingSlots(context)).map(slotId)).toEqual(DEFAULTS);
    context.setClock('2031-03-12T00:00:00Z');
    orThrow(await restoreBackup(context, sample('backup-4.jsonl')));
    await expectTheReleasedLineup(context);
  });

  it('changes from the next release on, once, and can be taken back before it begins', async () => {
    const context = await open();
    expect(await set(context, 'guess')).toEqual({ from: day(0), isChanged: true });
    expect(await releaseOn(context, 0)).toEqual(['guess/standard']);
    expect(await set(context, 'guess tiles')).toEqual({ from: day(1), isChanged: true });
    const log = await readLog(context);
    expect(await set(context, 'tiles guess')).toEqual({ from: day(1), isChanged: false });
    expect(await readLog(context)).toEqual(log);
    expect((await json(context, '/api/today.json')).lineup).toEqual(['guess/standard']);

    await stockCatalog(context, 1);
    const stock = (await catalogStock(context)).map(({ slot, days }) => [slotId(slot), days]);
    expect(Object.fromEntries(stock)).toEqual({ 'tiles/easy': 1, 'guess/standard': 1 });
    await set(context, 'guess');
    expect(await readLineups(context.db)).toEqual([{ from: day(0), slots: ['guess/standard'] }]);
  });

  it('still reports a slot that a day was meant to have', async () => {
    const context = await open(async (name, input) =>
      input.game === 'tiles' ? refuse('error', 'Broken') : quickJobs(name, input),
    );
    await set(context, 'guess tiles/hard');
    await releaseOn(context, 0);
    expect(await json(context, '/healthz')).toMatchObject({ status: 'degraded', unfilled: ['tiles/hard'] });
    await set(context, 'guess');
    await releaseOn(context, 1);
    expect((await publishedCalendar(context)).missing).toEqual({ [day(0)]: ['tiles/hard'] });
  });

  it('lets no slow clock rewrite a published day', async () => {
    const context = await open();
    await releaseOn(context, 5);
    context.setClock(`${day(0)}T00:00:00Z`);
    expect(await set(context, 'guess')).toMatchObject({ code: 'clock' });
  });

  it('keeps queued puzzles waiting while their slot is out, and plans their turns', async () => {
    const context = await open();
    await releaseOn(context, 0);
    await enqueue(context, [guess('(2+5)*3'), guess('(2+6)*3')]);
    await set(context, 'tiles');
    expect(await listQueue(context)).toMatchObject([{ isOutsideLineup: true }, { isOutsideLineup: true }]);
    expect((await (await editorOf(context)).get('/desk')).text).toContain('2 queued puzzles will wait');
    expect(await fillWithDrafts(context, { from: day(1), to: day(2), slots: slots('guess') })).toMatchObject({
      code: 'slot',
    });
    expect(await fillWithDrafts(context, { from: day(1), to: day(2), slots: slots('tiles') })).toBe(2);

    expect(await releaseOn(context, 1)).toEqual(['tiles/easy']);
    await set(context, 'guess');
    const plan = async (from, to) => planDays(context, await listQueue(context), day(from), day(to));
    expect((await plan(0, 2)).map(({ slots }) => slots.length)).toEqual([5, 1, 1]);
    expect(await plan(3, 3)).toMatchObject([{ slots: [{ entry: { puzzle: { answer: '(2+6)*3' } } }] }]);
    await releaseOn(context, 2);
    expect(await publishedPuzzle(context, `${day(2)}/guess/standard`)).toMatchObject({ answer: '(2+5)*3' });
  });

  it('is in backups, and a restore leaves later days the line-up that they had', async () => {
    const [context, other] = [await open(), await open()];
    const path = join(scratchFolder(), 'backup.jsonl');
    await set(context, 'guess tiles');
    await releaseOn(context, 0);
    await writeBackup(context, path);
    orThrow(await restoreBackup(other, path));
    expect(await readLineups(other.db)).toEqual(await readLineups(context.db));

    await set(context, 'blanks');
    for (const offset of [1, 2]) await releaseOn(context, offset);
    orThrow(await restoreBackup(context, path, { force: true }));
    expect(await releaseOn(context, 2)).toEqual([]);
    expect(await releaseOn(context, 3)).toEqual(['guess/standard', 'tiles/easy']);
    expect((await publishedCalendar(context)).missing).toEqual({});
  });

  it('is set on the desk once, and never over what another tab saved', async () => {
    const context = await open();
    const editor = await editorOf(context);
    const form = async () => hiddenFields(await editor.get('/desk/lineup'), '/desk/lineup');
    const [first, second] = [await form(), await form()];
    const send = (hidden, ...slot: string[]) => editor.post('/desk/lineup', { ...hidden, slot });
    expect(await send(first)).toMatchObject({ status: 422, text: expect.stringContaining('at least one slot') });
    expect((await send(first, 'guess/standard')).text).toContain('The line-up changes on');

    const conflict = await send(second, 'tiles/hard');
    expect(conflict).toMatchObject({ status: 422, html: expect.stringContaining('value="tiles/hard" checked') });
    expect((await comingSlots(context)).map(slotId)).toEqual(['guess/standard']);
    await send(hiddenFields(conflict, '/desk/lineup'), 'tiles/hard');
    await send(first, 'guess/standard');
    expect((await comingSlots(context)).map(slotId)).toEqual(['tiles/hard']);
  });

  it('goes on serving guides, with their links, while the database is gone', async () => {
    const context = await open();
    await set(context, 'tiles/hard');
    const guide = async () => (await context.request('/how-to-play')).text();
    const before = await guide();
    await context.db.schema.dropTable('lineups').execute();
    expect(await guide()).toBe(before);
  });

  it('leads visitors and search engines to the slots that are daily', async () => {
    const context = await open();
    await releaseOn(context, 0);
    await set(context, 'tiles/hard blanks');
    await releaseOn(context, 1);
    expect((await context.request('/tiles')).headers.get('Location')).toBe('/tiles/hard');
    const { html } = await visitorOf(context).get('/how-to-play');
    const [bar, menu] = html.split('</header>')[0].split('<details');
    expect(bar.match(/href="\/(tiles|guess|blanks).*?"/g)).toEqual(['href="/tiles/hard"', 'href="/blanks/standard"']);
    expect(menu).toContain('href="/guess/practice"');
    const sitemap = await (await context.request('/sitemap.xml')).text();
    const listed = (path) => sitemap.includes(`<loc>http://localhost/${path}</loc>`);
    expect(['tiles/hard', 'guess/practice', 'guess', 'tiles/easy'].map(listed)).toEqual([true, true, false, false]);
    expect((await context.request(`/guess/${day(0)}`)).status).toBe(200);
  });
});
