import type { Page } from '@playwright/test';
import { makeFragment } from '../../src/formats/link.ts';
import { setOption } from '../../src/publishing/options.ts';
import { openDatabase } from '../../src/store/open.ts';
import { button, expectAccessible } from '../support/games.ts';
import { BLANKS, GUESS, groupsAt, REACH, TILES } from '../support/groups.ts';
import { expect, test } from '../support/player.ts';

async function press(page: Page, ...names: string[]) {
  for (const name of names) await button(page, name).click();
}

test('an owner looks after members, the door, the code and the private link', async ({ page, site }) => {
  const api = groupsAt(site.fetch);
  const { key, code, pupils } = await api.newClass(['Ana', 'Ben']);
  // As a mail program may pass it on.
  await page.goto(`${site.url}groups#${key}.`);
  await expect(page.getByRole('heading', { name: '2 members' })).toBeVisible();
  expect((await page.content()) + page.url()).not.toContain(key);
  await expectAccessible(page);

  await press(page, 'Ana');
  await page.getByLabel('Nickname').fill('ben');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText(/already has that nickname/);
  await page.getByLabel('Nickname').fill('Anna');
  await page.keyboard.press('Enter');
  await press(page, 'Ben', 'Remove from the group', 'Remove and delete');
  await expect(page.locator('.owner-members li')).toHaveText(['Anna']);

  await press(page, 'Change the code', 'Make a new code');
  await expect(page.locator('.owner-code')).not.toHaveText(code);
  await press(page, 'Close the door');
  await expect(page.getByText('The door is closed')).toBeVisible();
  await press(page, 'Anna');
  await page.getByLabel('Sign them out').check();
  await press(page, 'Make a one-use code');
  const pass = await page.getByRole('dialog').locator('.owner-code').innerText();
  expect((await api.get('POST /join', undefined, { code: pass })).member.id).toBe(pupils[0].id);
  expect(await api.refusal('GET /me', pupils[0].token)).toBe('401 unknown-token');
  await press(page, 'Close', 'Show the private link', 'Change the link', 'Make a new link');
  await expect(page.getByLabel('Your private link')).not.toHaveValue(new RegExp(key));
  const link = await page.getByLabel('Your private link').inputValue();

  await press(page, 'Close', 'Forget on this device', 'Forget it');
  await expect(page.getByRole('heading', { name: 'Make a group' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('alert')).toHaveText(/does not know that group/);
  await page.goto(link);
  await press(page, 'Delete the group', 'Delete everything');
  await expect(page.getByRole('heading', { name: 'Make a group' })).toBeVisible();
  expect(await api.refusal('GET', link.split('#')[1])).toBe('401 unknown-key');
});

test('homework is set from a topic and a link, and is changed, opened and deleted', async ({ page, site }) => {
  const { key } = await groupsAt(site.fetch).newClass(['Ana']);
  await page.goto(`${site.url}groups#${key}`);
  await press(page, 'Set homework');
  await page.getByLabel('Times tables').check();
  await page.getByLabel('How many puzzles').fill('2');
  await press(page, 'Make puzzles', 'Set 2 puzzles', 'Set homework');
  await page.getByLabel('Or paste the link').fill(` ${site.url}worksheets?title=Own#${makeFragment(BLANKS)} `);
  await press(page, 'Use the link', 'Set 1 puzzle');
  await expect(page.locator('.owner-list a')).toHaveText(['Own', 'Times tables']);

  await page.getByRole('link', { name: 'Own' }).click();
  await press(page, 'Change the deadline or title');
  await page.getByLabel('Deadline (optional)').fill('2020-03-14');
  await press(page, 'Save');
  await expect(page.getByRole('alert')).toHaveText(/That time has passed/);
  await page.getByLabel('Deadline (optional)').fill('2031-03-14');
  await press(page, 'Save');
  await expect(page.locator('.owner-facts')).toContainText(/Due Fri, Mar 14, 11:59\sPM.*Solutions closed/);
  await press(page, 'Open the solutions', 'Open them now');
  await expect(page.locator('.owner-facts')).toContainText('Solutions open');
  await press(page, 'Delete the task', 'Delete it');
  await expect(page.locator('.owner-list a')).toHaveText(['Times tables']);
});

test('the results show hints, lateness, and a step check in every game', async ({ page, site }) => {
  const api = groupsAt(site.fetch);
  const { key, id, pupils, set } = await api.newClass(['Ana']);
  const task = await set([TILES, GUESS, BLANKS, REACH]);
  await api.get(`PATCH /tasks/${task}`, key, { isRevealed: true });
  const hints = [{ solution: '7,9,4', step: 0 }];
  for (const [puzzle, move] of ['9+3*2', '(1+2)*4', '7,8,9', '(2-5)*25'].entries()) {
    await api.send(pupils[0], task, [move], { puzzle, hints });
  }
  await page.goto(`${site.url}groups#${key}`);
  await expect(page).toHaveURL(new RegExp(id));
  await page.getByRole('link', { name: 'Homework' }).click();
  await expect(page.getByLabel('Not completed, 0 finds, 1 wrong entry, 1 hint, late')).toHaveCount(3);
  await expect(page.locator('.results-commonest .step-check > :first-child')).toHaveText([
    '3 × 2 = 6',
    '1 + 2 = 3',
    '7×8=56',
    /^2 − 5.*refused/,
  ]);
});

test('the owner of a league plays in it, and is told when it has lain unused', async ({ page, site }) => {
  await page.goto(`${site.url}groups`);
  await page.getByLabel('Name of the group').fill('Friends');
  await page.getByLabel('A league of friends').check();
  await page.getByLabel('Your nickname').fill('Sam');
  await press(page, 'Make the group');
  await expect(page.getByRole('rowheader')).toHaveText('Sam You');
  await expect(page.getByText(/If nobody uses this one again, that will be on April \d+, 2032/)).toBeVisible();

  const key = (await page.getByLabel('Your private link').inputValue()).split('#')[1];
  await groupsAt(site.fetch).get('DELETE', key);
  await page.reload();
  await expect(page.getByRole('alert')).toHaveText(/opens no group/);
  // As if the date that the device last heard had since gone by.
  await page.evaluate(() => {
    for (const [name, text] of Object.entries(localStorage))
      localStorage.setItem(name, text.replace('"2032-', '"2020-'));
  });
  await page.reload();
  await expect(page.getByRole('alert')).toHaveText(/has been deleted.*over 400 days ago/);
});

test('nothing leads to groups when they are switched off', async ({ page, openSite }) => {
  const site = await openSite();
  await site.halt();
  const db = await openDatabase(site.database);
  await setOption(
    { db, now: site.now, timeZone: 'UTC' },
    'groups',
    { isOn: false },
    { summary: 'Switched groups off' },
  );
  await db.destroy();
  await site.start();
  for (const path of ['create', 'worksheets', 'classroom']) {
    await page.goto(`${site.url}${path}#${makeFragment(BLANKS)}`);
    await expect(page.getByText(/^(Show in class|Next solution)/)).toBeVisible();
    await expect(page.getByText(/homework|Play live|group/i)).toHaveCount(0);
  }
});
