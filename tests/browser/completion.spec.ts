import type { Page } from '@playwright/test';
import { orThrow } from '../../src/core/refusal.ts';
import { tilesWorkshop } from '../../src/games/tiles/workshop/workshop.ts';
import { button, expectAccessible, finds, SMALL_PHONE, tap } from '../support/games.ts';
import { BLANKS, BLANKS_SOLUTIONS, completed, enter, expect, GUESS, TODAY, TOMORROW, test } from '../support/player.ts';

declare const vibrations: unknown[];

const confetti = (page: Page) => page.locator('.play-confetti');
const announcement = (page: Page) => page.locator('[aria-live]', { hasText: 'this puzzle is complete' });
const countVibrations = (page: Page) => page.evaluate(() => vibrations.length);

test.use(SMALL_PHONE);
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const vibrations: unknown[] = [];
    Object.assign(window, { vibrations });
    navigator.vibrate = (pattern) => vibrations.push(pattern) > 0;
  }),
);

test('a completion is seen, felt and announced when it happens, and not after a reload', async ({ page, site }) => {
  await page.goto(`${site.url}blanks/standard`);
  await enter(page, ...BLANKS_SOLUTIONS.slice(1));
  await expect(finds(page)).toHaveCount(2);
  expect(await countVibrations(page)).toBe(0);
  await enter(page, BLANKS_SOLUTIONS[0]);
  await expect(page.getByText('Today’s puzzle is done.')).toBeInViewport();
  await expect(confetti(page)).toBeAttached();
  await expect(announcement(page)).toBeAttached();
  expect(await countVibrations(page)).toBe(1);

  await page.reload({ waitUntil: 'networkidle' });
  await expect(completed(page)).toBeInViewport();
  await expect(confetti(page).or(announcement(page))).toHaveCount(0);
  expect(await countVibrations(page)).toBe(0);
});

test('with reduced motion the confetti never shows', async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`${site.url}guess`);
  await enter(page, '2+5*3');
  await expect(confetti(page).locator('i').first()).toHaveCSS('animation-duration', '0s');
  await expect(confetti(page).locator('i').first()).toHaveCSS('opacity', '0');
});

test('Tiles goes on after its completion, which is celebrated once', async ({ page, site }) => {
  const { puzzles } = await site.json('api/today.json');
  const moves = [...orThrow(tilesWorkshop.solve(puzzles[0]))];
  await page.goto(`${site.url}tiles/easy`);
  for (let count = 1; (await countVibrations(page)) === 0; count++) {
    await enter(page, moves.shift() as string);
    await expect(finds(page)).toHaveCount(count);
  }
  await expect(button(page, 'Share')).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('link', { name: 'Next: Tiles Medium' })).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await tap(page, 'Keep playing', 'Completed');
  await expect(completed(page)).toBeVisible();
  await tap(page, '9');
  await expect(button(page, 'Enter')).toBeInViewport({ ratio: 1 });
  await tap(page, 'Clear');
  await enter(page, moves[0]);
  await expect(page.getByRole('status')).toContainText('Correct');
  await expect(completed(page)).toBeHidden();
  expect(await countVibrations(page)).toBe(1);
});

test('each puzzle leads to the next, and the home page shares the line-up’s whole day', async ({
  page,
  context,
  openSite,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const site = await openSite({ puzzles: [GUESS, BLANKS].map((puzzle) => ({ ...puzzle, date: TOMORROW })) });
  site.reckon(['lineup', 'guess/standard', 'blanks/standard']);
  await site.setClock(`${TOMORROW}T12:00:00Z`);
  await page.goto(`${site.url}guess`);
  await enter(page, '2+5*3');
  await expect(page.getByRole('link', { name: 'Next: Blanks Standard' })).toBeVisible();

  await page.goto(site.url);
  await expect(page.getByRole('heading', { name: '1 of 2 completed' })).toBeInViewport();
  await page.getByRole('link', { name: 'Next: Blanks Standard' }).click();
  await page.waitForURL('**/blanks/standard');
  await enter(page, ...BLANKS_SOLUTIONS);
  await page.getByRole('link', { name: 'See your day' }).click();
  await expect(page.getByText('That is all for today.')).toBeVisible();
  await button(page, 'Share your day').click();
  await expect(page.getByText('Copied to the clipboard')).toBeVisible();
  expect((await page.evaluate(() => navigator.clipboard.readText())).split('\n')).toEqual([
    `Reckon · ${TOMORROW}`,
    '✅✅ 2 of 2 completed',
    '✅ Guess: Solved in 1',
    '✅ Blanks Standard: 3 of 3 found',
    'No hints',
    site.url,
  ]);
});

test('giving up leads to the solutions, and is not celebrated', async ({ page, site }) => {
  await page.goto(`${site.url}blanks/standard/${TODAY}`);
  await enter(page, BLANKS_SOLUTIONS[0]);
  await tap(page, 'Give up', 'Yes, show them');
  await expect(page.getByRole('list', { name: 'Solutions' })).toBeAttached();
  await tap(page, 'Solutions');
  await expect(page.getByRole('list', { name: 'Solutions' })).toBeInViewport();
  expect(await countVibrations(page)).toBe(0);
});
