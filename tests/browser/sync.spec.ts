import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { button, finds } from '../support/games.ts';
import { completed, enter, expect, expectStreak, test } from '../support/player.ts';
import type { TestSite } from '../support/site.ts';

const upToDate = (page: Page) => expect(page.getByText('Up to date.')).toBeVisible();

async function startSync(page: Page, site: TestSite) {
  await page.goto(`${site.url}stats`);
  await button(page, 'Start syncing').click();
  await upToDate(page);
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  return (await page.getByRole('link', { name: 'Sync link' }).getAttribute('href')) as string;
}

async function joinBy(link: string, page: Page) {
  await page.goto(link);
  await button(page, 'Join with this code').click();
  await upToDate(page);
}

async function winGuess(page: Page, site: TestSite) {
  await page.goto(`${site.url}guess`);
  await enter(page, '2+5*3');
  await expect(completed(page)).toBeVisible();
}

/** These devices have no service worker, so the board must have fetched its reading of typed text by then. */
async function goOffline(page: Page) {
  await enter(page, '1');
  await page.keyboard.press('Escape');
  await page.context().setOffline(true);
}

test('two devices, one offline for a while, end with one history', async ({ page: phone, openDevice, openSite }) => {
  const site = await openSite({ base: '/puzzles/' });
  const laptop = await openDevice();
  await phone.goto(`${site.url}blanks/standard`);
  await enter(phone, '587');
  await expect(finds(phone)).toHaveCount(1);
  await joinBy(await startSync(phone, site), laptop);
  expect(laptop.url()).toBe(`${site.url}stats`);

  for (const device of [phone, laptop]) await device.goto(`${site.url}blanks/standard`, { waitUntil: 'networkidle' });
  for (const device of [phone, laptop]) await expect(finds(device)).toHaveCount(1);
  await goOffline(phone);
  await enter(phone, '675');
  await enter(laptop, '592');
  await laptop.goto(`${site.url}stats`);
  await upToDate(laptop);
  await expect(finds(phone)).toHaveCount(2);

  await phone.context().setOffline(false);
  await expect(finds(phone)).toHaveCount(3);
  await expectStreak(phone, site, 1);
  await upToDate(phone);
  await expectStreak(laptop, site, 1);
});

test('a device whose network has had its share still receives, and sends the next day', async ({
  page: phone,
  openDevice,
  openSite,
}) => {
  const site = await openSite({ env: { RECKON_SYNC_MB: '1' } });
  const post = async (route: string, body: object) => {
    const init = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
    return (await site.fetch(`/api/sync/${route}`, init)).json();
  };
  const laptop = await openDevice();
  await joinBy(await startSync(phone, site), laptop);
  const puzzle = `${site.url}blanks/standard/${site.today()}`;
  for (const device of [phone, laptop]) await device.goto(puzzle, { waitUntil: 'networkidle' });
  await goOffline(phone);
  await enter(phone, '675');
  await enter(laptop, '592');
  await laptop.goto(`${site.url}stats`);
  await upToDate(laptop);
  const { code } = await post('start', {});
  while (!(await post('exchange', { code, batch: 'A' })).error);

  await phone.context().setOffline(false);
  await expect(finds(phone)).toHaveCount(2);
  await phone.goto(`${site.url}stats`);
  await expect(phone.getByText('Your network has synced as much')).toBeVisible();
  await site.setClock('2031-03-11T12:00:00Z');
  await phone.reload();
  await upToDate(phone);
  await laptop.goto(puzzle);
  await expect(finds(laptop)).toHaveCount(2);
});

test('a device whose storage was cleared recovers by its cookie, unless it had left', async ({ page, site }) => {
  const browser = await page.context().newCDPSession(page);
  const clearStorage = async () => {
    await page.goto(`${site.url}healthz`);
    const origin = new URL(site.url).origin;
    await browser.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb,local_storage' });
  };
  await winGuess(page, site);
  await startSync(page, site);
  expect(await page.evaluate(() => document.cookie)).toBe('');

  await clearStorage();
  await expectStreak(page, site, 1);
  await button(page, 'Stop on this device').click();
  await expect(button(page, 'Start syncing')).toBeVisible();
  expect(await page.context().cookies()).toEqual([]);
  await clearStorage();
  await expectStreak(page, site, 0);
});

test('deleting from the server stops the other device, which keeps its own', async ({ page, openDevice, site }) => {
  const other = await openDevice();
  await winGuess(page, site);
  const link = await startSync(page, site);
  await other.goto(`${site.url}stats`);
  await other.getByLabel('enter a sync code').fill('A'.repeat(28));
  await button(other, 'Join').click();
  await expect(other.getByText('does not know that sync code')).toBeVisible();
  await other.getByLabel('enter a sync code').fill(link.split('=')[1].toLowerCase());
  await button(other, 'Join').click();
  await upToDate(other);

  await page.getByText('Delete the synced history').click();
  await button(page, 'Delete from the server').click();
  await expect(button(page, 'Start syncing')).toBeVisible();
  await expectStreak(other, site, 1);
  await expect(other.getByText('was deleted from the server')).toBeVisible();
  await expect(button(other, 'Start syncing')).toBeVisible();
});

test('a device sends again what a restored site has lost', async ({ page, openDevice, openSite }) => {
  const site = await openSite();
  const backup = join(site.folder, 'backup');
  const link = await startSync(page, site);
  expect(site.reckon(['backup', backup]).status).toBe(0);
  await winGuess(page, site);
  await expectStreak(page, site, 1);
  await upToDate(page);

  expect(site.reckon(['restore', backup, '--force']).status).toBe(0);
  await page.reload();
  await upToDate(page);
  const other = await openDevice();
  await joinBy(link, other);
  await expectStreak(other, site, 1);
});

test('finds made offline complete a puzzle that the other device gave up', async ({
  page: phone,
  openDevice,
  site,
}) => {
  const laptop = await openDevice();
  await joinBy(await startSync(phone, site), laptop);
  await phone.route('**/api/sync/**', (route) => route.abort());
  for (const device of [phone, laptop]) await device.goto(`${site.url}blanks/standard`);
  await enter(phone, '587', '675');
  await expect(finds(phone)).toHaveCount(2);
  await enter(laptop, '592');
  await button(laptop, 'Give up').click();
  await button(laptop, 'Yes, show them').click();
  await expectStreak(laptop, site, 0);
  await upToDate(laptop);
  await expectStreak(phone, site, 0);

  await phone.unrouteAll();
  await expectStreak(phone, site, 1);
  await upToDate(phone);
  await expectStreak(laptop, site, 1);
});

test('tabs that were open before sync began take part, under the same code', async ({
  page,
  context,
  openDevice,
  site,
}) => {
  const [game, stats] = [await context.newPage(), await context.newPage()];
  await game.goto(`${site.url}blanks/standard`, { waitUntil: 'networkidle' });
  await stats.goto(`${site.url}stats`);
  await expect(button(stats, 'Start syncing')).toBeVisible();
  const link = await startSync(page, site);
  await expect(stats.getByRole('link', { name: 'Sync link' })).toHaveAttribute('href', link);
  for (const tab of [page, stats]) await tab.close();

  const sent = game.waitForResponse((response) => response.request().postData()?.includes('"batch"') ?? false);
  await enter(game, '587');
  await sent;
  const other = await openDevice();
  await joinBy(link, other);
  await other.goto(`${site.url}blanks/standard`);
  await expect(finds(other)).toHaveCount(1);
});

test('the panel stops saying that the site cannot be reached once it can', async ({ page, context, site }) => {
  await page.goto(`${site.url}stats`, { waitUntil: 'networkidle' });
  for (const name of ['Start syncing', 'Stop on this device']) {
    await expect(button(page, name)).toBeVisible();
    await context.setOffline(true);
    await button(page, name).click();
    await expect(page.getByText('cannot be reached')).toBeVisible();
    await context.setOffline(false);
    await expect(page.getByText('cannot be reached')).toBeHidden();
    await button(page, name).click();
    await expect(button(page, name)).toBeHidden();
  }
});
