import { expect, test } from '../support/player.ts';

const notice = (page) => page.getByText('They need Safari 16.4, Firefox 115, Chrome 111 or later');

test('a browser that is too old is told so, and a new one is not', async ({ page, site }) => {
  await page.goto(`${site.url}tiles/easy`);
  await expect(page.getByRole('button', { name: 'Enter', exact: true })).toBeVisible();
  await expect(notice(page)).toBeHidden();

  await page.addInitScript(() => delete Array.prototype.toSpliced);
  await page.reload();
  await expect(notice(page)).toBeVisible();
  await notice(page).getByRole('link', { name: 'calendar' }).click();
  await expect(page).toHaveURL(`${site.url}calendar`);
  await expect(notice(page)).toHaveCount(0);
});

test('so is one that can run none of the scripts', async ({ openDevice, site }) => {
  const page = await openDevice({ javaScriptEnabled: false });
  await page.goto(site.url);
  await expect(notice(page)).toBeVisible();
});
