import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { DEFAULT_LINEUP } from '../../src/games/slots.ts';
import { PASSWORD } from '../support/desk.ts';
import { button, finds } from '../support/games.ts';
import { BLANKS_SOLUTIONS, completed, enter, expect, TODAY, test } from '../support/player.ts';
import type { TestSite } from '../support/site.ts';

const tab = (page: Page, name: string) => page.getByRole('navigation', { name: 'Desk' }).getByRole('link', { name });
const field = (page: Page, name: string) => page.getByRole('main').getByLabel(name, { exact: true });
const preview = (page: Page) => page.locator('#preview');
const solutions = (page: Page) => page.getByRole('list', { name: 'Solutions' }).getByRole('listitem');

async function signIn(page: Page, site: TestSite) {
  site.reckon(['editor', 'password'], PASSWORD);
  await page.goto(`${site.url}desk`);
  await field(page, 'Password').fill(PASSWORD);
  await button(page, 'Sign in').click();
  await expect(page.getByRole('heading', { name: 'March 2031' })).toBeVisible();
}

test('a puzzle is composed, released, solved, reported and revised', async ({ page: editor, openSite, openDevice }) => {
  const site = await openSite({ puzzles: [], base: '/puzzles/' });
  await signIn(editor, site);
  await tab(editor, 'Compose').click();
  await editor.getByRole('navigation', { name: 'Game' }).getByRole('link', { name: 'Blanks' }).click();
  await field(editor, 'Equation').fill('_ * _ = 49');
  await expect(preview(editor)).toContainText('It cannot be published');
  await expect(solutions(editor)).toHaveCount(1);
  await field(editor, 'Equation').fill('_ * _ + _ = 47');
  await expect(solutions(editor)).toHaveCount(3);

  const [trial] = await Promise.all([editor.waitForEvent('popup'), editor.getByText('Test play').click()]);
  await trial.getByRole('status').waitFor({ state: 'attached' });
  await enter(trial, '587');
  await expect(finds(trial)).toHaveCount(1);
  await trial.close();

  await field(editor, 'Date').fill('2031-03-11');
  await button(editor, 'Approve').click();
  await expect(editor.getByRole('listitem').filter({ hasText: 'Blanks Standard' })).toContainText('Pinned');
  expect((await site.fetch('api/days/2031-03-11.json')).status).toBe(404);

  await site.setClock('2031-03-11T00:00:01Z');
  const player = await openDevice({ serviceWorkers: 'block' });
  await player.goto(`${site.url}blanks/standard`);
  await player.getByRole('status').waitFor({ state: 'attached' });
  await enter(player, ...BLANKS_SOLUTIONS);
  await expect(completed(player)).toBeVisible();
  await player.getByRole('link', { name: 'Report a problem' }).click();
  await player.getByLabel('What you entered').fill('6, 8, 0');
  await player.getByLabel('Which step').fill('<b>6 × 8</b> should count');
  await button(player, 'Send report').click();
  await expect(player.getByRole('main')).toContainText('not a true equation');

  await tab(editor, 'Corrections').click();
  await expect(editor.getByRole('main')).toContainText('<b>6 × 8</b> should count');
  await expect(editor.getByRole('main')).toContainText('not a true equation');
  await editor.getByRole('link', { name: 'Revise the puzzle' }).click();
  await field(editor, 'Equation').fill('_ * _ + _ = 48');
  await field(editor, 'Note to players').fill('The target was meant to be <i>48</i>.');
  await button(editor, 'Publish the revision').dblclick();
  await expect(editor.getByRole('status')).toHaveText('Published revision 2.');

  for (const path of ['blanks/standard', 'updates']) {
    await player.goto(site.url + path);
    await expect(player.getByRole('main')).toContainText('The target was meant to be <i>48</i>.');
  }
});

test('drafts are rerolled and approved without the editor losing their place', async ({ page, openSite }) => {
  await page.setViewportSize({ width: 390, height: 600 });
  const site = await openSite({ puzzles: [] });
  await signIn(page, site);
  await field(page, 'Last day').fill('2031-03-12');
  await button(page, 'Fill with drafts').click();
  const rows = page.locator('.desk-row');
  await expect(rows).toHaveCount(2 * DEFAULT_LINEUP.length);

  await rows.nth(0).getByRole('checkbox').uncheck();
  await rows.nth(5).locator('summary').click();
  await expect(solutions(page).first()).toBeVisible();
  const row = rows.nth(7);
  const reroll = row.getByRole('button', { name: 'Reroll' });
  await reroll.scrollIntoViewIfNeeded();
  const place = await reroll.boundingBox();
  for (let time = 0; time < 2; time++) {
    const id = await row.getByRole('checkbox').inputValue();
    await reroll.press('Enter');
    await expect(row.getByRole('checkbox')).not.toHaveValue(id);
  }
  await expect(reroll).toBeFocused();
  expect(await reroll.boundingBox()).toEqual(place);
  await expect(solutions(page).first()).toBeVisible();
  await expect(page.getByText(`${2 * DEFAULT_LINEUP.length - 1} of ${2 * DEFAULT_LINEUP.length}`)).toBeVisible();

  await button(page, 'Approve').click();
  await expect(page.getByRole('status')).toHaveText(`Approved ${2 * DEFAULT_LINEUP.length - 1} puzzles.`);
  await expect(rows).toHaveCount(1);
});

test('a walkthrough is checked as it is typed, and can be read without a script', async ({
  page,
  openSite,
  openDevice,
}) => {
  const site = await openSite({ puzzles: [] });
  await signIn(page, site);
  await tab(page, 'Walkthroughs').click();
  await button(page, 'Approve 12 starters').click();
  await expect(page.getByRole('status')).toHaveText('Published 12 walkthroughs.');
  await field(page, 'Equation').fill('_*_+_=63');
  await button(page, 'Draft the walkthrough').click();

  await field(page, 'Text').fill('Half of it: 1/2 * 64 = 31.');
  await expect(preview(page)).toContainText('is not true');
  await expect(preview(page).locator('mfrac')).toHaveCount(1);
  await button(page, 'Publish').click();
  await expect(page.getByRole('status')).toContainText('cannot be published');
  await expect(field(page, 'Text')).toHaveValue('Half of it: 1/2 * 64 = 31.');
  await field(page, 'Text').fill('Half of it: 1/2 * 64 = 32.');
  await button(page, 'Publish').click();
  await expect(page.getByRole('status')).toHaveText('Published.');

  const reader = await openDevice({ javaScriptEnabled: false });
  await reader.goto(`${site.url}walkthroughs`);
  await reader.getByRole('link', { name: '= 63 has exactly 3 solutions' }).click();
  await expect(reader.getByRole('article')).toContainText('Prepared by an editor');
  await expect(solutions(reader)).toHaveCount(3);
});

test('a draft stays unticked after an edit, a reload and an approval', async ({ page, openSite }) => {
  const site = await openSite({ puzzles: [] });
  await signIn(page, site);
  await tab(page, 'Import').click();
  const rows = ['(2+5)*3', '(2+6)*3', '(2+7)*3'].map((answer) => `guess,${answer}\n`);
  const file = { name: 'queue.csv', mimeType: 'text/csv', buffer: Buffer.from(`game,answer\n${rows.join('')}`) };
  await page.getByLabel('A queue file').setInputFiles(file);
  await page.getByLabel('Approve them too').check();
  await button(page, 'Only check it').click();
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('Would import 3 approved puzzles');
  await expect(page.getByLabel('Approve them too')).toBeChecked();
  await page.getByLabel('Approve them too').uncheck();
  await button(page, 'Import').click();
  await page.getByRole('link', { name: 'See the drafts' }).click();

  const boxes = page.locator('.desk-row').getByRole('checkbox');
  await Promise.all([page.waitForResponse(/ticks/), boxes.nth(0).uncheck()]);
  await page.reload();
  await boxes.nth(1).uncheck();
  await boxes.nth(1).press('Enter');
  await button(page, 'Edit').nth(1).click();
  await expect(field(page, 'Answer')).toHaveValue('(2+6)*3');
  await field(page, 'Answer').fill('(3+9)*3');
  await button(page, 'Save as a draft').click();
  await expect(page.getByText('1 of 3')).toBeVisible();
  expect(
    site
      .reckon(['queue', 'list', '--json'])
      .json()
      .map(({ target }) => target),
  ).toEqual([21, 36, 27]);
  await button(page, 'Approve selected').click();
  await expect(page.getByText('0 of 2')).toBeVisible();
});

test('Compose keeps its slot, and its date when the game is switched', async ({ page, openSite }) => {
  const site = await openSite({ puzzles: [] });
  await signIn(page, site);
  await page.goto(`${site.url}desk/days/2031-03-12`);
  await page.getByRole('listitem').filter({ hasText: 'Blanks Master' }).getByRole('link', { name: 'Compose' }).click();
  await field(page, 'Equation').fill('_ * _ = 24');
  await expect(preview(page)).toContainText('A Master puzzle needs choices');
  await field(page, 'Date').fill('2031-03-20');
  await page.getByRole('navigation', { name: 'Game' }).getByRole('link', { name: 'Guess' }).click();
  await expect(field(page, 'Answer')).toBeVisible();
  await expect(field(page, 'Date')).toHaveValue('2031-03-20');
});

test('typed text outlasts Enter, a refusal, signing in again and a second tab', async ({ page, openSite }) => {
  const site = await openSite({ puzzles: [] });
  await signIn(page, site);
  const [{ slug }] = site.reckon(['walkthroughs', 'list', '--json']).json();
  const other = await page.context().newPage();
  for (const each of [page, other]) await each.goto(`${site.url}desk/walkthroughs/${slug}`);
  const warnings: string[] = [];
  page.on('dialog', (dialog) => {
    warnings.push(dialog.type());
    void dialog.accept();
  });

  const text = 'Case 1 – 8 × 8 = 64. With A = 8 there is exactly 1 solution. Also, 5 × 8 is 41.';
  await field(page, 'Text').fill(text);
  await field(page, 'Title').press('Enter');
  await expect(preview(page).locator('details').first()).toContainText('8 × 8 = 64');
  await button(page, 'Publish').click();
  await expect(page.getByRole('status')).toContainText('cannot be published');
  await field(page, 'Title').click();
  await tab(page, 'Log').click();
  await page.waitForURL(/log/);
  expect(warnings).toEqual(['beforeunload']);
  await page.goto(other.url());
  await expect(field(page, 'Text')).toHaveValue(text);

  await field(other, 'Text').fill('From the other tab.');
  await button(other, 'Save the draft').click();
  await button(other, 'Sign out').click();
  await expect(field(other, 'Password')).toBeVisible();
  await button(page, 'Save the draft').click();
  await field(page, 'Password').fill(PASSWORD);
  await button(page, 'Sign in').click();
  await expect(field(page, 'Text')).toHaveValue(text);
  await button(page, 'Save the draft').click();
  await expect(field(page, 'The text, to copy from')).toHaveValue(/From the other tab/);
  await button(page, 'Save the draft').click();
  await expect(page.getByRole('status')).toHaveText('Saved as a draft.');
  await expect(button(page, 'Discard it')).toHaveCount(0);

  await field(page, 'Text').fill('A second thought.');
  await page.reload();
  await button(page, 'Discard it').click();
  await expect(field(page, 'Text')).toHaveValue(text);
});

test('the desk works without a script', async ({ openSite, openDevice }) => {
  const site = await openSite({ puzzles: [] });
  const page = await openDevice({ javaScriptEnabled: false });
  await signIn(page, site);
  await page.goto(`${site.url}desk/compose?game=guess`);
  await field(page, 'Answer').fill('(2+5)*3');
  await button(page, 'Check').click();
  await expect(preview(page)).toContainText('Ready to publish');
  await button(page, 'Save as a draft').click();
  await button(page, 'Approve selected').click();
  await expect(page.getByRole('status')).toHaveText('Approved 1 puzzle.');
  await button(page, 'Sign out').click();
  await expect(field(page, 'Password')).toBeVisible();
});

test('every page is accessible in both themes, and fits a small phone', async ({ page, openSite }) => {
  test.slow();
  await page.setViewportSize({ width: 320, height: 568 });
  const site = await openSite();
  const complaints: string[] = [];
  page.on('console', (message) => /Content Security Policy/.test(message.text()) && complaints.push(message.text()));
  const inspect = async (path: string) => {
    await page.goto(site.url + path);
    expect([path, await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([path, 320]);
    await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'reduce' });
    expect((await new AxeBuilder({ page }).analyze()).violations, path).toEqual([]);
    await page.emulateMedia({ colorScheme: 'dark' });
    expect((await new AxeBuilder({ page }).withRules('color-contrast').analyze()).violations, path).toEqual([]);
  };

  await inspect('desk');
  site.queue(['_*_=24', '_*_+_=47'].map((equation) => ({ game: 'blanks', equation })));
  const report = { date: TODAY, slot: 'guess/standard', attempt: '(1+2)*3', step: 'Why?', replyTo: 'a@example.org' };
  await site.fetch('corrections', { method: 'POST', body: new URLSearchParams(report) });
  await signIn(page, site);
  await field(page, 'Last day').fill('2031-03-11');
  await button(page, 'Fill with drafts').click();
  await page.waitForURL(/drafts/);
  const [slug] = site.reckon(['walkthroughs', 'approve', '--json']).json().approved;

  const places = ['', 'drafts', 'queue', `days/${TODAY}`, 'days/2031-03-12', 'compose', `revise/${TODAY}/tiles/hard`];
  for (const place of [...places, 'import', 'corrections', 'log']) await inspect(`desk/${place}`);
  for (const path of ['walkthroughs', `walkthroughs/${slug}`]) {
    await inspect(`desk/${path}`);
    await inspect(path);
  }
  expect(complaints).toEqual([]);
});
