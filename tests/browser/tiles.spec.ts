import { expect, type Page, test } from '@playwright/test';
import { seededRandom } from '../../src/core/random.ts';
import { orThrow } from '../../src/core/refusal.ts';
import { checkEntry } from '../../src/games/tiles/rules/check.ts';
import { tilesRules } from '../../src/games/tiles/rules/rules.ts';
import { tilesWorkshop } from '../../src/games/tiles/workshop/workshop.ts';
import { solveTiles } from '../../src/index.ts';
import { button, finds, SMALL_PHONE, submit, TILES, tap, useGames, verdict } from '../support/games.ts';

const [easy, impossible] = (['easy', 'impossible'] as const).map((level) =>
  orThrow(tilesWorkshop.generate(level, seededRandom('in a browser'))),
);
const open = useGames([easy, impossible].map(tilesRules.draftOf));

const entry = (page: Page) => page.locator('.tiles-pieces');
const value = (page: Page) => page.locator('.tiles-value');
const BRACKETS: Record<string, string> = { '(': 'Open bracket', ')': 'Close bracket' };

test.describe('by touch', () => {
  test.use(SMALL_PHONE);

  test('a generated Easy puzzle is played to Euler, and is still there after a reload', async ({ page }) => {
    await open(page, 'tiles/easy');
    await expect(page.getByRole('note')).toContainText(`${easy.center} in the center`);
    // A twin's button has its letter, which a listed solution lacks.
    const solutions = orThrow(tilesWorkshop.solve(easy)).map((move) => orThrow(checkEntry(easy, move)).text);
    for (const [index, solution] of solutions.entries()) {
      // From the completing find on, until the player goes on, the result stands in the keys' place.
      if (await button(page, 'Enter').isHidden()) await tap(page, 'Keep playing');
      await tap(page, ...(solution.match(/\d+[a-h]?|\S/g) ?? []).map((symbol) => BRACKETS[symbol] ?? symbol), 'Enter');
      await expect(finds(page)).toHaveCount(index + 1);
    }
    await expect(verdict(page)).toHaveText('Pangram! 14 points. Euler! You found the whole goal');
    await expect(page.locator('.play-confetti').first()).toBeAttached();

    await page.reload();
    await expect(page.getByRole('img', { name: /^Euler, tier 8 of 8/ })).toBeVisible();
    await expect(finds(page)).toHaveCount(solutions.length);
    await expect(page.getByRole('note')).toHaveCount(0);
  });

  test('used tiles are dimmed, and undo, clear and shuffle do what they say', async ({ page }) => {
    await open(page, TILES);
    await tap(page, '9', '÷', '12');
    await expect(value(page)).toHaveText('= 3/4');
    await expect(button(page, /used$/)).toHaveText(['9', '12']);
    await tap(page, '9');
    await expect(verdict(page)).toHaveText('9 is already in use');
    await tap(page, 'Clear');
    await expect(button(page, /used$/)).toHaveCount(0);
    await tap(page, 'Undo', 'Undo');
    await expect(entry(page)).toHaveText('9÷');

    const places = () => page.locator('.tiles-tile').evaluateAll((tiles) => tiles.map((tile) => tile.style.cssText));
    const before = await places();
    await tap(page, 'Shuffle');
    expect(await places()).not.toEqual(before);
    expect((await places())[5], 'the center stays').toBe(before[5]);
  });

  test('two tiles side by side never become one number', async ({ page }) => {
    await open(page, { ...TILES, tiles: '1,2,12,9,3' });
    await tap(page, '1', '2', '+', '9', '+', '3', 'Enter');
    await expect(verdict(page)).toHaveText('An operator is missing before “2”');
  });

  test('a refused entry is mended in the middle', async ({ page }) => {
    await open(page, TILES);
    await tap(page, '9', '+', '5', '+', '12', 'Enter');
    await expect(verdict(page)).toHaveText('That makes 26, not 24');
    await entry(page).getByText('5').tap();
    await tap(page, 'Delete', '3', 'Enter');
    await expect(finds(page)).toHaveText([/^9\+3\+12/]);
  });

  test('a tap before or after the entry puts the caret at its start or its end', async ({ page }) => {
    await open(page, TILES);
    await tap(page, '9', '−', '7', '×', '12');
    const box = page.locator('.tiles-entry');
    await box.tap({ position: { x: 10, y: 6 } });
    await tap(page, 'Open bracket');
    await entry(page).getByText('7').tap();
    await tap(page, 'Close bracket');
    await box.tap({ position: { x: 230, y: 40 } });
    await tap(page, '+');
    await expect(entry(page)).toHaveText('(9−7)×12+');
  });

  for (const tiles of ['24', '3,8', '2,3,4,6', '1,2,3,4,6,8,12,1000000']) {
    test(`each tile of the board ${tiles} can be tapped`, async ({ page }) => {
      const faces = tiles.split(',');
      await open(page, { ...TILES, tiles, center: faces[0] });
      await tap(page, ...faces);
      await expect(button(page, /used$/)).toHaveText(faces);
      for (const tile of await button(page, /used$/).all()) await expect(tile).toBeInViewport({ ratio: 0.999 });
    });
  }
});

test('a generated Impossible puzzle is played to Euler by keyboard', async ({ page }) => {
  await open(page, 'tiles/impossible');
  const solutions = orThrow(tilesWorkshop.solve(impossible));
  const ascii = (text: string) => text.replace(/[×÷−√]/g, (sign) => ({ '×': '*', '÷': '/', '−': '-' })[sign] ?? 'sqrt');
  for (const [index, solution] of solutions.entries()) await submit(page, index % 2 ? solution : ascii(solution));
  await expect(verdict(page)).toContainText('Euler!');
  await expect(finds(page)).toHaveCount(solutions.length);
});

test('bad input is refused at its place and never costs a find', async ({ page }) => {
  await open(page, { ...TILES, level: 'impossible' });
  await submit(page, '9+3+12');
  for (const [text, message, place] of [
    ['9+15', 'no 15 tile', '15'],
    ['9+2+3+5+7+8+12+9+9', 'only once|one 9|already', '9'],
    ['2*12', 'center', '2×12'],
    ['(9+3', 'never closed', '('],
    ['9^(12^(8^7))', 'exponent', '8^7'],
    ['(9+7+8)*(3-2)', 'Multiplying by 1', '(9+7+8)×(3−2)'],
    ['9 <b>', 'not a number', '<'],
    ['12+9+3', 'Already found, as 9 \\+ 3 \\+ 12', '12+9+3'],
    ['('.repeat(10_000), '1,000 characters', '('],
  ]) {
    await page.keyboard.insertText(text);
    await page.keyboard.press('Enter');
    await expect(verdict(page)).toHaveText(new RegExp(message));
    expect((await entry(page).locator('mark').allTextContents()).join('')).toBe(place);
    await page.keyboard.press('Escape');
  }
  await submit(page, '9+7+8');
  await page.reload();
  await expect(finds(page)).toHaveCount(2);
});

test('after a refusal an operator mends the entry and a number begins the next', async ({ page }) => {
  await open(page, TILES);
  await submit(page, '9+3');
  await submit(page, '+12');
  await submit(page, '9+7');
  await submit(page, '9+7+8');
  await expect(finds(page)).toHaveText([/^9\+7\+8/, /^9\+3\+12/]);
});

test('fractions on the way are exact', async ({ page }) => {
  await open(page, { ...TILES, tiles: '1,4,6,7', center: '4' });
  await page.keyboard.type('4/(7/6');
  await expect(value(page)).toHaveText('= 24/7');
  await submit(page, '-1)');
  await expect(verdict(page)).toContainText('Correct!');
});

test('twins carry their marks, and bare ones take the assignment not yet found', async ({ page }) => {
  await open(page, { ...TILES, tiles: '5,5,9,10,2,3,4' });
  await expect(button(page, /^5/)).toHaveText(['5a', '5b']);
  for (let times = 0; times < 3; times++) await submit(page, '9+5+10');
  await expect(finds(page)).toHaveText([/^9\+5b\+10/, /^9\+5a\+10/]);
  await expect(finds(page).locator('small')).toHaveText(['extra, same idea · 3 pts', '3 pts']);
  await expect(verdict(page)).toContainText('Already found');
});

test('the goal grid counts down, and the finds can be sorted', async ({ page }) => {
  await open(page, { ...TILES, level: 'easy' });
  const left = page.getByRole('region', { name: 'Goal' }).locator('div', { hasText: '3 tiles' }).locator('strong');
  const atFirst = Number(await left.textContent());
  for (const move of ['9+7+8', '9*2+12/3+7-5', '9+5+2+8']) await submit(page, move);
  await expect(left).toHaveText(`${atFirst - 1}`);
  await expect(finds(page)).toHaveText([/extra · 4 pts/, /extra · 6 pts/, /8\s*3 pts/]);
  await page.getByLabel('Sort by').selectOption('Fewest tiles');
  await expect(finds(page)).toHaveText([/3 pts/, /4 pts/, /6 pts/]);
  await page.getByLabel('Sort by').selectOption('Most points');
  await expect(finds(page)).toHaveText([/6 pts/, /4 pts/, /3 pts/]);
  await page.getByLabel('Sort by').focus();
  await submit(page, '9+3+12');
  await expect(finds(page)).toHaveCount(4);
});

test('a long list of finds is whole and in order', async ({ page }) => {
  await open(page, TILES);
  const { solutions } = solveTiles({ tiles: [2, 3, 5, 7, 8, 9, 12], center: 9, target: 24, maxTiles: 5 });
  const moves = [...solutions].slice(0, 55);
  for (const move of moves) {
    await page.keyboard.insertText(move);
    await page.keyboard.press('Enter');
  }
  await expect(finds(page).locator('math')).toHaveText(moves.toReversed().map((move) => move.replaceAll(' ', '')));
  await finds(page).last().scrollIntoViewIfNeeded();
  await expect(finds(page).last().locator('math')).toBeInViewport();
});
