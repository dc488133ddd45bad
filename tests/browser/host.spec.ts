import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { orThrow } from '../../src/core/refusal.ts';
import { makeFragment } from '../../src/formats/link.ts';
import { RULES } from '../../src/games/parts.ts';
import { DEFAULT_LINEUP, SLOTS, slotPath } from '../../src/games/slots.ts';
import { solveTiles } from '../../src/index.ts';
import { runJobHere } from '../../src/jobs/table.ts';
import { LANGUAGES } from '../../src/language/languages.ts';
import { button, expectAccessible, finds, SMALL_PHONE } from '../support/games.ts';
import {
  BLANKS_SOLUTIONS,
  completed,
  enter,
  expect,
  expectStreak,
  exportFile,
  TODAY,
  test,
} from '../support/player.ts';

const puzzleLink = (page: Page) => page.getByRole('link', { name: 'Link to this puzzle' });

async function weightOf(url: string) {
  const response = await fetch(url);
  expect(response.status, url).toBe(200);
  return gzipSync(await response.text()).length;
}

const SHARED = makeFragment({ game: 'guess', answer: '(2+5)*3' });

test('levels keep their own progress, and the home page shows it', async ({ page, site }) => {
  await page.goto(site.url);
  await expect(page.getByRole('link', { name: /Play$/ })).toHaveCount(DEFAULT_LINEUP.length);
  await page.getByRole('link', { name: 'Tiles Easy' }).click();
  await page.waitForURL('**/tiles/easy');
  await enter(page, '9+7+8');
  await expect(finds(page)).toHaveCount(1);

  const levels = page.getByRole('navigation', { name: 'Levels' });
  await levels.getByRole('link', { name: 'Medium' }).click();
  await expect(levels.getByRole('link', { name: /Easy.*\d+%/ })).not.toHaveAttribute('aria-current');
  await expect(finds(page)).toHaveCount(0);
  await page.goBack();
  await expect(finds(page)).toHaveCount(1);
  await page.goto(site.url);
  await expect(page.getByRole('link', { name: /Tiles Easy.*1 of \d+ found.*Continue/ })).toBeVisible();
});

test('hints rise, leave Enter to the game, and are counted in the result', async ({ page, context, site }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`${site.url}tiles/easy`);
  await button(page, 'Hint').click();
  await page.keyboard.type('9+7+8');
  await button(page, 'Next hint').click();
  await expect(page.locator('.host-hints p')).toHaveCount(2);
  await page.keyboard.press('Enter');
  await expect(finds(page)).toHaveCount(1);

  await page.reload();
  await button(page, 'Share').click();
  await expect(page.getByText('Copied to the clipboard')).toBeVisible();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toContain('2 hints');
  expect(text).toContain(`${site.url}tiles/easy/${TODAY}`);
  expect(text).not.toContain('+');
});

for (const fault of ['missing', 'refusing']) {
  test(`with sharing and the clipboard ${fault}, the text is shown to select`, async ({ openDevice, site }) => {
    const page = await openDevice({ hasTouch: true, isMobile: true });
    await page.addInitScript((fault) => {
      const refuse = () => Promise.reject(new DOMException('No', 'NotAllowedError'));
      Object.defineProperty(navigator, 'clipboard', { value: fault === 'missing' ? undefined : { writeText: refuse } });
      Object.defineProperty(navigator, 'share', { value: fault === 'missing' ? undefined : refuse });
    }, fault);
    await page.goto(`${site.url}guess`);
    await enter(page, '2+5*3');
    await button(page, 'Share').click();
    await expect(page.getByLabel('Text to copy')).toHaveValue(/1\/6/);
    await expect(page.getByText('Copied')).toBeHidden();
  });
}

test('giving up reveals the rest and ends the game, and the report link has the attempt', async ({ page, site }) => {
  await page.goto(`${site.url}blanks/standard`);
  await enter(page, '587', '857');
  await expect(page.getByRole('link', { name: 'Report a problem' })).toHaveAttribute(
    'href',
    `/corrections?${new URLSearchParams({ puzzle: `${TODAY}/blanks/standard`, attempt: '8,5,7', earlier: '5,8,7' })}`,
  );
  await button(page, 'Give up').click();
  await button(page, 'Yes, show them').click();
  await page.reload();
  await expect(page.getByText('Missed', { exact: true })).toHaveCount(2);
  await enter(page, ...BLANKS_SOLUTIONS);
  await expect(finds(page)).toHaveCount(1);
  await expectStreak(page, site, 0);
});

test('practice resumes, its link reproduces it, and a finished game gives way', async ({ page, openDevice, site }) => {
  await page.goto(`${site.url}guess/practice`);
  const first = (await puzzleLink(page).getAttribute('href')) as string;
  // Each has a step that does nothing, so none is the answer.
  const misses = [1, 2, 3, 4, 5, 6].map((digit) => `1*1*${digit}`);
  await enter(page, misses[0]);
  await page.reload();
  await expect(puzzleLink(page)).toHaveAttribute('href', first);
  await enter(page, ...misses.slice(1));
  await expect(page.getByRole('heading', { name: 'Game over' })).toBeVisible();
  const answer = await page.getByRole('status').textContent();

  const friend = await openDevice();
  await friend.goto(new URL(first, site.url).href);
  await enter(friend, ...misses);
  await expect(friend.getByRole('status')).toHaveText(answer as string);

  await page.reload();
  await expect(puzzleLink(page)).not.toHaveAttribute('href', first);
  const second = (await puzzleLink(page).getAttribute('href')) as string;
  await button(page, 'New game').click();
  await expect(puzzleLink(page)).not.toHaveAttribute('href', second);
});

test('an unfinished practice game is discarded only on request, and its link is copied', async ({
  page,
  context,
  site,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`${site.url}guess/practice`);
  const first = (await puzzleLink(page).getAttribute('href')) as string;
  await enter(page, '1*1*1');
  await puzzleLink(page).click();
  await expect(page.getByText('Copied to the clipboard')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(new URL(first, site.url).href);

  await button(page, 'New game').click();
  await button(page, 'Keep playing').click();
  await expect(puzzleLink(page)).toHaveAttribute('href', first);
  await button(page, 'New game').click();
  await button(page, 'Yes, discard it').click();
  await expect(puzzleLink(page)).not.toHaveAttribute('href', first);
});

test('a share sheet that is cancelled is no failure', async ({ openDevice, site }) => {
  const page = await openDevice({ hasTouch: true, isMobile: true });
  await page.addInitScript(() => {
    const faults = ['NotAllowedError', 'AbortError'];
    Object.defineProperty(navigator, 'clipboard', { value: undefined });
    Object.defineProperty(navigator, 'share', { value: () => Promise.reject(new DOMException('No', faults.shift())) });
  });
  await page.goto(`${site.url}guess`);
  await enter(page, '2+5*3');
  // A real failure first, so that the cancelling has something to take away.
  await button(page, 'Share').click();
  await expect(page.getByLabel('Text to copy')).toBeVisible();
  await button(page, 'Share').click();
  await expect(page.getByLabel('Text to copy')).toBeHidden();
  await expect(page.getByText(/Copied|copy it yourself/)).toBeHidden();
});

test('a hint is shown again after a reload, though its words are not stored', async ({ page, site }) => {
  await page.goto(`${site.url}guess`);
  await button(page, 'Hint').click();
  const hint = (await page.locator('.host-hints p').textContent()) as string;
  await page.reload();
  await expect(page.locator('.host-hints p')).toHaveText(hint);
  await page.goto(`${site.url}stats`);
  const { events } = JSON.parse(await exportFile(page));
  expect(events).toMatchObject([{ kind: 'hinted', solution: '(2+5)*3', step: 0 }]);
  expect(JSON.stringify(events)).not.toContain(hint);
});

test('after giving up, nothing claims what the player did not do', async ({ page, site }) => {
  await page.goto(`${site.url}tiles/easy`);
  const pangrams = [...solveTiles({ tiles: [2, 3, 5, 7, 8, 9, 12], center: 9, target: 24 }).solutions];
  await enter(page, pangrams[pangrams.length - 1].replaceAll(' ', ''));
  await expect(finds(page)).toContainText('pangram');
  await button(page, 'Keep playing').click();
  await button(page, 'Give up').click();
  await button(page, 'Yes, show them').click();
  const solutions = page.getByRole('list', { name: 'Solutions' }).getByRole('listitem');
  await expect(solutions.last()).toContainText('Yours was another');
  await expect(solutions.filter({ hasText: 'Found' })).toHaveCount(0);

  await page.goto(`${site.url}guess`);
  await enter(page, '1+1+1');
  await button(page, 'Give up').click();
  await button(page, 'Yes, show them').click();
  await page.goto(site.url);
  await expect(page.getByRole('link', { name: /^Guess.*Gave up.*Review/ })).toBeVisible();
});

test('a result that failed to load comes with the network', async ({ page, context, site }) => {
  await page.goto(`${site.url}guess`, { waitUntil: 'networkidle' });
  await context.setOffline(true);
  await enter(page, '2+5*3');
  await expect(page.getByRole('region', { name: 'Help and result' })).toContainText('could not be loaded');
  await context.setOffline(false);
  await expect(completed(page)).toBeVisible();
});

test('a hint and the rules that failed to load come with the network', async ({ page, context, site }) => {
  await page.goto(`${site.url}guess`, { waitUntil: 'networkidle' });
  await context.setOffline(true);
  await button(page, 'Hint').click();
  await page.getByText('Rules and keys').click();
  await expect(page.getByText('could not be loaded')).toHaveCount(2);
  await context.setOffline(false);
  await expect(page.locator('.play-rules li')).toHaveCount(3);
  await button(page, 'Hint').click();
  await expect(button(page, 'Next hint')).toBeVisible();
});

test('a shared puzzle plays outside the streak, and a damaged link says so', async ({ page, site }) => {
  await page.goto(`${site.url}play#${SHARED.slice(0, -3)}`);
  await expect(page.getByRole('alert')).toContainText('damaged or cut short');
  await page.goto(`${site.url}play#${SHARED}`);
  await enter(page, '2+5*3');
  await expect(completed(page)).toBeVisible();
  await button(page, 'Start again').click();
  await expect(completed(page)).toBeHidden();
  await expectStreak(page, site, 0);
});

test('each game loads at most 50 kB of script and style in every language, all from its own origin', async ({
  openDevice,
  site,
}) => {
  test.slow();
  const paths = DEFAULT_LINEUP.flatMap((slot) => [slotPath(slot), `embed/${slotPath(slot)}`]);
  for (const slot of SLOTS) {
    const { draftOf } = await RULES.load(slot.game);
    const puzzle = orThrow(await runJobHere('generate', { ...slot, seed: 'weight' }));
    paths.push(`${slotPath(slot)}/practice`, `play#${makeFragment(draftOf(puzzle))}`);
  }
  for (const path of paths) {
    const page = await openDevice();
    await page.goto(site.url + path);
    await expect(button(page, 'Hint')).toBeVisible();
    await page.waitForLoadState('networkidle');
    // The page's own timeline has a worker and its table of jobs, but not what those load later.
    const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    expect(urls.filter((url) => !url.startsWith(site.url))).toEqual([]);
    const code = [...new Set(urls)].filter((url) => /\.(js|css)$/.test(url) && !/worker|\/jobs-/.test(url));
    // Every language has the same scripts under its own names, and its page may link to more styles.
    for (const { code: language } of LANGUAGES) {
      const html = await (await site.fetch(`${language}/${path}`)).text();
      const linked = [...html.matchAll(/(?:src|href)="\/(assets\/.*?)"/g)].map(([, file]) => site.url + file);
      const files = new Set([...code.map((url) => url.replace(/\.en\.js$/, `.${language}.js`)), ...linked]);
      const total = (await Promise.all([...files].map(weightOf))).reduce((sum, size) => sum + size);
      expect.soft(total, `${language}/${path}`).toBeLessThanOrEqual(50_000);
    }
    await page.close();
  }
});

test('axe finds nothing at home, in the statistics or around a game, in either theme', async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const check = async () => {
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme });
      await expectAccessible(page);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  };
  await page.goto(`${site.url}guess`);
  await enter(page, '2+5*3');
  await expect(page.getByText('Guess streak: 1 day')).toBeVisible();
  await check();
  await page.goto(`${site.url}tiles/easy`);
  await enter(page, '9+7+8');
  await button(page, 'Hint').click();
  await button(page, 'Give up').click();
  await expect(button(page, 'Next hint')).toBeVisible();
  await check();
  await button(page, 'Yes, show them').click();
  await expect(page.getByText('Missed', { exact: true })).toHaveCount(7);
  await check();
  await page.goto(site.url);
  await expect(page.getByText('1-day streak')).toBeVisible();
  await check();
  await expectStreak(page, site, 1);
  await button(page, 'Start syncing').click();
  await expect(page.getByText('Up to date.')).toBeVisible();
  await check();
});

test('solutions too wide for a phone scroll by themselves, and the page does not', async ({ openDevice, site }) => {
  const page = await openDevice(SMALL_PHONE);
  await page.goto(`${site.url}play#${makeFragment({ game: 'blanks', equation: `_${'+1000'.repeat(12)}=12001` })}`);
  await button(page, 'Give up').click();
  await button(page, 'Yes, show them').click();
  await expect(page.getByRole('list', { name: 'Solutions' })).toBeVisible();
  const { width } = await page.getByRole('region', { name: 'List of solutions' }).boundingBox();
  expect(width).toBeLessThan(SMALL_PHONE.viewport.width);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(SMALL_PHONE.viewport.width);
});
