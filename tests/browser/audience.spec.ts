import type { Page } from '@playwright/test';
import { setOption } from '../../src/publishing/options.ts';
import { openDatabase } from '../../src/store/open.ts';
import { button } from '../support/games.ts';
import { serveHostPage } from '../support/host-page.ts';
import { BLANKS_SOLUTIONS, completed, enter, expect, resume, TODAY, test } from '../support/player.ts';
import type { TestSite } from '../support/site.ts';

const ID = `${TODAY}/blanks/standard`;

async function inDatabase<Result>(site: TestSite, work: (db) => Promise<Result>) {
  const db = await openDatabase(site.database);
  return work(db).finally(() => db.destroy());
}

const switchOn = (site: TestSite) =>
  inDatabase(site, (db) => setOption({ db, now: site.now }, 'audience', { isOn: true }, { summary: 'Switched it on' }));

/** The totals by name, and the ideas' counts from the least. */
async function counts(site: TestSite) {
  const rows = await inDatabase(site, (db) => db.selectFrom('audience').selectAll().orderBy('count').execute());
  const totals = rows.filter(({ example }) => !example).map(({ figure, count }) => [figure, count]);
  return { ...Object.fromEntries(totals), ideas: rows.filter(({ example }) => example).map(({ count }) => count) };
}

async function open(page: Page, site: TestSite) {
  await page.goto(`${site.url}blanks/standard`);
  await expect(button(page, 'Hint')).toBeVisible();
}

test('a game is counted once, through a reload and a time offline, and is set beside the others', async ({
  page,
  openSite,
}) => {
  const site = await openSite();
  await switchOn(site);
  for (let player = 0; player < 39; player++) {
    const finds = ['5,8,7', ...(player < 24 ? ['6,7,5'] : []), ...(player < 9 ? ['5,9,2'] : [])];
    const body = JSON.stringify({ puzzle: ID, revision: 1, started: true, completed: player < 9, finds });
    await site.fetch('api/audience', { method: 'POST', headers: { 'Content-Type': 'application/json' }, body });
  }

  await open(page, site);
  await enter(page, BLANKS_SOLUTIONS[0]);
  await button(page, 'Hint').click();
  await expect.poll(() => counts(site)).toEqual({ starts: 40, completions: 9, hints: 1, ideas: [9, 24, 40] });
  await expect(page.getByText('found this')).toHaveCount(0);

  await open(page, site);
  await page.route('**/api/audience', (route) => route.abort());
  const failed = page.waitForEvent('requestfailed');
  await enter(page, BLANKS_SOLUTIONS[0], BLANKS_SOLUTIONS[1]);
  await failed;
  await page.unroute('**/api/audience');
  await resume(page);
  await enter(page, BLANKS_SOLUTIONS[2]);
  await expect(completed(page)).toBeVisible();
  await expect.poll(() => counts(site)).toEqual({ starts: 40, completions: 10, hints: 1, ideas: [10, 25, 40] });

  // The figures are cached for a minute.
  await site.setClock(new Date(site.now().getTime() + 120_000).toISOString());
  await page.reload();
  const others = page.getByRole('region', { name: 'How others did' });
  await expect(others).toContainText('40 players have started this puzzle, and 25% completed it.');
  await expect(others.getByRole('listitem')).toHaveText([/Your rarest find25% found this/, /63% found/, /100% found/]);
  expect(await page.context().cookies()).toEqual([]);
});

test('a player’s switch or Global Privacy Control stops every report', async ({ openDevice, openSite }) => {
  const site = await openSite();
  await switchOn(site);
  const [unwilling, guarded, willing] = [await openDevice(), await openDevice(), await openDevice()];
  const reports: string[] = [];
  for (const page of [unwilling, guarded]) {
    page.on('request', (request) => request.method() === 'POST' && reports.push(request.url()));
  }
  await guarded.addInitScript(() => Object.assign(navigator, { globalPrivacyControl: true }));
  await guarded.goto(`${site.url}stats`);
  await expect(guarded.getByLabel('Count my games')).toBeDisabled();
  await unwilling.goto(`${site.url}stats`);
  await unwilling.getByLabel('Count my games').uncheck();

  for (const page of [unwilling, guarded, willing]) {
    await open(page, site);
    await enter(page, ...BLANKS_SOLUTIONS);
    await expect(completed(page)).toBeVisible();
  }
  await expect.poll(() => counts(site)).toEqual({ starts: 1, completions: 1, ideas: [1, 1, 1] });
  expect(reports).toEqual([]);
  await expect(willing.getByText('How others did')).toHaveCount(0);
});

test('an embedded game is counted, and has the switch in its own frame', async ({ openDevice, openSite }) => {
  const site = await openSite();
  await switchOn(site);
  const host = await serveHostPage(`<script src="${site.url}embed.js"></script><reckon-puzzle game="blanks">`);
  const [unwilling, guarded, willing] = [await openDevice(), await openDevice(), await openDevice()];
  willing.on('close', host.close);
  await guarded.addInitScript(() => Object.assign(navigator, { globalPrivacyControl: true }));
  for (const page of [unwilling, guarded, willing]) {
    // A private window of Chromium gives another site's frame no storage, and then nothing is counted.
    await page.goto(host.url.replace('localhost', '127.0.0.1'));
    const game = page.frameLocator('iframe');
    await game.getByRole('button', { name: 'Hint' }).waitFor();
    await game.getByText('Counting', { exact: true }).press('Enter');
    const box = game.getByLabel('Count my games');
    if (page === guarded) await expect(game.getByText('so nothing is counted')).toBeVisible();
    else await expect(box).toBeChecked();
    if (page === unwilling) await box.press('Space');
    await expect(box).toBeChecked({ checked: page === willing });
    await game.locator('.play-stage').click({ position: { x: 5, y: 5 } });
    await enter(page, ...BLANKS_SOLUTIONS);
    await expect(game.getByRole('heading', { name: 'Completed' })).toBeVisible();
  }
  await expect.poll(() => counts(site)).toEqual({ starts: 1, completions: 1, ideas: [1, 1, 1] });
});
