import { copyFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { addDays } from '../../src/formats/dates.ts';
import { DEFAULT_LINEUP } from '../../src/games/slots.ts';
import { publishedCalendar, publishedDay } from '../../src/publishing/days/published.ts';
import { releaseToday, unfilledSlots } from '../../src/publishing/days/release.ts';
import { revisePuzzle } from '../../src/publishing/days/revise.ts';
import { misdatedDays, withdrawDay } from '../../src/publishing/days/withdraw.ts';
import { listQueue } from '../../src/publishing/queue/entries.ts';
import { changeZone, settleZone } from '../../src/publishing/site.ts';
import { newSqlite, onBothDatabases, openContext } from '../support/databases.ts';
import { editorOf, visitorOf } from '../support/desk.ts';
import { enqueue, guess } from '../support/queue.ts';
import { quickJobs } from '../support/quick-jobs.ts';
import { NOW } from '../support/site.ts';

const LOS_ANGELES = 'America/Los_Angeles';
/** 17:00 on March 10 there. */
const EVENING = '2031-03-11T00:00:00Z';
const AHEAD = '2032-03-10';

async function releaseOn(context, date) {
  context.setClock(`${date}T12:00:00Z`);
  await releaseToday(context);
  return publishedDay(context, date);
}

onBothDatabases((newDatabase) => {
  const open = (options = {}, database = newDatabase()) => openContext(database, { runJob: quickJobs, ...options });

  it('takes any zone until its first release, and then holds to it however it is spelled', async () => {
    const context = await open({ timeZone: LOS_ANGELES });
    const { db } = context;
    expect(await settleZone(db, undefined)).toBe('UTC');
    expect(await settleZone(db, 'Europe/Rome')).toBe('Europe/Rome');
    await settleZone(db, LOS_ANGELES);
    await releaseToday(context);

    expect(await settleZone(db, undefined)).toBe(LOS_ANGELES);
    expect((await settleZone(db, 'UTC')).message).toMatch(/turns in America\/Los_Angeles.*reckon timezone UTC/);
    expect(await settleZone(db, 'US/Pacific')).toBe('US/Pacific');
  });

  it('learns a zone that was never kept only from a setting that its releases bear out', async () => {
    const context = await open({ timeZone: LOS_ANGELES, now: EVENING });
    await releaseToday(context);
    // What a command without the setting used to do.
    await releaseToday({ ...context, timeZone: 'UTC' });
    expect((await publishedCalendar(context)).dates).toEqual(['2031-03-10']);

    expect((await settleZone(context.db, undefined)).message).toMatch(/Set RECKON_TIMEZONE once/);
    expect(await settleZone(context.db, 'Europe/Rome')).toMatchObject({ code: 'zone' });
    expect(await settleZone(context.db, LOS_ANGELES)).toBe(LOS_ANGELES);
    expect(await settleZone(context.db, undefined)).toBe(LOS_ANGELES);
    context.setClock('2031-03-11T07:00:00Z');
    expect((await publishedDay(context, '2031-03-11')).puzzles).toHaveLength(DEFAULT_LINEUP.length);
  });

  it('changes zone when asked, but goes back a day only when forced', async () => {
    const context = await open({ now: EVENING });
    await releaseToday(context);
    expect((await changeZone(context, LOS_ANGELES)).message).toMatch(/still 2031-03-10/);
    expect(await settleZone(context.db, undefined)).toBe('UTC');
    expect(await changeZone(context, LOS_ANGELES, { force: true })).toBeUndefined();
    expect(await settleZone(context.db, undefined)).toBe(LOS_ANGELES);

    // A process that still has the old zone releases nothing.
    context.setClock('2031-03-12T00:00:00Z');
    expect((await releaseToday(context)).released).toEqual([]);
    expect((await publishedCalendar({ ...context, timeZone: LOS_ANGELES })).dates).toEqual(['2031-03-11']);
  });

  it('releases nothing by a clock that has been reset, and lets it withdraw nothing', async () => {
    const context = await open();
    await releaseToday(context);
    await enqueue(context, [guess('(2+5)*3')]);
    context.setClock('1970-01-01T00:00:09Z');
    await expect(releaseToday(context)).rejects.toThrow(/clock says that it is 1970-01-01/);
    expect((await unfilledSlots(context))[0].reason).toMatch(/clock/);
    expect(await listQueue(context)).toMatchObject([{ status: 'approved' }]);
    expect(await withdrawDay(context, '2031-03-10')).toMatchObject({ code: 'begun' });
  });

  it('withdraws a day that lies ahead, and gives each puzzle its place back', async () => {
    const context = await open();
    await releaseToday(context);
    const pinned = { game: 'blanks', equation: '_*_+_=47', date: AHEAD };
    await enqueue(context, [guess('(2+5)*3'), guess('(2+6)*3'), pinned]);
    const queue = await listQueue(context);
    const early = await releaseOn(context, AHEAD);
    await revisePuzzle(context, `${AHEAD}/guess/standard`, { answer: '(2+7)*3' }, 'Mended.');

    context.setClock(NOW);
    expect(await misdatedDays(context)).toEqual([AHEAD]);
    expect(await withdrawDay(context, '2031-03-10')).toMatchObject({ code: 'begun' });
    expect(await withdrawDay(context, AHEAD)).toBeUndefined();
    expect(await withdrawDay(context, AHEAD)).toMatchObject({ code: 'unknown-day' });
    expect(await listQueue(context)).toEqual(queue);
    expect(await context.db.selectFrom('revisions').selectAll().execute()).toEqual([]);

    const next = await releaseOn(context, addDays('2031-03-10', 1));
    const contents = ({ puzzles }) => puzzles.slice(0, 5).map(({ id, ...puzzle }) => puzzle);
    expect(contents(next)).toEqual(contents(early));
  });
});

it('takes a stored database of version 4 to be in the zone of its releases', async () => {
  const path = newSqlite();
  copyFileSync('tests/fixtures/stored/database-4.db', path);
  const { db } = await openContext(path);
  expect(await settleZone(db, LOS_ANGELES)).toMatchObject({ code: 'zone' });
  expect(await settleZone(db, undefined)).toBe('UTC');
});

it('flags a day that lies ahead on the desk and in the health check, until the editor withdraws it', async () => {
  const context = await openContext(newSqlite(), { runJob: quickJobs });
  await releaseOn(context, AHEAD);
  await releaseOn(context, '2031-03-10');
  const health = async () => (await context.request('/healthz')).json();
  await visitorOf(context).post(`/desk/days/${AHEAD}/withdraw`);
  expect(await health()).toMatchObject({ status: 'degraded', problems: ['misdated-day'] });

  const editor = await editorOf(context);
  expect((await editor.get('/desk')).text).toMatch(/March 10, 2032 was published by a wrong clock/);
  expect((await editor.get(`/desk/days/${AHEAD}`)).text).toContain('Withdraw this day');
  expect((await editor.get('/desk/days/2031-03-10')).text).not.toContain('Withdraw');
  expect((await editor.post(`/desk/days/${AHEAD}/withdraw`)).text).toContain('gave its puzzles back');
  expect((await editor.get('/desk')).text).not.toContain('wrong clock');
  expect((await health()).status).toBe('ok');
});
