import { expect, it } from 'vitest';
import { todaySchema } from '../../src/formats/api.ts';
import { DEFAULT_LINEUP } from '../../src/games/slots.ts';
import { catalogStock } from '../../src/publishing/days/catalog.ts';
import { releaseToday } from '../../src/publishing/days/release.ts';
import { revisePuzzle } from '../../src/publishing/days/revise.ts';
import { newSqlite, onBothDatabases, openContext } from '../support/databases.ts';
import { enqueue, guess } from '../support/queue.ts';
import { serve, serveReleased } from '../support/released-site.ts';

const patiently = { timeout: 30_000 };
const guessOf = ({ puzzles }) => puzzles.find(({ game }) => game === 'guess');

onBothDatabases((newDatabase) => {
  it('serves no 404 and no today.json from before midnight after it, and nothing of a day before its time', async () => {
    const { site, context } = await serveReleased(newDatabase());
    await enqueue(context, [guess('(9-4)*7', '2031-03-11'), guess('(9-3)*7')]);
    const tomorrows = ['/api/days/2031-03-11.json', '/guess/2031-03-11'];
    // As a server whose clock is ahead would.
    context.setClock('2031-03-11T00:00:00Z');
    await releaseToday(context);

    await site.setClock('2031-03-10T23:59:01Z');
    for (const path of tomorrows) {
      const response = await site.fetch(path);
      expect([response.status, response.headers.get('cache-control')]).toEqual([404, 'no-store']);
    }
    const before = await site.fetch('/api/today.json');
    expect(before.headers.get('cache-control')).toBe('public, max-age=0, s-maxage=0');
    expect(await before.json()).toMatchObject({ date: '2031-03-10', nextReleaseAt: '2031-03-11T00:00:00.000Z' });
    expect((await site.json('/api/calendar.json')).dates).toEqual(['2031-03-10']);

    await site.setClock('2031-03-11T00:00:00Z');
    expect(guessOf(await site.json('/api/today.json'))).toMatchObject({
      id: '2031-03-11/guess/standard',
      answer: '(9-4)*7',
    });
    for (const path of tomorrows) expect((await site.fetch(path)).status).toBe(200);
    expect((await site.json('/api/calendar.json')).dates).toEqual(['2031-03-10', '2031-03-11']);
  });

  it("shows another process's revision long before the cached copy would expire", async () => {
    const { site, context } = await serveReleased(newDatabase());
    const etag = (await site.fetch('/api/today.json')).headers.get('etag');
    const askAgain = () => site.fetch('/api/today.json', { headers: { 'if-none-match': etag } });
    expect((await askAgain()).status).toBe(304);

    await revisePuzzle(context, '2031-03-10/guess/standard', { answer: '(2+7)*3' }, 'Mended.');
    await expect.poll(async () => (await askAgain()).status, patiently).toBe(200);
    expect(guessOf(await site.json('/api/today.json'))).toMatchObject({ revision: 2, note: 'Mended.' });
  });
});

it('answers its very first request with a whole day, stocks the catalog, and releases at midnight unasked', async () => {
  const site = await serve(newSqlite(), { env: { RECKON_TIMEZONE: 'Europe/Rome', RECKON_CATALOG_DAYS: '1' } });
  const today = todaySchema.parse(await site.json('/api/today.json'));
  expect(today).toMatchObject({ timeZone: 'Europe/Rome', nextReleaseAt: '2031-03-10T23:00:00.000Z' });
  expect(today.puzzles).toHaveLength(DEFAULT_LINEUP.length);

  const context = await openContext(site.database);
  const { db } = context;
  const count = async (query) => (await query.selectAll().execute()).length;
  const isStocked = async () => (await catalogStock(context)).every(({ days }) => days >= 1);
  await expect.poll(isStocked, { timeout: 120_000 }).toBe(true);
  await site.setClock(today.nextReleaseAt);
  await expect.poll(() => count(db.selectFrom('releases')), { timeout: 120_000 }).toBe(2 * DEFAULT_LINEUP.length);
  expect(site.log).toBe('');
});

it('sends the same page from the cache as it first made, under a base path', async () => {
  const { site } = await serveReleased(newSqlite(), { base: '/puzzles/' });
  expect((await site.fetch('/guess', { method: 'HEAD' })).status).toBe(200);
  const [first, second] = [await site.fetch('/guess'), await site.fetch('/guess?from=a-friend')];
  const plain = await site.fetch('/guess', { headers: { 'accept-encoding': 'gzip;q=0' } });
  const page = await first.text();
  expect([await second.text(), await plain.text()]).toEqual([page, page]);
  expect([second, plain].map(({ headers }) => headers.get('content-encoding'))).toEqual(['gzip', null]);
  for (const { headers } of [first, second]) {
    expect(headers.get('cache-control')).toBe('public, max-age=0, s-maxage=60');
    expect(headers.get('content-security-policy')).toMatch(/^default-src 'self';/);
  }

  const [, script] = /type="module" src="\/puzzles\/(.+?)"/.exec(page);
  expect((await site.fetch(script)).headers.get('cache-control')).toMatch(/immutable/);
  expect((await site.fetch('/icon.svg')).headers.get('cache-control')).not.toMatch(/immutable/);
  expect((await site.fetch('/assets/missing.js')).headers.get('cache-control')).toBe('no-store');
  expect((await site.fetch('/assets/..%2f..%2fnode/reckon.js')).status).toBe(404);
  expect((await fetch(site.url.slice(0, -1))).url).toBe(site.url);
  expect((await fetch(new URL('/api/today.json', site.url))).status).toBe(200);
});
