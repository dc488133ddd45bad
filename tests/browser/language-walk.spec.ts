import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { ENGLISH, LANGUAGES } from '../../src/language/languages.ts';
import { unreadable } from '../support/reading.ts';
import type { TestSite } from '../support/site.ts';
import { startWalkedSite, walk } from '../support/walk.ts';

/** A folder, to have a picture of every stop. */
const { SCREENSHOTS } = process.env;

let site: TestSite;

test.use({ serviceWorkers: 'block', reducedMotion: 'reduce', viewport: { width: 320, height: 568 } });
test.beforeAll(async () => {
  site = await startWalkedSite();
});
test.afterAll(() => site?.stop());

for (const language of LANGUAGES) {
  test.describe(`in ${language.code},`, () => {
    let stops = 0;
    test.use({ locale: language.code });

    test('the offer, on a page in another language', async ({ page }) => {
      await page.goto(`${site.url}${language === ENGLISH ? LANGUAGES[1].code : ''}`);
      await expect(page.locator('.language-offer')).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(unreadable)).toEqual([]);
    });

    walk({
      site: () => site,
      prefix: language === ENGLISH ? '' : `${language.code}/`,
      isBrief: true,
      async inspect(page, stop) {
        await expect(page.locator('html')).toHaveAttribute('lang', language.code);
        await page.evaluate(() => document.fonts.ready);
        expect.soft(await page.evaluate(unreadable), stop).toEqual([]);
        if (!SCREENSHOTS) return;
        const name = `${test.info().title.split(':')[0]}-${++stops}-${stop}`.replace(/\W+/g, '-').slice(0, 70);
        await page.screenshot({ path: join(SCREENSHOTS, language.code, `${name}.png`), fullPage: true });
      },
    });
  });
}
