import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, relative } from 'node:path';
import type { Page } from '@playwright/test';
import { getMimeType } from 'hono/utils/mime';
import { button, finds } from '../support/games.ts';
import { completed, enter, expect, expectStreak, TODAY, test } from '../support/player.ts';
import type { TestSite } from '../support/site.ts';

test.use({ serviceWorkers: 'allow' });

const whenInstalled = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const appScript = (page: Page) => page.locator('script[type=module]').getAttribute('src');

/** Serves a site's export below /p/, as static hosts do: a folder's address is redirected to end in a slash. */
async function hostExport(site: TestSite) {
  // A request waits for the day's release, which an export does not.
  await site.fetch('api/today.json');
  const folder = join(site.folder, 'export');
  const { status, stderr } = site.reckon(['export', folder, '--base', '/p/']);
  expect(status, stderr).toBe(0);
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  let files = new Map(paths.map((path) => [`/p/${relative(folder, path)}`, readFileSync(path, 'latin1')]));
  const missed: string[] = [];

  const server = createServer(({ url = '' }, response) => {
    const path = url.split('?')[0].replace(/\/$/, '/index.html');
    const file = files.get(path);
    if (file !== undefined) response.writeHead(200, { 'Content-Type': getMimeType(path) }).end(file, 'latin1');
    else if (files.has(`${path}/index.html`)) response.writeHead(301, { Location: `${path}/` }).end();
    else response.writeHead(404).end(void missed.push(path));
  }).listen(0, '127.0.0.1');
  await once(server.unref(), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/p/`,
    missed,
    stop: () => server.close().closeAllConnections(),
    /** Gives every hashed file a new name, as a new release does. */
    release() {
      const renamed = (text: string) => text.replace(/(-[\w-]{8})\.((?:\w\w\.)?js|css)\b/g, '$1-next.$2');
      const worker = '/p/service-worker.js';
      files = new Map([...files].map(([path, file]) => [path === worker ? path : renamed(path), renamed(file)]));
    },
  };
}

test('after one visit, today and practice play with no network', async ({ page, openSite }) => {
  const site = await openSite({ base: '/puzzles/', env: { RECKON_SITE_NAME: 'Sums & "Co"' } });
  await page.goto(site.url);
  await expect(page.getByRole('link', { name: 'Tiles Easy' })).toBeVisible();
  await whenInstalled(page);
  const browser = await page.context().newCDPSession(page);
  const { data, errors } = await browser.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(JSON.parse(data ?? '')).toMatchObject({ name: 'Sums & "Co"', start_url: '/puzzles/' });
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  await site.halt('SIGKILL');
  await page.goto(`${site.url}guess`);
  await expect(page).toHaveTitle('Guess · Sums & "Co"');
  await enter(page, '2+5*3');
  await expect(completed(page)).toBeVisible();
  await expectStreak(page, site, 1);
  await page.goto(`${site.url}tiles/easy/practice`);
  await button(page, 'Hint').click();
  await expect(button(page, 'Next hint')).toBeVisible();
  await page.goto(`${site.url}guess/2031-03-01`);
  await expect(page.getByRole('alert')).toContainText('no copy of this day');
  await expect(page.goto(`${site.url}desk`)).rejects.toThrow('ERR_CONNECTION_REFUSED');
});

test('an export’s solver opens from a shared address, and then works with no network', async ({ page, site }) => {
  const host = await hostExport(site);
  await page.goto(`${host.url}solver#numbers=2+3+7&target=42`);
  await expect(page.locator('.solver-idea')).toHaveCount(1);
  await whenInstalled(page);
  expect(host.missed).toEqual([]);

  host.stop();
  await page.reload();
  await expect(page.getByRole('status')).toHaveText('There is one way to make 42.');
  await button(page, 'Tiles').click();
  await button(page, '23: can be made with 3 numbers').click();
  await expect(page.locator('.solver-working li').last()).toHaveText(/=23$/);
});

test('an export plays from a static host, and an update in mid-game loses nothing', async ({ page, site }) => {
  const host = await hostExport(site);
  await page.goto(`${host.url}blanks/standard/${TODAY}`);
  await whenInstalled(page);
  await enter(page, '587');
  await expect(finds(page)).toHaveCount(1);

  host.release();
  await page.evaluate(async () => {
    const replaced = new Promise((resolve) => navigator.serviceWorker.addEventListener('controllerchange', resolve));
    await (await navigator.serviceWorker.ready).update();
    await replaced;
  });
  // The solver is loaded only now, under a name that the host no longer has.
  await button(page, 'Hint').click();
  await expect(button(page, 'Next hint')).toBeVisible();
  await enter(page, '675');
  await expect(finds(page)).toHaveCount(2);
  expect(await appScript(page)).not.toContain('-next');

  await page.goto(`${host.url}stats`);
  await expect(button(page, 'Export history')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Sync' })).toBeHidden();
  expect(host.missed).toEqual([]);

  host.stop();
  await page.goto(`${host.url}blanks/standard/`);
  expect(await appScript(page)).toContain('-next');
  await enter(page, '592');
  await expect(completed(page)).toBeVisible();
});

test('offline, Past days lists the days on the device, and days away end a streak', async ({ page, openSite }) => {
  const site = await openSite();
  await page.goto(`${site.url}guess`);
  await enter(page, '2+5*3');
  await expect(page.getByText('Guess streak: 1 day')).toBeVisible();
  await whenInstalled(page);
  await site.halt('SIGKILL');
  await page.getByRole('link', { name: 'Past days' }).click();
  await page.getByRole('region', { name: 'March 10, 2031' }).getByRole('link', { name: 'Guess' }).click();
  await expect(completed(page)).toBeVisible();

  await page.clock.setSystemTime('2031-03-15T12:00:00Z');
  await page.goto(site.url);
  await expect(page.getByRole('link', { name: /^Start a streak.*Best: 1 day/ })).toBeVisible();
});
