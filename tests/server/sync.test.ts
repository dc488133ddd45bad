import { expect, it } from 'vitest';
import { MAX_BATCH_BYTES } from '../../src/formats/batch.ts';
import { onBothDatabases, openContext } from '../support/databases.ts';

async function openSync(database?: string, site = {}) {
  const context = await openContext(database, { site });
  const post = async (route: string, body: unknown = {}, type = 'application/json') => {
    const init = { method: 'POST', headers: { 'Content-Type': type }, body: JSON.stringify(body) };
    const response = await context.request(`/api/sync/${route}`, init);
    return { status: response.status, cookie: response.headers.get('Set-Cookie'), ...(await response.json()) };
  };
  const { code, cookie } = await post('start');
  const exchange = (more = {}) => post('exchange', { code, ...more });
  return { ...context, post, code, cookie, exchange };
}

onBothDatabases((newDatabase) => {
  it('hands each device what the others sent since its cursor, and only under the same code', async () => {
    const { exchange, post, code } = await openSync(newDatabase());
    const phone = await exchange({ batch: 'AAAA' });
    expect(phone).toMatchObject({ batches: [], more: false });
    const laptop = await exchange({ code: code.toLowerCase(), batch: 'BBBB' });
    expect(laptop.batches).toEqual(['AAAA']);
    expect((await exchange({ cursor: phone.cursor })).batches).toEqual(['BBBB']);
    expect(await exchange({ cursor: laptop.cursor })).toMatchObject({ batches: [], cursor: laptop.cursor });
    expect((await exchange({ code: (await post('start')).code })).batches).toEqual([]);
    expect(await exchange({ code: 'A'.repeat(28), batch: 'CCCC' })).toMatchObject({ status: 404, cookie: null });
  });

  it('skips no batch when devices send at once', async () => {
    const { exchange } = await openSync(newDatabase());
    const sent = [...'ABCDEFGHIJKLMNOP'];
    const seen = await Promise.all(
      sent.map(async (batch) => {
        const first = await exchange({ batch });
        return { cursor: first.cursor, batches: [batch, ...first.batches] };
      }),
    );
    for (const { cursor, batches } of seen) {
      expect([...batches, ...(await exchange({ cursor })).batches].sort()).toEqual(sent);
    }
  });

  it('sends a long history in pages', async () => {
    const { exchange } = await openSync(newDatabase());
    for (const letter of 'ABC') await exchange({ batch: letter.repeat(MAX_BATCH_BYTES) });
    const pages = [await exchange()];
    while (pages[0].more) pages.unshift(await exchange({ cursor: pages[0].cursor }));
    expect(pages.length).toBeGreaterThan(1);
    expect(pages.reverse().flatMap(({ batches }) => batches.map((batch) => batch[0]))).toEqual([...'ABC']);
  });

  it('stores no code, and gives it back only to its cookie', async () => {
    const { db, code, cookie, request, post } = await openSync(newDatabase(), {
      base: '/p/',
      origin: 'https://a.example',
    });
    expect(JSON.stringify(await db.selectFrom('sync_codes').selectAll().execute())).not.toContain(code);
    expect(cookie).toBe(`reckon_sync=${code}; Max-Age=34560000; Path=/p/api/sync; HttpOnly; Secure; SameSite=Strict`);
    const recovered = await request('/api/sync', { headers: { Cookie: cookie.split(';')[0] } });
    expect(recovered.headers.get('Cache-Control')).toBe('no-store');
    expect(await recovered.json()).toEqual({ code });
    expect(await (await request('/api/sync')).json()).toEqual({});
    expect((await post('leave')).cookie).toContain('Max-Age=0');
  });

  it('leaves a tombstone that takes no more batches', async () => {
    const { db, code, exchange, post } = await openSync(newDatabase());
    await exchange({ batch: 'AAAA' });
    expect((await post('erase', { code })).status).toBe(200);
    expect(await exchange({ batch: 'BBBB' })).toMatchObject({ status: 410, code: 'erased' });
    expect(await db.selectFrom('sync_batches').selectAll().execute()).toEqual([]);
  });

  it('notices a cursor from before a restore, even once its position is taken again', async () => {
    const { db, exchange } = await openSync(newDatabase());
    const { cursor } = await exchange({ batch: 'AAAA' });
    await db.deleteFrom('sync_batches').execute();
    await db.updateTable('sync_codes').set({ size: 0 }).execute();
    await exchange({ batch: 'BBBB' });
    expect(await exchange({ cursor })).toMatchObject({ status: 409, code: 'unknown-cursor' });
  });

  it('refuses past the size of a batch, a code and the site, and can still be read', async () => {
    const { db, exchange, post } = await openSync(newDatabase());
    expect((await exchange({ batch: 'A'.repeat(MAX_BATCH_BYTES + 1) })).status).toBe(400);
    expect((await exchange({ batch: 'A'.repeat(2 * MAX_BATCH_BYTES) })).status).toBe(413);

    const other = (await post('start')).code;
    await exchange({ batch: 'AAAA' });
    await db.updateTable('sync_codes').set({ size: 100_000_000 }).where('size', '>', 0).execute();
    expect(await exchange({ batch: 'BBBB' })).toMatchObject({ status: 413, error: expect.stringContaining('100 MB') });

    await db.updateTable('sync_codes').set({ size: 2_000_000_000 }).where('size', '>', 0).execute();
    expect((await post('start')).status).toBe(507);
    expect((await exchange({ code: other, batch: 'BBBB' })).status).toBe(507);
    expect((await exchange()).batches).toEqual(['AAAA']);
  });
});

it('refuses bodies that are malformed or that a form on another site could send', async () => {
  const { post, code, exchange } = await openSync();
  expect(await post('exchange', { code }, 'text/plain')).toMatchObject({ status: 415, cookie: null });
  for (const bad of [{ code: 7 }, { cursor: 'x' }, { batch: 'a\0b' }]) expect((await exchange(bad)).status).toBe(400);
});
