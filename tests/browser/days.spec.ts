import type { Route } from '@playwright/test';
import { makeSave } from '../../src/formats/save.ts';
import { button, finds } from '../support/games.ts';
import { dailyWin, datesFrom } from '../support/history.ts';
import {
  BLANKS,
  BLANKS_SOLUTIONS,
  completed,
  enter,
  expect,
  expectStreak,
  GUESS,
  importFile,
  resume,
  TODAY,
  TOMORROW,
  TOMORROWS_GUESS,
  test,
} from '../support/player.ts';

test('a game begun at 23:59 and finished at 00:01 credits the old day', async ({ page, openSite }) => {
  const site = await openSite();
  await page.clock.install({ time: `${TODAY}T23:59:00Z` });
  await page.goto(`${site.url}blanks/standard`);
  await enter(page, '587', '675');
  await expect(finds(page)).toHaveCount(2);

  await site.setClock(`${TOMORROW}T00:01:00Z`);
  await page.clock.fastForward('02:00');
  await expect(page.getByText('A new day has begun')).toBeVisible();
  await enter(page, '592');
  await expect(page.getByText('Blanks Standard streak: 1 day')).toBeVisible();

  await page.getByRole('link', { name: 'Play today’s puzzle' }).click();
  await expect(page.getByRole('heading', { name: 'Blanks Today' })).toBeVisible();
  await expect(finds(page)).toHaveCount(0);
  await expectStreak(page, site, 1);
  await expect(page.getByRole('cell', { name: /^10\b.*completed$/ })).toBeVisible();
  await expect(page.getByRole('cell', { name: /^11\b.*not played$/ })).toBeVisible();
});

test('a resumed tab offers today, and yesterday stays on offer while it can count', async ({ page, openSite }) => {
  const site = await openSite();
  await page.goto(`${site.url}blanks/standard`);
  await enter(page, '587');
  await expect(finds(page)).toHaveCount(1);

  await site.setClock(`${TOMORROW}T08:00:00Z`);
  await resume(page);
  await page.getByRole('link', { name: 'Play today’s puzzle' }).click();
  await expect(page.getByRole('link', { name: 'Finish yesterday’s' })).toBeVisible();
  await expect(finds(page)).toHaveCount(0);
  await page.goto(site.url);
  await page.getByText('Yesterday’s puzzles still count').getByRole('link', { name: 'Blanks Standard' }).click();
  await expect(finds(page)).toHaveCount(1);

  await site.setClock('2031-03-12T08:00:00Z');
  await page.reload();
  await enter(page, '675', '592');
  await expect(page.getByText('It counts in your statistics, not your streak')).toBeVisible();
  await expectStreak(page, site, 0);
});

test('a correction to an open puzzle keeps the streak and the finds that still hold', async ({ page, openSite }) => {
  const site = await openSite({ puzzles: [{ ...BLANKS, level: 'master', choices: '2,5,6,7,8,9' }] });
  await page.goto(`${site.url}blanks/master`);
  await enter(page, '5,8,7', '6,7,5', '5,9,2');
  await expect(completed(page)).toBeVisible();

  site.revise(`${TODAY}/blanks/master`, { ...BLANKS, level: 'master', choices: '5,6,7,8' }, 'No <b>nine</b>');
  await resume(page);
  await expect(page.getByText('This puzzle was corrected: “No <b>nine</b>”')).toBeVisible();
  await expect(finds(page)).toHaveCount(2);
  await expectStreak(page, site, 1);
});

test('three days of downtime end no streak and spend no freeze', async ({ page, openSite }) => {
  const site = await openSite({ puzzles: [GUESS, { ...GUESS, answer: '(3+4)*5', date: '2031-03-14' }] });
  await page.goto(`${site.url}guess`);
  await enter(page, '2+5*3');
  await expect(completed(page)).toBeVisible();

  await site.setClock('2031-03-14T12:00:00Z');
  await page.reload();
  await enter(page, '3+4*5');
  await expect(completed(page)).toBeVisible();
  await expectStreak(page, site, 2);
  await expect(page.getByText('You hold a freeze')).toBeVisible();
});

test('190 daily wins imported out of order, twice, are a streak of 190', async ({ page, site }) => {
  const wins = datesFrom('2030-09-02', 190).flatMap((date) => dailyWin(date));
  const shuffled = wins.map((_, place) => wins[(place * 77) % wins.length]);
  await expectStreak(page, site, 0);
  const shown = await page.evaluateHandle(() => {
    const shares = new Set<number | undefined>();
    const note = () => shares.add(document.querySelector('progress')?.position);
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
    return shares;
  });
  await importFile(page, makeSave({ events: shuffled }));
  await expect(page.getByRole('status')).toHaveText('Imported 380 new records.');
  expect(await shown.evaluate((shares) => [...shares].some((share) => share > 0 && share < 1))).toBe(true);
  await expect(page.getByRole('progressbar')).toBeHidden();
  await importFile(page, makeSave({ events: shuffled.toReversed() }));
  await expect(page.getByRole('status')).toHaveText('This device already had everything in the file.');
  await expectStreak(page, site, 190);
  await expect(page.getByRole('table', { name: 'Guesses to win' }).getByRole('cell').first()).toHaveText('190');
  await page.goto(site.url);
  await expect(page.getByText('190-day streak')).toBeVisible();
});

for (const [zone, now, date, left] of [
  ['America/New_York', '2031-03-09T05:30:00Z', 'March 9, 2031', '22:30:00'],
  ['Europe/Rome', '2031-10-25T22:30:00Z', 'October 26, 2031', '24:30:00'],
]) {
  test(`at 00:30 on the day the clocks change in ${zone}, ${left} is left`, async ({ openDevice, openSite }) => {
    const site = await openSite({ now, puzzles: [], env: { RECKON_TIMEZONE: zone } });
    for (const timezoneId of ['America/Los_Angeles', 'Asia/Tokyo']) {
      const page = await openDevice({ timezoneId });
      await page.clock.setFixedTime(now);
      await page.goto(site.url);
      await expect(page.getByRole('timer')).toHaveText(left);
      await expect(page.getByText(date)).toBeVisible();
    }
  });
}

test('a clock set forward gets no unreleased puzzle, and costs no streak', async ({ page, site }) => {
  const bodies: Promise<string>[] = [];
  page.on('response', (response) => bodies.push(response.text().catch(() => '')));
  await page.clock.install({ time: '2031-03-15T12:00:00Z' });
  await page.goto(`${site.url}guess`);
  await enter(page, '2+5*3');
  await expect(page.getByText('Guess streak: 1 day')).toBeVisible();
  const loaded = (await Promise.all(bodies)).join();
  expect(loaded).toContain('(2+5)*3');
  expect(loaded).not.toContain(TOMORROWS_GUESS.answer);
  expect((await page.goto(`${site.url}guess/${TOMORROW}`))?.status()).toBe(404);
});

test('a past day shows its solutions with the misses marked', async ({ page, openSite }) => {
  const site = await openSite();
  // The first day must be out before the clock leaves it.
  await page.request.get(`${site.url}api/today.json`);
  await site.setClock('2031-03-13T12:00:00Z');
  await page.goto(`${site.url}blanks/standard/${TODAY}`);
  await enter(page, BLANKS_SOLUTIONS[1]);
  await button(page, 'Show solutions').click();
  await button(page, 'Yes, show them').click();
  const solutions = page.getByRole('list', { name: 'Solutions' }).getByRole('listitem');
  await expect(solutions.filter({ hasText: 'Missed' })).toHaveCount(2);
  await expect(solutions.filter({ hasText: 'Found' })).toHaveText(/6.7|7.6/);
});

test('a device that sleeps across midnight wakes to the new day, with no event to tell it', async ({
  page,
  openSite,
}) => {
  const site = await openSite();
  await page.clock.install({ time: `${TODAY}T22:00:00Z` });
  await page.goto(`${site.url}blanks/standard`, { waitUntil: 'networkidle' });
  await enter(page, '587', '675');
  await expect(finds(page)).toHaveCount(2);

  // In sleep the clock goes on and the timers do not.
  await page.clock.pauseAt(`${TODAY}T22:05:00Z`);
  await site.setClock(`${TOMORROW}T07:00:00Z`);
  await page.clock.setSystemTime(`${TOMORROW}T07:00:00Z`);
  await page.clock.runFor(1000);
  await expect(page.getByText('This puzzle still counts')).toBeVisible();
  await page.clock.resume();
  await enter(page, '592');
  await expect(page.getByText('Blanks Standard streak: 1 day')).toBeVisible();
});

test('at midnight a game that is over is not said to count', async ({ page, openSite }) => {
  const site = await openSite();
  await page.goto(`${site.url}guess`);
  await enter(page, ...[1, 2, 3, 4, 5, 6].map((digit) => `1+1+${digit}`));
  await expect(page.getByRole('heading', { name: 'Game over' })).toBeVisible();
  await site.setClock(`${TOMORROW}T00:01:00Z`);
  await resume(page);
  await expect(page.getByText('A new day has begun')).toHaveText('A new day has begun. Play today’s puzzle');
});

test('looking at the solutions of a day that was never played is no loss', async ({ page, openSite }) => {
  const site = await openSite();
  await site.setClock('2031-03-13T12:00:00Z');
  await page.goto(`${site.url}guess/${TODAY}`);
  await button(page, 'Show solutions').click();
  await button(page, 'Yes, show them').click();
  await expect(page.getByRole('list', { name: 'Solutions' })).toBeVisible();
  await page.goto(`${site.url}stats`);
  await expect(page.getByRole('region', { name: 'Guess' })).toContainText('No daily puzzle played yet');
});

test('a slow network opens today’s puzzle, not the copy of yesterday’s', async ({ page, openSite }) => {
  const site = await openSite();
  await page.clock.install({ time: `${TODAY}T12:00:00Z` });
  await page.goto(`${site.url}guess`);
  await enter(page, '2+5*3');
  await expect(completed(page)).toBeVisible();
  await page.goto('about:blank');

  await site.setClock(`${TOMORROW}T08:00:00Z`);
  await page.clock.setSystemTime(`${TOMORROW}T08:00:00Z`);
  const held = new Promise<Route>((resolve) => page.route('**/api/today.json', resolve, { times: 1 }));
  await page.goto(`${site.url}guess`);
  await expect(page.getByText('Fetching the puzzles')).toBeVisible();
  await page.clock.runFor(8000);
  await (await held).continue();
  await expect(page.getByRole('heading', { name: 'Guess Today' })).toBeVisible();
  await expect(completed(page)).toBeHidden();
});
