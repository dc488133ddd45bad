import { expect, type Page, test } from '@playwright/test';
import { button, GUESS, SMALL_PHONE, submit, tap, useGames, verdict } from '../support/games.ts';

const open = useGames([GUESS]);
const rows = (page: Page) => page.getByRole('list', { name: 'Guesses' }).getByRole('listitem');
const MISSES = ['7+7+7', '2÷9−1', '3×4+9', '5×5−4', '9+9+3', '8−1×3'];

test('a guess that hard mode refused is reported with the same verdict', async ({ page }) => {
  await open(page, 'guess');
  await page.getByLabel('Hard mode').check();
  await page.getByLabel('Hard mode').blur();
  await submit(page, '7+7+7');
  await submit(page, '3*4+9');
  await expect(verdict(page)).toContainText('Hard mode');
  const refusal = await verdict(page).innerText();
  await page.getByRole('link', { name: 'Report a problem' }).click();
  await button(page, 'Send report').click();
  await expect(page.getByRole('status')).toHaveText(`The rules refuse this.${refusal}`);
});

for (const hand of ['touch', 'keyboard']) {
  test.describe(`by ${hand}`, () => {
    test.use(hand === 'touch' ? SMALL_PHONE : {});
    const guess = (page: Page, cells: string) =>
      hand === 'touch' ? tap(page, ...cells, 'Enter') : submit(page, cells);

    test('a game is won and reviewed', async ({ page }) => {
      await open(page, 'guess');
      await guess(page, '7+7+7');
      await expect(verdict(page)).toHaveText('7 absent, + right, 7 absent, + absent, 7 right');
      await guess(page, '1+2×7');
      await expect(verdict(page)).toHaveText('Solved in 2 guesses!');
      await expect(page.getByRole('heading', { name: 'Completed' })).toBeInViewport();
      const review = page.getByRole('region', { name: 'Review' }).getByRole('listitem');
      await expect(review).toHaveText([/^\(7 \+ 7\) \+ 7\d+ possible, then 2Best was/, /2 possible, then 1/]);
    });

    test('a game is lost', async ({ page }) => {
      await open(page, 'guess');
      for (const cells of MISSES) await guess(page, cells);
      await expect(verdict(page)).toHaveText('Out of guesses. The answer was (1 + 2) × 7');
      await submit(page, '1+2*7');
      await page.reload();
      await expect(verdict(page)).toHaveText('The answer was (1 + 2) × 7');
      await expect(rows(page)).toHaveCount(6);
    });
  });
}

test('a row that misses the target shows ≠ and its value, and keys keep their best mark', async ({ page }) => {
  await open(page, 'guess');
  await submit(page, '(2/9)-1=21');
  await expect(rows(page).first()).toContainText('≠21it’s −7/9');
  await submit(page, '(1+9)*1');
  await expect(button(page, /^[129],/)).toHaveCount(3);
  for (const name of ['1, right', '2, elsewhere', '9, absent', '3']) await expect(button(page, name)).toBeVisible();
});

test('each mark has its own shape and lightness', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page, 'guess');
  await submit(page, '2+9*3');
  const [present, correct, absent] = await rows(page)
    .first()
    .locator('.guess-cell')
    .evaluateAll((cells) =>
      cells.map((cell) => {
        const { backgroundColor, borderRadius } = getComputedStyle(cell);
        const [red, green, blue] = (backgroundColor.match(/\d+/g) ?? []).map(Number);
        return {
          shape: borderRadius + getComputedStyle(cell, '::after').content,
          gray: 0.2126 * red + 0.7152 * green + 0.0722 * blue,
        };
      }),
    );
  expect(new Set([present.shape, correct.shape, absent.shape]).size).toBe(3);
  expect(present.gray - correct.gray).toBeGreaterThan(25);
  expect(correct.gray - absent.gray).toBeGreaterThan(25);
});

test('bad input costs no row', async ({ page }) => {
  await open(page, 'guess');
  for (const [text, message] of [
    ['5/0+1', 'divide by zero'],
    ['5+', 'Fill all five cells'],
  ]) {
    await submit(page, text);
    await expect(verdict(page)).toContainText(message);
    await page.keyboard.press('Escape');
  }
  for (const text of ['5*(4-1)', '(2+5*3)', '12+3*4', '2+5*31']) {
    await submit(page, text);
    await expect(verdict(page).locator('.bad')).toBeVisible();
    await expect(rows(page)).toHaveCount(1);
  }
  await page.keyboard.type('12');
  await expect(verdict(page)).toHaveText('“12” does not fit. An operator comes next');
  await page.keyboard.press('Backspace');
  await submit(page, '+2x7');
  await expect(verdict(page)).toHaveText('Solved in 1 guess!');
});

test('the answer rearranged wins and turns into the answer, and another equation does not', async ({ page }) => {
  await open(page, { game: 'guess', answer: '(3+4)*3' });
  await submit(page, '(5+2)*3');
  await submit(page, '(4+3)*3');
  await expect(verdict(page)).toContainText('Solved in 2 guesses!');
  await expect(rows(page).last()).toContainText('(3 + 4) × 3 = 21');
});

test('the settings change the rules, and in the middle of a game hard mode can only be left', async ({ page }) => {
  await open(page, 'guess');
  await page.getByLabel('Hard mode').check();
  await page.getByLabel('Accept the answer rearranged').uncheck();
  await submit(page, '2+1*7');
  await expect(verdict(page)).toContainText('2 elsewhere');
  await submit(page, '1-2*7');
  await expect(verdict(page)).toHaveText('Hard mode: the first operator must be +');
  await page.getByLabel('Hard mode').uncheck();
  await page.reload();
  await submit(page, '1-2*7');
  await expect(verdict(page)).toContainText('1 right');
  await page.getByLabel('Hard mode').check();
  await expect(page.getByText('applies from your next one')).toBeVisible();
});

test('Enter plays the row after a click on a setting, and a repeated guess costs no row', async ({ page }) => {
  await open(page, 'guess');
  await page.keyboard.type('7+7+7');
  await page.getByLabel('Accept the answer rearranged').click();
  await page.keyboard.press('Enter');
  await expect(rows(page)).toHaveCount(2);
  await page.keyboard.press('Enter');
  await expect(verdict(page)).toContainText('7 absent');
  await submit(page, '(7+7)+7');
  await expect(verdict(page)).toHaveText('You already guessed (7 + 7) + 7');
  await expect(rows(page)).toHaveCount(2);
});

test('the rules promise no more than a teacher’s answer keeps', async ({ page }) => {
  await open(page, { game: 'guess', answer: '(7*1)+5' });
  await page.getByText('Rules and keys').click();
  await expect(page.getByText('this answer may have a step that does nothing')).toBeAttached();
  await expect(page.getByText('The answer has no step')).toHaveCount(0);
});

test.describe('Long', () => {
  test.use(SMALL_PHONE);

  test('is reached from practice, and /guess stays Standard', async ({ page }) => {
    await open(page, 'guess/standard');
    await expect(page).toHaveURL(/guess$/);
    await expect(rows(page).first().locator('.guess-cell')).toHaveCount(5);
    await open(page, 'guess/practice');
    await page.getByRole('link', { name: 'Long' }).click();
    await expect(page).toHaveURL(/guess\/long\/practice$/);
    await expect(rows(page).first().locator('.guess-cell')).toHaveCount(7);
  });

  test('is played within a small phone’s width, and reviewed from a sample', async ({ page }) => {
    await open(page, { game: 'guess', answer: '((2+5)*3)-9' });
    await submit(page, '(2+5*3)-9');
    await expect(verdict(page)).toContainText('from left to right');
    await tap(page, ...'1÷7−9÷8', 'Enter');
    const { x, width } = await page.getByText('it’s −31/28').boundingBox();
    expect(x + width).toBeLessThanOrEqual(320);
    await tap(page, ...'5+2×3−9', 'Enter');
    await expect(verdict(page)).toContainText('Solved in 2 guesses!');
    await expect(page.getByRole('region', { name: 'Review' })).toContainText('The best of a sample of guesses was');
  });
});
