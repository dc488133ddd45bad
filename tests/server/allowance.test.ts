import { expect, it } from 'vitest';
import { syncRoom } from '../../src/community/sync.ts';
import { MAX_BATCH_BYTES } from '../../src/formats/batch.ts';
import { createApp } from '../../src/server/app.ts';
import { keepHouse } from '../../src/server/schedule/housekeeping.ts';
import { onBothDatabases, openContext } from '../support/databases.ts';

const SCHOOL = '203.0.113.9';
const NEIGHBOR = '198.51.100.1';

/** A server of its own on the context's database, as seen from one address. */
function serverFor(context, remoteAddress, settings = {}) {
  const app = createApp({ ...context, ...settings });
  return async (route, body = {}) => {
    const init = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
    const response = await app.request(`/api/sync/${route}`, init, { incoming: { socket: { remoteAddress } } });
    return { status: response.status, ...(await response.json()) };
  };
}

const times = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));
const statusesOf = (replies) => [...new Set(replies.map(({ status }) => status))].sort();

onBothDatabases((newDatabase) => {
  it('gives one address 2% of the sync room a day, over all codes and servers at once', async () => {
    const context = await openContext(newDatabase());
    const settings = { syncMegabytes: 10 };
    const servers = [serverFor(context, SCHOOL, settings), serverFor(context, SCHOOL, settings)];
    const codes = (await times(4, () => servers[0]('start'))).map(({ code }) => code);
    const batch = 'A'.repeat(10_000);
    const replies = await times(40, (index) => servers[index % 2]('exchange', { code: codes[index % 4], batch }));
    expect(statusesOf(replies)).toEqual([200, 507]);
    expect(replies.find(({ status }) => status === 507).code).toBe('address-full');
    const taken = await syncRoom(context).measure(context.db);
    expect(taken).toBeLessThanOrEqual(200_000);
    expect(taken).toBeGreaterThan(200_000 - 10_200);

    const [code] = codes;
    expect((await servers[0]('exchange', { code })).status).toBe(200);
    expect((await serverFor(context, NEIGHBOR, settings)('exchange', { code, batch })).status).toBe(200);
    expect(JSON.stringify(await context.db.selectFrom('allowances').selectAll().execute())).not.toContain(SCHOOL);

    await keepHouse(context);
    expect((await servers[0]('exchange', { code, batch })).status).toBe(507);
    context.setClock('2031-03-11T00:00:00Z');
    await keepHouse(context);
    expect(await context.db.selectFrom('allowances').selectAll().execute()).toEqual([]);
    expect((await servers[0]('exchange', { code, batch })).status).toBe(200);
  });

  it('counts empty codes, and gives nothing back for erasing them', async () => {
    const post = serverFor(await openContext(newDatabase()), SCHOOL, { syncMegabytes: 1 });
    const started = (await times(15, () => post('start'))).filter(({ status }) => status === 201);
    expect(started).toHaveLength(10);
    await post('erase', { code: started[0].code });
    expect(await post('start')).toMatchObject({ status: 507, code: 'address-full' });
  });

  it('takes batches on a site with the largest room', async () => {
    const post = serverFor(await openContext(newDatabase()), SCHOOL, { syncMegabytes: 10_000_000 });
    expect((await post('exchange', { code: (await post('start')).code, batch: 'AAAA' })).status).toBe(200);
  });

  it('expires a code only if it is both empty and abandoned', async () => {
    const context = await openContext(newDatabase());
    const post = serverFor(context, SCHOOL);
    const older = await post('start');
    await context.db.updateTable('sync_codes').set({ used_on: null }).execute();
    const [abandoned, watched, played, erased] = await times(4, () => post('start'));
    await post('exchange', { code: played.code, batch: 'AAAA' });
    await post('erase', { code: erased.code });
    context.setClock('2031-04-01T00:00:00Z');
    await post('exchange', { code: watched.code });

    context.setClock('2031-04-10T00:00:00Z');
    await keepHouse(context);
    const statusOf = async ({ code }) => (await post('exchange', { code })).status;
    const statuses = () => Promise.all([abandoned, watched, older, played, erased].map(statusOf));
    expect(await statuses()).toEqual([404, 200, 200, 200, 410]);
    context.setClock('2041-04-10T00:00:00Z');
    await keepHouse(context);
    expect(await statuses()).toEqual([404, 404, 404, 200, 410]);
  });

  it('lets 500 pupils behind one address start syncing and play within a minute', async () => {
    const post = serverFor(await openContext(newDatabase()), SCHOOL);
    const replies = [];
    for (let arrived = 0; arrived < 500; arrived += 50) {
      await times(50, async () => {
        const started = await post('start');
        const { code } = started;
        replies.push(
          started,
          await post('exchange', { code }),
          await post('exchange', { code, batch: 'A'.repeat(400) }),
        );
      });
    }
    expect(statusesOf(replies)).toEqual([200, 201]);
  });
});

it('limits the megabytes that one address exchanges in a minute', async () => {
  const context = await openContext();
  const post = serverFor(context, SCHOOL);
  const { code } = await post('start');
  await post('exchange', { code, batch: 'A'.repeat(MAX_BATCH_BYTES) });
  for (let megabytes = 1; megabytes < 250; megabytes++) expect((await post('exchange', { code })).status).toBe(200);
  expect(await post('exchange', { code })).toMatchObject({ status: 429, error: expect.stringContaining('250 MB') });
  context.setClock('2031-03-10T12:01:00Z');
  expect((await post('exchange', { code })).status).toBe(200);
});
