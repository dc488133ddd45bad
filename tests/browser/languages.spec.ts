import type { Page } from '@playwright/test';
import { readCatalog } from '../../scripts/messages/catalog.js';
import { makeFragment } from '../../src/formats/link.ts';
import { expectAccessible, GUESS, SMALL_PHONE, verdict } from '../support/games.ts';
import { enter, expect, expectStreak, test } from '../support/player.ts';

const wordsIn = (code: string, id: string) => readCatalog(code).get(id) ?? readCatalog().get(id);
const FRAGMENT = `#${makeFragment(GUESS)}`;
const HINT = '.host-tools button[aria-busy]';

async function choose(page: Page, name: string) {
  await page.locator('.site-menu summary').click();
  await page.getByRole('link', { name, exact: true }).click();
}

async function expectGame(page: Page, url: string, code: string) {
  await expect(page).toHaveURL(url);
  await expect(page.locator(HINT)).toHaveText(wordsIn(code, 'host.hint'));
  await expect(page.locator('html')).toHaveAttribute('lang', code);
}

test('the browser’s language is offered in that language, and then holds for every bare link', async ({
  openDevice,
  site,
}) => {
  const page = await openDevice({ ...SMALL_PHONE, locale: 'de-AT', serviceWorkers: 'block' });
  await page.goto(`${site.url}play${FRAGMENT}`);
  const offer = page.getByRole('link', { name: wordsIn('de', 'language.offer') });
  await expect(offer).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.site-menu summary')).toBeInViewport({ ratio: 1 });
  await expect(page.locator(HINT)).toBeVisible();
  await expectAccessible(page);
  await offer.click();
  await expectGame(page, `${site.url}de/play${FRAGMENT}`, 'de');

  await page.goto(`${site.url}play?from=class${FRAGMENT}`);
  await expectGame(page, `${site.url}de/play?from=class${FRAGMENT}`, 'de');
  // An address that names a language is shown in it.
  await page.goto(`${site.url}fr/play${FRAGMENT}`);
  await expectGame(page, `${site.url}fr/play${FRAGMENT}`, 'fr');
  await choose(page, 'English');
  await expectGame(page, `${site.url}play${FRAGMENT}`, 'en');
  await expect(page.locator('script[src*="offer-"]')).toHaveCount(0);
});

test('an offer that was declined is not made again', async ({ openDevice, site }) => {
  const page = await openDevice({ locale: 'ar-EG', serviceWorkers: 'block' });
  await page.goto(`${site.url}tips`);
  await page.getByRole('button', { name: wordsIn('ar', 'language.decline') }).click();
  await expect(page.locator('.language-offer')).toHaveCount(0);
  await page.reload();
  await expect(page.locator('script[src*="offer-"]')).toHaveCount(0);
});

test('a page loads one language, and history and shared links are the same in all', async ({ page, site }) => {
  const scripts: string[] = [];
  page.context().on('request', (request) => scripts.push(request.url()));
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await page.addInitScript(() => localStorage.setItem('reckon:/:language', 'en'));
  await page.goto(`${site.url}es/guess`);
  // A hint comes from the worker.
  await page.locator(HINT).click();
  await expect(page.locator('.host-hints p')).toBeVisible();
  await enter(page, '2+5*3');
  await page.locator('.result button').first().click();
  await expect(page.locator('.result textarea')).toHaveValue(new RegExp(`\\s${site.url}guess/`));
  expect(new Set(scripts.flatMap((url) => /\.(\w\w)\.js$/.exec(url)?.[1] ?? []))).toEqual(new Set(['es']));
  await expectStreak(page, site, 1);
});

test('only the language in use is kept for offline, and another after a switch', async ({ openDevice, openSite }) => {
  const site = await openSite({ base: '/p/' });
  const page = await openDevice({ serviceWorkers: 'allow' });
  const installed = (code: string) =>
    page.waitForFunction((code) => navigator.serviceWorker.controller?.scriptURL.includes(`language=${code}`), code);
  const kept = () =>
    page.evaluate(async () => {
      const requests = await (await caches.open((await caches.keys())[0])).keys();
      return [...new Set(requests.flatMap(({ url }) => /\.(\w\w)\.js$/.exec(url)?.[1] ?? []))].sort();
    });
  await page.goto(`${site.url}guess`);
  await expect(verdict(page)).toBeAttached();
  await installed('en');
  expect(await kept()).toEqual(['en']);
  await site.halt();
  // Without a network, a language that is not kept gives way.
  await choose(page, 'Deutsch');
  await expect.poll(() => page.evaluate(() => localStorage.getItem('reckon:/p/:language')).catch(String)).toBe(null);
  await expectGame(page, `${site.url}guess`, 'en');

  await site.start();
  await choose(page, 'العربية');
  await expectGame(page, `${site.url}ar/guess`, 'ar');
  await installed('ar');
  expect(await kept()).toEqual(['ar', 'en']);
  await site.halt();
  await page.goto(`${site.url}tiles/easy/practice`);
  await expect(page.locator(HINT)).toHaveText(wordsIn('ar', 'host.hint'));
  await page.goto(`${site.url}fr/guess`);
  await expectGame(page, `${site.url}ar/guess`, 'ar');
  await page.goto(`${site.url}ar/tips`);
  await expect(page.locator('h1')).toHaveText(wordsIn('ar', 'guide.tips'));
  await choose(page, 'English');
  await expect(page.locator('h1')).toHaveText('Tips');
});
