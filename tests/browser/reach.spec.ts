import { expect, type Page, test } from '@playwright/test';
import { button, expectAccessible, SMALL_PHONE, submit, tap, useGames, verdict } from '../support/games.ts';
import { reckon } from '../support/reckon.ts';

const SIX = { game: 'reach', level: 'six', tiles: '75 25 8 3 4 1', target: '628' };
const open = useGames([SIX]);
const numbers = (page: Page) => page.getByRole('group', { name: 'Numbers' }).getByRole('button');
const working = (page: Page) => page.locator('.reach-paper li');
const completed = (page: Page) => page.getByRole('heading', { name: 'Completed' });

test.describe('by touch', () => {
  test.use(SMALL_PHONE);

  test('a near miss is kept through undoing and a reload, and then improved on', async ({ page }) => {
    await open(page, 'reach/six');
    await tap(page, '3', 'Minus', '8');
    await expect(verdict(page)).toContainText('3 − 8 is not allowed');
    await tap(page, 'Undo', '75', 'Times', '8', 'Plus', '25');
    await expect(working(page)).toHaveText(['75 × 8 = 600', '600 + 25 = 625']);
    await expect(verdict(page)).toContainText('625 is 3 away: 7 points');
    await expectAccessible(page);
    await tap(page, 'Undo');
    await expect(numbers(page)).toHaveText(['25', '600', '3', '4', '1']);
    await page.reload();
    await expect(page.getByText('Nearest 625 7 points')).toBeVisible();

    await tap(page, '75', 'Times', '1', 'Plus', '3', 'Times', '8', 'Plus', '4');
    await expect(completed(page)).toBeInViewport();
    await expect(page.getByRole('region', { name: 'Ways to make it' })).toContainText(
      /easiest way.*= 628.*\d+ different ideas/,
    );
    await page.reload();
    await expect(working(page).last()).toHaveText('624 + 4 = 628');
  });

  test('Four goes through fractions, and needs every number', async ({ page }) => {
    await open(page, { game: 'reach', tiles: '1 3 4 6' });
    await tap(page, '4', 'Times', '6');
    await expect(verdict(page)).toHaveText('Use every number: 2 are left');
    await tap(page, 'Start over', '3', 'Divided by', '4', '1', 'Minus', '3/4', '6', 'Divided by', '1/4');
    await expect(working(page)).toHaveText(['3 ÷ 4 = 3/4', '1 − (3/4) = 1/4', '6 ÷ (1/4) = 24']);
    await expect(page.getByText('Your idea')).toBeVisible();
  });
});

test('steps and whole expressions are typed, and a refused one stays for mending', async ({ page }) => {
  await open(page, SIX);
  await submit(page, '75*9');
  await expect(verdict(page)).toHaveText('There is no 9 to use');
  await page.keyboard.press('Backspace');
  await submit(page, '8');
  await submit(page, '+25');
  await expect(working(page)).toHaveText(['75 × 8 = 600', '600 + 25 = 625']);
  await submit(page, '(75+3)*8+4');
  await expect(completed(page)).toBeVisible();
});

test.describe('the clock', () => {
  const timer = (page: Page) => page.getByRole('timer');

  async function startClock(page: Page) {
    await page.clock.install();
    await open(page, 'reach/six/practice');
    await page.getByLabel('30-second clock').check();
    await expect(page.locator('.reach-target')).toHaveText('Make ?');
    await expect(numbers(page)).toHaveText(Array(6).fill('?'));
    await button(page, 'Start the clock').click();
    await expect(page.locator('.reach-target')).toHaveText(/Make \d{3}/);
  }

  test('is only for practice', async ({ page }) => {
    await startClock(page);
    await open(page, 'reach/six');
    await expect(timer(page)).toHaveCount(0);
    await expect(page.getByLabel('30-second clock')).toHaveCount(0);
  });

  test('runs on through a reload and a sleeping tab, and then ends the game', async ({ page }) => {
    await startClock(page);
    await page.clock.fastForward(10_000);
    await page.reload();
    await expect(timer(page)).toHaveText(/^(1\d|20)$/);
    await page.clock.fastForward(60_000);
    await expect(verdict(page)).toHaveText('Time’s up');
    await expect(page.getByRole('region', { name: 'Ways to make it' })).toBeVisible();
    await page.reload();
    await expect(button(page, 'Start the clock')).toBeVisible();
  });

  test('counts what was typed in time, though it was not entered', async ({ page }) => {
    await startClock(page);
    const tiles = await numbers(page).allInnerTexts();
    const target = await page.locator('.reach-target strong').innerText();
    const { solutions } = reckon(['reach', 'solve', ...tiles, '--target', target, '--json']).json();
    await page.getByLabel('Your working').focus();
    await page.keyboard.insertText(solutions[0]);
    await page.clock.fastForward(31_000);
    await expect(completed(page)).toBeVisible();
  });
});
