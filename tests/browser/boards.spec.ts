import { expect, test } from '@playwright/test';
import {
  button,
  expectAccessible,
  GUESS,
  HELD_KEYS,
  MASTER,
  SMALL_PHONE,
  STANDARD,
  submit,
  TILES,
  useGames,
  verdict,
} from '../support/games.ts';

const open = useGames([GUESS, STANDARD, MASTER]);

const GAMES = [
  { name: 'Tiles', game: TILES, moves: ['9+3+12', '9*8/3+7-5-2', '9+15'] },
  { name: 'Guess', game: GUESS, moves: ['2+9*3', '1+2*7'] },
  { name: 'Blanks', game: MASTER, moves: ['r2r8', '1/2,8'] },
];

const REACH = { game: 'reach', level: 'six', tiles: '50 4 9 5 7 3', target: '124' };

for (const { name, game, moves } of [...GAMES, { name: 'Reach', game: REACH, moves: ['(50-7)*3-5'] }]) {
  test(`a move in ${name} is stored with the key, and its verdict is in the next frame`, async ({ page }) => {
    await open(page, game);
    await page.keyboard.type(moves[0]);
    await expect(page.locator(HELD_KEYS)).toHaveCount(0);
    const watching = await page.evaluateHandle(() => ({
      seen: new Promise<{ stored: string; said?: string | null }>((resolve) =>
        addEventListener('keydown', () => {
          const stored = Object.keys(localStorage).join();
          requestAnimationFrame(() => resolve({ stored, said: document.querySelector('.play-status')?.textContent }));
        }),
      ),
    }));
    await page.keyboard.press('Enter');
    const { stored, said } = await watching.evaluate(({ seen }) => seen);
    expect(stored).toContain('journal:');
    expect(said).toMatch(/Correct|right|124/);
  });
}

test('pieces that are sized by the board follow the window, down and up again', async ({ page }) => {
  for (const [game, piece] of [
    [TILES, '.tiles-tile'],
    [GUESS, '.guess-cell'],
    [REACH, '.reach-number'],
  ] as const) {
    const height = async () => (await page.locator(piece).first().boundingBox())?.height as number;
    await page.setViewportSize({ width: 390, height: 844 });
    await open(page, game);
    const tall = await height();
    await page.setViewportSize({ width: 390, height: 520 });
    await expect.poll(height).toBeLessThan(tall);
    await page.setViewportSize({ width: 390, height: 844 });
    await expect.poll(height).toBe(tall);
  }
});

for (const colorScheme of ['light', 'dark'] as const) {
  for (const { name, game, moves } of GAMES) {
    test(`axe finds nothing in ${name}, new or played, in the ${colorScheme} theme`, async ({ page }) => {
      await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      await page.setViewportSize(colorScheme === 'light' ? SMALL_PHONE.viewport : { width: 1280, height: 800 });
      await open(page, game);
      await expectAccessible(page);
      if (game === MASTER) await button(page, 'Step check').click();
      for (const move of moves) await submit(page, move);
      await page.getByText('Rules and keys').click();
      await expect(page.getByText('Working it out')).toHaveCount(0);
      await expectAccessible(page);
    });
  }
}

test('nothing moves for a player who asks for reduced motion', async ({ page }) => {
  await open(page, GUESS);
  await submit(page, '2+9*3');
  const flipping = page.locator('.fresh .guess-cell').last();
  await expect(flipping).toHaveCSS('animation-duration', /^0\.\d+s, 0s$/);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(flipping).toHaveCSS('animation-duration', '0s');
});

test('at 200% zoom every game works, with no sideways scrolling', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 400 });
  for (const { game, moves } of GAMES) {
    await open(page, game);
    await page.keyboard.type(moves[0]);
    await button(page, 'Enter').click();
    await expect(verdict(page)).toHaveText(/Correct|right/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(640);
  }
});

test.describe('on a screen of 320 × 568', () => {
  test.use(SMALL_PHONE);

  for (const path of ['tiles/easy', 'tiles/impossible', 'guess', 'blanks/standard', 'blanks/master']) {
    test(`${path} fits, with keys of 44 px that nothing covers`, async ({ page }) => {
      await open(page, path);
      await expect(page.getByRole('note')).toBeVisible();
      await expect(page.locator('.play-board')).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
      const keys = await page.locator('.key, .tiles-tile').evaluateAll((all) =>
        all.map((key) => {
          const { x, y, width, height } = key.getBoundingClientRect();
          const isOnTop = key.contains(document.elementFromPoint(x + width / 2, y + height / 2));
          return { html: key.outerHTML, fits: isOnTop && Math.min(width, height) >= 44 };
        }),
      );
      expect(keys.length).toBeGreaterThan(6);
      expect(keys.filter(({ fits }) => !fits)).toEqual([]);
    });
  }

  test('an explanation that was dismissed stays away', async ({ page }) => {
    await open(page, 'guess');
    await button(page, 'Got it').tap();
    await open(page, 'guess');
    await expect(page.getByRole('note')).toHaveCount(0);
  });
});
