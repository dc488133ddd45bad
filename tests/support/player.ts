import { readFileSync } from 'node:fs';
import { type BrowserContext, type BrowserContextOptions, test as base, expect, type Page } from '@playwright/test';
import { button, submit } from './games.ts';
import { NOW, type SiteOptions, startSite, type TestSite } from './site.ts';

export { expect };

export const TODAY = NOW.slice(0, 10);
export const TOMORROW = '2031-03-11';
const TILES = { game: 'tiles', level: 'easy', tiles: '2 3 5 7 8 9 12', center: '9', target: '24' };
export const GUESS = { game: 'guess', answer: '(2+5)*3' };
export const TOMORROWS_GUESS = { game: 'guess', answer: '(3+4)*5', date: TOMORROW };
export const BLANKS = { game: 'blanks', level: 'standard', equation: '_*_+_=47' };
/** All of them, as typed. */
export const BLANKS_SOLUTIONS = ['587', '675', '592'];

interface Fixtures {
  /** Starts a site for this test alone, by default with the Guess and Blanks above. */
  openSite(options?: SiteOptions): Promise<TestSite>;
  /** A page in a browser of its own. */
  openDevice(options?: BrowserContextOptions): Promise<Page>;
}

export const test = base.extend<Fixtures, { site: TestSite }>({
  // One site serves all the tests that leave its clock and its puzzles alone.
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await startSite({ puzzles: [TILES, GUESS, BLANKS, TOMORROWS_GUESS] });
      await use(site);
      await site.stop();
    },
    { scope: 'worker' },
  ],
  // Precaching the whole app for every test is slow, so only the tests of it allow the worker.
  serviceWorkers: 'block',
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async openSite({}, use) {
    const sites: TestSite[] = [];
    await use(async (options) => {
      sites.unshift(await startSite({ puzzles: [BLANKS, GUESS], ...options }));
      return sites[0];
    });
    for (const site of sites) await site.stop();
  },
  async openDevice({ browser }, use) {
    const devices: BrowserContext[] = [];
    await use(async (options) => {
      devices.unshift(await browser.newContext(options));
      return devices[0].newPage();
    });
    for (const device of devices) await device.close();
  },
});

export async function enter(page: Page, ...moves: string[]) {
  for (const move of moves) await submit(page, move);
}

export const completed = (page: Page) => page.getByRole('heading', { name: 'Completed' });

/** What a browser tells a tab that is looked at again. */
export const resume = (page: Page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

export async function expectStreak(page: Page, site: { url: string }, days: number) {
  await page.goto(`${site.url}stats`);
  await expect(page.locator('dt:text-is("Current streak") + dd')).toHaveText(`${days}`);
}

export async function importFile(page: Page, text: string) {
  const file = { name: 'history.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.getByLabel('Import a history file').setInputFiles(file);
}

export async function exportFile(page: Page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export history').click()]);
  return readFileSync(await download.path(), 'utf8');
}
