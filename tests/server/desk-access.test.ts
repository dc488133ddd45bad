import { expect, it } from 'vitest';
import { setPassword } from '../../src/publishing/editor/account.ts';
import { claimAttempt } from '../../src/publishing/editor/attempts.ts';
import { countEdits } from '../../src/publishing/publisher.ts';
import { siteRoutes } from '../../src/server/app.ts';
import { onBothDatabases, openContext, type TestContext } from '../support/databases.ts';
import { editorOf, PASSWORD, visitorOf } from '../support/desk.ts';

/** Every handler below /desk, read from the app's own table, with its parameters filled in. */
function deskRoutesOf(context: TestContext) {
  const routes = siteRoutes(context)
    .routes.filter(({ path, method }) => path.startsWith('/desk') && `${method} ${path}` !== 'POST /desk/sign-in')
    .map(({ method, path }) => ({ method, path: path.replace(/:\w+|\*/g, '2031-03-10') }));
  expect(routes.length).toBeGreaterThan(25);
  return routes;
}

const later = (context: TestContext, seconds: number) =>
  context.setClock(new Date(context.now().getTime() + seconds * 1000).toISOString());

onBothDatabases((newDatabase) => {
  it('is locked until a password is set, and says how to set one', async () => {
    const context = await openContext(newDatabase());
    const visitor = visitorOf(context);
    for (const { method, path } of [...deskRoutesOf(context), { method: 'POST', path: '/desk/sign-in' }]) {
      const { status, text } = await (method === 'GET' ? visitor.get(path) : visitor.post(path, { password: '' }));
      expect([path, status, text.includes('reckon editor password')]).toEqual([path, 403, true]);
    }
  });

  it('refuses a visitor on every route, and the editor on every write without the token', async () => {
    const context = await openContext(newDatabase());
    const editor = await editorOf(context);
    const stranger = visitorOf(context);
    const pretender = visitorOf(context);
    pretender.cookies.set('reckon_desk', 'made-up');
    stranger.token = editor.token;
    const edits = await countEdits(context);

    for (const { method, path } of deskRoutesOf(context)) {
      for (const visitor of [stranger, pretender]) {
        const { status, html } = await (method === 'GET' ? visitor.get(path) : visitor.post(path));
        expect([path, status, html.includes('type="password"')]).toEqual([path, 401, true]);
      }
      if (method === 'GET') continue;
      for (const token of [[], 'stale'])
        expect([path, (await editor.post(path, { token })).status]).toEqual([path, 403]);
    }
    expect(await countEdits(context)).toBe(edits);
    expect((await editor.get('/desk/log')).status).toBe(200);
  });

  it('keeps a session in the database, for any server, until sign-out, expiry or a new password', async () => {
    const database = newDatabase();
    const context = await openContext(database, { site: { origin: 'https://puzzles.example' } });
    const editor = await editorOf(context);
    const session = editor.cookies.get('reckon_desk') as string;
    expect(editor.setCookies[0]).toMatch(/^reckon_desk=.*; Path=\/desk; HttpOnly; Secure; SameSite=Strict$/);
    const rows = ['editor', 'editor_sessions'] as const;
    const stored = JSON.stringify(
      await Promise.all(rows.map((table) => context.db.selectFrom(table).selectAll().execute())),
    );
    expect([stored.includes(session), stored.includes(PASSWORD)]).toEqual([false, false]);

    const otherServer = await openContext(database);
    const statusWith = async (token?: string) =>
      (await otherServer.request('/desk/log', { headers: { cookie: `reckon_desk=${token}` } })).status;
    expect(await statusWith(session)).toBe(200);
    await editor.post('/desk/sign-out');
    expect(await statusWith(session)).toBe(401);

    await editor.signIn();
    later(context, 30 * 86_400);
    expect((await editor.get('/desk/log')).status).toBe(401);
    expect((await editor.signIn()).status).toBe(200);
    await setPassword(context, 'another password');
    expect((await editor.get('/desk/log')).status).toBe(401);
  });

  it('slows guessing without keeping the editor out', async () => {
    const context = await openContext(newDatabase());
    const editor = await editorOf(context);
    await editor.post('/desk/sign-out');
    const guesser = visitorOf(context);
    for (let guess = 0; guess < 5; guess++) expect((await guesser.signIn(`guess ${guess}`)).status).toBe(401);
    expect(await guesser.signIn()).toMatchObject({ status: 429, text: expect.stringContaining('in 15 seconds') });

    // All three come from one address, but the editor's browser is known.
    expect((await editor.signIn()).status).toBe(200);
    later(context, 15);
    expect((await visitorOf(context).signIn()).status).toBe(200);
  });

  it('counts guesses that come all at once, and never makes anybody wait over 15 minutes', async () => {
    const context = await openContext(newDatabase());
    let allowed = 0;
    for (let burst = 0; burst < 8; burst++) {
      const waits = await Promise.all(Array.from({ length: 10 }, () => claimAttempt(context, 'one')));
      allowed += waits.filter((wait) => wait === 0).length;
    }
    expect(allowed).toBe(5);
    expect(await claimAttempt(context, 'another')).toBe(0);

    const waits = [];
    for (let round = 0; round < 8; round++) {
      waits.push(await claimAttempt(context, 'one'));
      later(context, waits[round]);
      expect(await claimAttempt(context, 'one')).toBe(0);
    }
    expect(waits).toEqual([15, 30, 60, 120, 240, 480, 900, 900]);
  });
});

it('takes no sign-in from another site, and leads only to the desk afterwards', async () => {
  const context = await openContext();
  await setPassword(context, PASSWORD);
  const signIn = (back: string, headers = {}) =>
    context.request('/desk/sign-in', {
      method: 'POST',
      body: new URLSearchParams({ password: PASSWORD, back }),
      headers,
    });
  expect((await signIn('', { 'Sec-Fetch-Site': 'cross-site' })).status).toBe(403);
  expect((await signIn('/queue?page=2')).headers.get('Location')).toBe('/desk/queue?page=2');
  expect((await signIn('/../..//example.org')).headers.get('Location')).toBe('/desk');
});

it('answers a body that is no form with 400', async () => {
  const context = await openContext();
  await setPassword(context, PASSWORD);
  const response = await context.request('/desk/sign-in', { method: 'POST', body: '{}' });
  expect([response.status, context.errors]).toEqual([400, []]);
});
