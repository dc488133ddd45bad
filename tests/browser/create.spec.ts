import { expect, test } from '@playwright/test';
import { makeFragment } from '../../src/formats/link.ts';
import { expectAccessible, TILES } from '../support/games.ts';
import { startSite, type TestSite } from '../support/site.ts';

let site: TestSite;
test.beforeAll(async () => {
  site = await startSite({ base: '/school/' });
});
test.afterAll(() => site.stop());

const solutions = (page) => page.getByRole('list', { name: 'Solutions' }).getByRole('listitem');
const field = (page, name: string) => page.getByRole('textbox', { name, exact: true });

async function expectAccessibleInBothThemes(page) {
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await expectAccessible(page);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
}

test.describe('/create', () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test('a Blanks puzzle is solved as it is typed, and its link plays with nothing sent to the server', async ({
    page,
  }) => {
    const writes: string[] = [];
    page.on('request', (request) => request.method() !== 'GET' && writes.push(request.url()));
    await page.goto(`${site.url}create`);
    await page.getByRole('button', { name: 'Blanks' }).click();
    await expect(solutions(page)).toHaveCount(3);

    await field(page, 'Equation').fill('(_ × _ = 2');
    await expect(page.getByRole('status')).toContainText('never closed');
    await expect(field(page, 'Link')).toHaveCount(0);

    await field(page, 'Equation').fill('? x ? = 4');
    await field(page, 'Keypad').fill('½, 2, 8, √2, √8');
    await expect(solutions(page)).toHaveCount(3);
    await expect(page.getByRole('status')).toHaveText('Ready to share. There are 3 ways.');
    await expect(page.locator('[inert]')).toHaveCount(0);
    await expectAccessibleInBothThemes(page);

    const link = await field(page, 'Link').inputValue();
    await page.goto(link);
    await expect(page.getByText('0 of 3 found').first()).toBeVisible();
    await page.keyboard.type('sqrt(2),sqrt(8)\n');
    await expect(page.getByRole('list', { name: 'Found' }).getByRole('listitem').first()).toBeVisible();
    expect(writes).toEqual([]);
  });

  test('suggested targets have the solutions that they promise', async ({ page }) => {
    await page.goto(`${site.url}create`);
    for (const [game, name, text] of [
      ['Tiles', 'Tiles', '2, 3, 5, 7, 8, 9, 12'],
      ['Blanks', 'Equation', '_ × _ − _'],
    ]) {
      await page.getByRole('button', { name: game, exact: true }).click();
      await field(page, name).fill(text);
      const suggestions = page.locator('.create-targets:not([inert])').getByRole('button');
      const [, target, ways] = /^(\S+) (\d+) ways$/.exec((await suggestions.last().textContent()) ?? '') ?? [];
      await suggestions.last().click();
      await expect(solutions(page)).toHaveText(Array(Number(ways)).fill(new RegExp(`=${target}$`)));
    }
  });

  test('a draft survives a change of game and a reload, and a Guess link hides its answer', async ({ page }) => {
    await page.goto(`${site.url}create`);
    await page.getByRole('button', { name: 'Guess' }).click();
    await field(page, 'Answer').fill('(9 - 3) x 7');
    await page.getByRole('button', { name: 'Tiles' }).click();
    await page.getByRole('button', { name: 'Guess' }).click();
    await expect(solutions(page)).toHaveText(['(9−3)×7=42']);
    const link = await field(page, 'Link').inputValue();
    expect(new URL(link).hash).toMatch(/^#[\w-]+$/);

    await expect(page).toHaveURL(link.replace('/play', '/create'));
    await page.reload();
    await expect(field(page, 'Answer')).toHaveValue('(9-3)*7');
    await field(page, 'Answer').fill('(9-3)*8');
    await expect(solutions(page)).toHaveText(['(9−3)×8=48']);
  });

  test('a puzzle with thousands of solutions shows the first, and says so', async ({ page }) => {
    await page.goto(`${site.url}create#${makeFragment({ game: 'blanks', equation: '0*(_-_-_-_)=0' })}`);
    await expect(page.getByText('These are the first 200 of 10,000 solutions.')).toBeVisible();
  });
});

test('a damaged link gets a clear message on every page that takes one', async ({ page }) => {
  const fragment = makeFragment({ game: 'guess', answer: '(2+5)*3' }).slice(0, -3);
  for (const path of ['play', 'create', 'worksheets', 'classroom']) {
    await page.goto(`${site.url}${path}#${fragment}`);
    await expect(page.getByText('This link is damaged or cut short')).toBeVisible();
  }
});

test.describe('/classroom', () => {
  const blanks = makeFragment({ game: 'blanks', equation: '_*_+_=47' });
  const guess = makeFragment({ game: 'guess', answer: '(2+5)*3' });

  test('reveals solutions and steps one at a time, by button and by remote', async ({ page }) => {
    await page.goto(`${site.url}classroom#${blanks}~${guess}`);
    const steps = page.locator('.argument > li');
    await expect(page.getByText('There are 3 ways.')).toBeVisible();
    await expect(solutions(page).or(steps)).toHaveCount(0);

    await page.getByRole('button', { name: 'Next solution' }).click();
    await expect(solutions(page)).toHaveCount(1);
    await page.getByRole('button', { name: 'Next step' }).click();
    await expect(steps).toHaveCount(1);
    const firstStep = await page.locator('.argument').textContent();
    await page.keyboard.press('PageDown');
    await expect(page.locator('.argument')).not.toHaveText(firstStep ?? '');
    await page.keyboard.press('ArrowLeft');
    await expect(page.locator('.argument')).toHaveText(firstStep ?? '');
    for (let press = 0; press < 20; press++) await page.keyboard.down('ArrowRight');
    await page.keyboard.up('ArrowRight');
    await expect(solutions(page)).toHaveCount(3);
    await expect(page.getByRole('button', { name: 'Next step' })).toBeDisabled();
    await expectAccessibleInBothThemes(page);

    await page.getByRole('button', { name: 'Next puzzle' }).click();
    await page.getByRole('button', { name: 'Next clue' }).click();
    await expect(page.locator('.slide-steps .figure-guess')).toHaveCount(1);
    await expect(solutions(page)).toHaveCount(0);
    await page.getByRole('button', { name: 'Next solution' }).click();
    await expect(solutions(page)).toHaveText(['(2+5)×3=21']);
  });

  test('the remote works after a click on the list and turns the slides, and a reload keeps the place', async ({
    page,
  }) => {
    await page.goto(`${site.url}classroom#${guess}~${makeFragment(TILES)}`);
    await page.getByRole('button', { name: 'Next clue' }).click();
    await page.getByRole('region', { name: 'Clues so far' }).click();
    while ((await solutions(page).count()) === 0) await page.keyboard.press('PageDown');
    await page.keyboard.press('PageDown');
    await expect(page.getByText('Always use the center tile')).toBeVisible();
    await page.reload();
    await expect(page.getByText('Always use the center tile')).toBeVisible();
    await expect(page.getByRole('heading', { name: 'Puzzle 2 of 2' })).toBeVisible();
    await page.keyboard.press('PageUp');
    await expect(page.getByRole('heading', { name: 'Puzzle 1 of 2' })).toBeVisible();
  });

  test('a small projector shows all of a long equation, and leaves the steps their room', async ({ page }) => {
    await page.setViewportSize({ width: 1024, height: 768 });
    await page.goto(`${site.url}classroom#${makeFragment({ game: 'blanks', equation: '_*_+_*_+_*_+_*_=299' })}`);
    await page.getByRole('button', { name: 'Next solution' }).click();
    const hidden = (regions) => regions.map((region) => region.scrollWidth - region.clientWidth);
    expect(await page.locator('.slide .scroll').evaluateAll(hidden)).toEqual([0, 0]);
    const { width, height } = await page.locator('.slide-steps').boundingBox();
    expect(Math.min(width, height)).toBeGreaterThan(300);
  });

  test('draws a puzzle of its own, with a code for the class to scan', async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto(`${site.url}classroom`);
    await page.getByRole('button', { name: 'Tiles Easy' }).click();
    await page.getByRole('button', { name: 'Next solution' }).click();
    await expect(solutions(page)).toHaveCount(1);
    await expectAccessibleInBothThemes(page);
    await page.getByRole('button', { name: 'QR code' }).click();
    await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  });
});
