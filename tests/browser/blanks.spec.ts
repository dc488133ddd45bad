import { expect, type Page, test } from '@playwright/test';
import { button, finds, MASTER, SMALL_PHONE, STANDARD, submit, tap, useGames, verdict } from '../support/games.ts';

const open = useGames([STANDARD, MASTER]);
const argument = (page: Page) => page.getByRole('region', { name: 'Why there are no others' }).getByRole('listitem');
const steps = (page: Page) => page.getByRole('list', { name: 'Steps' }).getByRole('listitem');

const PLAYS = [
  { level: 'standard', tapped: ['7 9 4', '8 8 3'], typed: ['9,7,4', '8*8+3=67'] },
  { level: 'master', tapped: ['1/2 8', '√8 √2'], typed: ['8 1/2', 'sqrt(2)r8'] },
];

for (const hand of ['touch', 'keyboard']) {
  test.describe(`by ${hand}`, () => {
    test.use(hand === 'touch' ? SMALL_PHONE : {});

    for (const { level, tapped, typed } of PLAYS) {
      test(`a ${level} puzzle is finished, and then explained`, async ({ page }) => {
        await open(page, `blanks/${level}`);
        for (const turn of [0, 1]) {
          await expect(page.getByRole('heading', { name: `${turn} of 2 found` })).toBeVisible();
          await expect(argument(page)).toHaveCount(0);
          if (hand === 'touch') await tap(page, ...tapped[turn].split(' '), 'Enter');
          else await submit(page, typed[turn]);
        }
        await expect(verdict(page)).toContainText('You found them all!');
        await expect(finds(page)).toHaveCount(2);
        await expect(argument(page).first()).toBeVisible();
      });
    }
  });
}

test('giving up shows the argument and takes no more moves', async ({ page }) => {
  await open(page, 'blanks/standard');
  await button(page, 'Give up').click();
  await button(page, /^Yes/).click();
  await expect(argument(page).first()).toBeVisible();
  await submit(page, '794');
  await expect(finds(page)).toHaveCount(0);
});

test('false, refused and rearranged are told apart, and cost no find', async ({ page }) => {
  await open(page, { ...STANDARD, equation: '_*_+_/_=76' });
  await submit(page, '9841');
  for (const [filling, message] of [
    ['9871', '9 × 8 + 7 ÷ 1 = 79, not 76'],
    ['9872', '7 ÷ 2 is not allowed'],
    ['8941', 'in another order'],
    ['98', 'Fill every blank'],
  ]) {
    await submit(page, filling);
    await expect(verdict(page)).toContainText(message);
  }
  await page.keyboard.type('k');
  await expect(verdict(page)).toHaveText('“k” is not on the keypad');
  await expect(finds(page)).toHaveCount(1);
});

test('a blank is picked by a click or by Tab, which leaves after the last', async ({ page }) => {
  await open(page, 'blanks/standard');
  await submit(page, '784');
  await button(page, 'Blank 2: 8').click();
  await submit(page, '9');
  await expect(finds(page)).toHaveCount(1);

  for (const key of ['Tab', 'Tab', '3', 'Tab', 'Tab']) await page.keyboard.press(key);
  await expect(button(page, /^Blank/)).toHaveText(['', '', '3']);
  for (const key of ['Shift+Tab', 'Shift+Tab', '8', 'Tab', '8', 'Tab']) await page.keyboard.press(key);
  await expect(button(page, /^Blank/)).toHaveText(['8', '8', '3']);
  await expect(button(page, 'Step check')).toBeFocused();
});

test('the step check is exact, marks a refused step and is remembered', async ({ page }) => {
  await open(page, { ...MASTER, equation: '1/(_*_-2)=1', choices: '1, 3, sqrt(2), sqrt(8)' });
  await page.keyboard.type('r8r2');
  await expect(steps(page)).toHaveCount(0);
  await button(page, 'Step check').click();
  await expect(steps(page).first()).toHaveText('8×2=4');
  await expect(steps(page).first().locator('msqrt')).toHaveText(['8', '2']);
  await page.reload();
  await expect(button(page, 'Step check')).toHaveAttribute('aria-pressed', 'true');
  await submit(page, 'r2r2');
  await expect(steps(page)).toHaveText([/=2$/, /=0$/, /refused/]);
});

test('a root on the keypad is drawn with its radical', async ({ page }) => {
  await open(page, 'blanks/master');
  const width = async (part: string) => (await button(page, '√2').locator(part).boundingBox())?.width ?? 0;
  await expect.poll(async () => (await width('msqrt')) - (await width('mn'))).toBeGreaterThan(5);
});

test('what is typed is played as it reads or not at all, and a second Enter changes nothing', async ({ page }) => {
  await open(page, { ...STANDARD, equation: '7*(_*_+_)=336' });
  for (const text of ['7*(6*7+6)=337', '67,6', '6761']) {
    await submit(page, text);
    await expect(verdict(page).locator('.bad')).toBeVisible();
    await expect(finds(page)).toHaveCount(0);
  }
  await submit(page, '7*(6*7+6)=336');
  await page.keyboard.press('Enter');
  await expect(verdict(page)).toHaveText('Correct: 7 × (6 × 7 + 6) = 336');
});

test('five blanks of fractions are legible on a small phone, and no fraction holds another', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, { game: 'blanks', level: 'master', equation: '_/_+_^_*_=11', choices: '1/2, 1/18, 4, 1, 2/3' });
  await page.keyboard.type('1/2,1/18,4,1/2,1');
  await button(page, 'Step check').click();
  await expect(page.locator('.blanks-equation mfrac')).toHaveCount(3);
  await expect(page.locator('mfrac mfrac')).toHaveCount(0);
  const sizes = await page
    .locator('.blanks-blank mn')
    .evaluateAll((digits) => digits.map((digit) => Number.parseFloat(getComputedStyle(digit).fontSize)));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12);
});
