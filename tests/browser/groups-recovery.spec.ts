import { join } from 'node:path';
import { makeFragment } from '../../src/formats/link.ts';
import { button } from '../support/games.ts';
import { BLANKS, groupsAt } from '../support/groups.ts';
import { enter, expect, test } from '../support/player.ts';

test.use({ serviceWorkers: 'block' });

test('finished homework that a restored site lacks is sent again, and is not marked late', async ({ page, site }) => {
  const api = groupsAt(site.fetch);
  const { key, code, set } = await api.newClass();
  await page.clock.setSystemTime(site.now());
  await page.goto(`${site.url}join#${code}`);
  await page.getByLabel('Nickname').fill('Ana');
  await button(page, 'Join').click();
  const task = await set([BLANKS], { title: 'Week 1', due: '2031-03-10T15:00:00Z' });
  const link = page.getByRole('link', { name: /Week 1/ });
  await expect(link).toBeVisible();
  const backup = join(site.folder, 'backup.jsonl');
  expect(site.reckon(['backup', backup]).status).toBe(0);

  await site.setClock('2031-03-10T13:00:00Z');
  await page.clock.setSystemTime(site.now());
  await link.click();
  await expect(page.locator('.play-board')).toBeVisible();
  await enter(page, '794', '883');
  await expect(page.getByRole('heading', { name: '2 of 2 found' })).toBeVisible();
  await expect(page.getByText('All your work has been sent.')).toBeVisible();
  await page.goto(`${site.url}stats`);

  const cell = async () => (await api.get(`GET /tasks/${task}/results`, key)).rows[0].cells[0];
  expect(site.reckon(['restore', backup, '--force']).status).toBe(0);
  expect(await cell()).toBeNull();
  await site.setClock('2031-03-10T18:00:00Z');
  await page.clock.setSystemTime(site.now());
  await page.goto(site.url);
  await expect.poll(cell).toMatchObject({ completed: true, lateness: 'sent-late' });
});

test('an own puzzle is set once, though the answer is lost and the title then changed', async ({ page, site }) => {
  const api = groupsAt(site.fetch);
  const { key } = await api.newClass();
  await page.goto(`${site.url}groups#${key}`);
  await expect(page.getByRole('heading', { name: 'Year 6' })).toBeVisible();
  await page.goto(`${site.url}create#${makeFragment(BLANKS)}`);
  await page.route('**/api/groups/tasks', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, 'Set as homework').click();
  const dialog = page.getByRole('dialog');
  await button(page, 'Set 1 puzzle').click();
  await expect(dialog.getByRole('alert')).toBeVisible();
  await dialog.getByLabel('Title').fill('Week 2');
  await button(page, 'Set 1 puzzle').click();
  await expect(dialog.getByText('The homework is set for Year 6.')).toBeVisible();
  expect((await api.get('GET', key)).tasks).toMatchObject([{ title: 'Week 2' }]);
});
