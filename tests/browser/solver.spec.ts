import { button, expectAccessible } from '../support/games.ts';
import { expect, test } from '../support/player.ts';

const field = (page, name: string) => page.getByRole('textbox', { name, exact: true });
const ideas = (page) => page.locator('.solver-idea');

test('the menu leads to Countdown’s rules, with the working, the nearest answer and the picture', async ({
  page,
  site,
}) => {
  expect(await (await site.fetch('sitemap.xml')).text()).toContain('/solver</loc>');
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(site.url);
  await page.locator('.site-menu summary').click();
  await page.getByRole('link', { name: 'Solver' }).click();
  await expect(button(page, 'Countdown')).toHaveAttribute('aria-pressed', 'true');

  await field(page, 'Numbers').fill('25,50; 75 100, 3 6');
  await field(page, 'Target').fill('952');
  await expect(page.getByRole('status')).toHaveText('There are 2 ways to make 952.');
  await expect(page.locator('.solver-working').first().getByRole('listitem').last()).toHaveText(/=952$/);
  await field(page, 'Target').fill('340');
  await expect(page.getByRole('status')).toContainText('340 cannot be made. The nearest is');
  await expect(button(page, '340: cannot be made')).toHaveAttribute('aria-pressed', 'true');
  await page.getByText('As a list').click();
  await expect(page.getByText(/^Cannot be made: .*\b340\b/)).toBeVisible();
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await expectAccessible(page);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await button(page, '340: cannot be made').press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toContainText('to make 350.');
  await expect(page.getByRole('status')).toBeInViewport();
  await expect(page).toHaveURL(/target=350/);
  await page.reload();
  await expect(field(page, 'Numbers')).toHaveValue('25,50; 75 100, 3 6');
  await expect(page.getByRole('status')).toContainText('to make 350.');
});

test('a long list comes a page at a time, and starts again for another question', async ({ page, site }) => {
  await page.goto(`${site.url}solver#rules=tiles&numbers=2+3+5+7+12&target=24`);
  await expect(ideas(page)).toHaveCount(10);
  const first = await ideas(page).allTextContents();
  await button(page, 'Harder').click();
  await expect(page.getByText(/^11–20 of/)).toBeVisible();
  expect((await ideas(page).allTextContents()).filter((idea) => first.includes(idea))).toEqual([]);
  await field(page, 'Center').fill('7');
  await expect(page.getByText(/^1–10 of/)).toBeVisible();
  for (const idea of await ideas(page).allTextContents()) expect(idea).toContain('7');
});

test('further typing ends a long search, and bad input is refused', async ({ page, site }) => {
  const started = page.waitForEvent('worker');
  await page.goto(`${site.url}solver#rules=tiles&numbers=101+203+307+409+503+601+701+809&target=999999999989`);
  const ended = (await started).waitForEvent('close');
  await field(page, 'Numbers').fill('1 2 3 4 5 6 7 8 9');
  await ended;
  await expect(page.getByRole('status')).toContainText('at most 8');
  await field(page, 'Numbers').fill('2 <b>');
  await expect(page.getByRole('status')).toContainText('not “<b>”');
  await page.goto(`${site.url}solver#rules=chess&numbers=4+6&target=24`);
  await expect(page.getByRole('status')).toContainText('no rules called “chess”');
  await button(page, '24').click();
  await expect(ideas(page)).toHaveText(['6 × 4']);
});
