import { addDays } from '../../src/formats/dates.ts';
import { expect, TODAY, test } from '../support/player.ts';

test('a slot that leaves the line-up keeps its practice and its past days', async ({ page, openSite }) => {
  const site = await openSite();
  await site.json('api/today.json');
  expect(site.reckon(['lineup', 'tiles/medium', 'tiles/hard', 'blanks']).status).toBe(0);
  await site.setClock(`${addDays(TODAY, 1)}T12:00:00Z`);

  await page.goto(site.url);
  await expect(page.getByRole('link', { name: /Play$/ })).toHaveCount(3);
  await expect(page.locator('.home-card h2')).toHaveText(['Tiles', 'Blanks']);
  await page.getByRole('link', { name: 'Tiles Medium' }).click();
  await expect(page.getByRole('navigation', { name: 'Levels' }).getByRole('link')).toHaveText(['Medium', 'Hard']);

  await page.goto(`${site.url}guess`);
  await page.waitForURL('**/guess/practice');
  await expect(page.getByRole('link', { name: 'Link to this puzzle' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Today’s puzzle' })).toHaveCount(0);

  await page.goto(`${site.url}guess/${TODAY}`);
  await expect(page.getByRole('link', { name: 'Today’s puzzle' })).toHaveAttribute('href', '/');

  await page.goto(`${site.url}stats`);
  await expect(page.locator('.stats-streaks tbody th')).toHaveText(['Tiles Medium', 'Tiles Hard', 'Blanks Standard']);
});
