import { expect, type Page, test } from '@playwright/test';
import { button, finds, submit, useGames, verdict } from '../support/games.ts';

/** Seven solutions of three tiles, which are four ideas. */
const TWINS = { game: 'tiles', level: 'easy', tiles: '2 3 4 5 5 8 10', center: '4', target: '30' };
const open = useGames([TWINS]);

const goal = (page: Page) => page.getByRole('region', { name: 'Goal' });

test('another form of an idea is an extra, and any form marks the idea as found', async ({ page }) => {
  await open(page, 'tiles/easy');
  await submit(page, '5b*(4+2)');
  await submit(page, '5a*(4+2)');
  await expect(verdict(page)).toContainText('Same idea as 5b × (4 + 2), so an extra: 3 points');
  await submit(page, '10+4*5b');
  await expect(finds(page).locator('small')).toHaveText(['3 pts', 'extra, same idea · 3 pts', '3 pts']);
  await expect(goal(page)).toContainText('2 of 4 left');

  await button(page, 'Give up').click();
  await button(page, 'Yes, show them').click();
  const listed = page.getByRole('list', { name: 'Solutions' }).getByRole('listitem');
  await expect(listed).toHaveText([/^\(4\+2\)×5=30\s*found/i, /missed/i, /missed/i, /^5×4\+10=30\s*found/i, /missed/i]);
});

test('a day whose goal counts every form, as release 1.0 wrote it, is counted again', async ({ page }) => {
  await page.route(/api\/(today|days\/.*)\.json/, async (route) => {
    const day = await (await route.fetch()).json();
    day.puzzles[0].goal = { maxTiles: 3, byTiles: [0, 0, 7] };
    await route.fulfill({ json: day });
  });
  await open(page, 'tiles/easy');
  await expect(goal(page)).toContainText('4 of 4 left');
  for (const move of ['5*(4+2)', '8*4-2', '(10-4)*5', '5*4+10', '(5+(8-10/5)/3)*4+2']) await submit(page, move);
  await expect(verdict(page)).toContainText('You found the whole goal');
});
