import { finds } from '../support/games.ts';
import { BLANKS, enter, expect, TODAY, TOMORROW, test } from '../support/player.ts';

const DECIMALS = { ...BLANKS, level: 'master', equation: '_*_=1', choices: '0,25; 0,5; 2; 4' };

test('a visitor’s notation reaches games and the server’s pages, and changes nothing that is stored', async ({
  page,
  openSite,
}) => {
  const site = await openSite({ puzzles: [DECIMALS] });
  await page.goto(`${site.url}blanks/master`);
  await enter(page, '0,25 · 4');
  await expect(page.getByText('Correct: 0.25 × 4 = 1')).toBeVisible();

  await page.getByText('Menu', { exact: true }).click();
  await page.getByRole('link', { name: 'Notation' }).click();
  await page.getByLabel('Times sign').selectOption('6 · 4');
  await page.getByLabel('Division sign').selectOption('8 : 2');
  await page.getByLabel('Decimal mark').selectOption('0,25');
  await page.getByLabel('Dates').selectOption('31.12.2030');
  await page.getByLabel('First day of the week').selectOption('Monday');
  await expect(page.locator('math')).toHaveText('2,5·8:4=5');
  await page.getByRole('button', { name: 'Done' }).click();

  await expect(finds(page)).toHaveText([/0,25·4/]);
  await expect(page.getByRole('button', { name: '0,5', exact: true })).toBeVisible();
  await enter(page, '4;0.25');
  await expect(page.getByText('in another order: 0,25 · 4')).toBeVisible();
  // A worker puts this into words.
  await page.getByRole('button', { name: 'Hint', exact: true }).click();
  await expect(page.getByText('so that A · B = 1').first()).toBeVisible();

  await site.setClock(`${TOMORROW}T12:00:00Z`);
  await page.goto(`${site.url}daily/${TODAY}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(TODAY.split('-').reverse().join('.'));
  await expect(page.locator('#blanks')).toContainText(/0,25 · 4|4 · 0,25/);
  await expect(page.locator('main')).not.toContainText(/[×÷]/);

  await page.goto(`${site.url}calendar`);
  await expect(page.locator('.calendar th').first()).toHaveText('Mo');
  const column = await page.locator(`td:has([href$="${TODAY}"])`).evaluate((cell) => cell.cellIndex);
  expect(column).toBe((new Date(TODAY).getUTCDay() + 6) % 7);
});
