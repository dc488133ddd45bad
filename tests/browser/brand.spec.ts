import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { PASSWORD } from '../support/desk.ts';
import { button } from '../support/games.ts';
import { WIDE_SVG } from '../support/logos.ts';
import { expect, test } from '../support/player.ts';
import type { TestSite } from '../support/site.ts';

const field = (page: Page, name: string) => page.getByRole('main').getByLabel(name, { exact: true });
const choose = (page: Page, label: string, name: string, buffer: Buffer) =>
  field(page, label).setInputFiles({ name, mimeType: '', buffer });

async function openBrand(page: Page, site: TestSite) {
  site.reckon(['editor', 'add', 'night'], PASSWORD);
  await page.goto(`${site.url}desk`);
  await field(page, 'Name').fill('Night');
  await field(page, 'Password').fill(PASSWORD);
  await button(page, 'Sign in').click();
  await expect(page.getByRole('region', { name: 'Left to set up' })).toBeVisible();
  await page.getByRole('link', { name: 'Give the site your name' }).click();
  await page.waitForLoadState();
}

async function save(page: Page) {
  await button(page, 'Save').click();
  await expect(page.getByText('The brand is saved')).toBeVisible();
}

/** A square picture, in a format that the browser writes. */
async function squareAs(page: Page, type: string) {
  const url = await page.evaluate((type) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 3000, height: 3000 });
    const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
    pen.fillStyle = '#c8102e';
    pen.fillRect(0, 0, 3000, 3000);
    return canvas.toDataURL(type);
  }, type);
  return Buffer.from(url.split(',')[1], 'base64');
}

test('a brand is previewed, kept over a reload, and readable in both schemes', async ({ page, openSite }) => {
  const site = await openSite({ base: '/puzzles/' });
  const dialogs: string[] = [];
  page.on('dialog', (dialog) => (dialog.type() === 'beforeunload' ? dialog.accept() : dialogs.push(dialog.message())));
  await openBrand(page, site);
  await choose(page, 'Logo', 'logo.pdf', Buffer.from('%PDF-1.7'));
  await expect(page.getByText('cannot be read as a picture')).toBeVisible();
  for (const type of ['jpeg', 'webp']) {
    await choose(page, 'Icon', `icon.${type}`, await squareAs(page, `image/${type}`));
    await expect(page.getByText(`Chosen: icon.${type}`)).toBeVisible();
  }
  await choose(page, 'Logo', 'logo.svg', Buffer.from(WIDE_SVG));
  await expect(page.locator('#preview')).toContainText('On dark pages the logo would be lost');
  await field(page, 'Name').fill('Herald Puzzles');
  await field(page, 'Accent').fill('#ffdd00');
  await field(page, 'Use the accent in the games too').check();
  await field(page, 'Link home').fill('news.example');
  await page.reload();
  await expect(page.locator('#preview')).toContainText('On light pages the accent is corrected');
  await expect(field(page, 'Header')).toHaveValue('');
  await field(page, 'Header').fill('#777');
  await save(page);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page.goto(site.url);
  await expect(page).toHaveTitle('Herald Puzzles');
  await expect(page.getByRole('banner').getByRole('img', { name: 'Herald Puzzles' })).toHaveJSProperty('height', 26);
  await expect(page.getByRole('banner')).toHaveCSS('background-color', 'rgb(119, 119, 119)');
  await page.getByText('Menu', { exact: true }).click();
  await expect(page.getByRole('banner').getByRole('link', { name: /Back to .*news\.example/ })).toBeVisible();
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    expect((await new AxeBuilder({ page }).withRules('color-contrast').analyze()).violations).toEqual([]);
  }
  await page.goto(`${site.url}worksheets`);
  await page.getByRole('main').locator('[type="submit"]').click();
  await expect(page.locator('.sheet').getByRole('img', { name: 'Herald Puzzles' })).toHaveCount(2);
  expect(dialogs).toEqual([]);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('a returning visitor gets a new brand, and keeps it offline', async ({ page, openSite }) => {
    const site = await openSite();
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await openBrand(page, site);
    await field(page, 'Name').fill('Herald Puzzles');
    await field(page, 'Header').fill('#14284b');
    await save(page);

    await page.goto(site.url);
    await expect(page).toHaveTitle('Herald Puzzles');
    // A browser looks for a new worker by itself, some seconds after a page has loaded.
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    const keptHome = () => page.evaluate(async () => (await caches.match(location.href))?.text());
    await expect.poll(keptHome).toContain('Herald Puzzles');
    await site.halt();
    await page.reload();
    await expect(page).toHaveTitle('Herald Puzzles');
    await expect(page.getByRole('banner')).toHaveCSS('background-color', 'rgb(20, 40, 75)');
  });
});
