import { chromium } from '@playwright/test';
import { finds } from '../support/games.ts';
import { enter, expect, expectStreak, TOMORROW, test } from '../support/player.ts';

test('a page restored by Back learns the day, and plays on', async ({ launchOptions, openSite }) => {
  const site = await openSite();
  const browser = await chromium.launch({ ...launchOptions, ignoreDefaultArgs: ['--disable-back-forward-cache'] });
  try {
    const page = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
    await page.goto(`${site.url}blanks/standard`);
    await enter(page, '587', '675');
    await expect(finds(page)).toHaveCount(2);
    await page.waitForLoadState('networkidle');
    await page.evaluate(() => {
      addEventListener('pageshow', ({ persisted }) => document.body.toggleAttribute('data-restored', persisted));
    });
    await page.goto(`${site.url}how-to-play`);
    await site.setClock(`${TOMORROW}T08:00:00Z`);

    // Playwright loses sight of a page that comes back without loading, so it is read through the browser's protocol.
    const tab = await page.context().newCDPSession(page);
    const read = async (expression: string) => (await tab.send('Runtime.evaluate', { expression })).result.value;
    await read('history.back()');
    await expect.poll(() => read('document.body.hasAttribute("data-restored")').catch(() => false)).toBe(true);
    await expect.poll(() => read('document.body.innerText')).toContain('A new day has begun');
    await enter(page, '592');
    await expect.poll(() => read('document.body.innerText')).toContain('streak: 1 day');
    await expectStreak(await page.context().newPage(), site, 1);
  } finally {
    await browser.close();
  }
});
