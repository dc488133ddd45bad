import type { Page } from '@playwright/test';
import { expectAccessible } from '../support/games.ts';
import { serveHostPage } from '../support/host-page.ts';
import { enter, expect, TODAY, TOMORROW, test } from '../support/player.ts';

async function openHost(page: Page, { url }: { url: string }, content: string) {
  const host = await serveHostPage(`<script async src="${url}embed.js"></script>${content}`);
  page.on('close', host.close);
  await page.goto(host.url);
  return page.frameLocator('iframe');
}

const heightOf = async (page: Page) => (await page.locator('reckon-puzzle').boundingBox()).height;

test('an embedded game grows and shrinks, changes level in place, and opens other pages in a tab', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 390, height: 700 });
  const game = await openHost(page, site, '<reckon-puzzle game="Tiles" theme="dark"></reckon-puzzle>');
  await expect(game.getByRole('button', { name: 'Hint' })).toBeVisible();
  await expect(game.locator('html')).toHaveCSS('color-scheme', 'dark');
  const fits = async () => Math.ceil((await game.locator('body').boundingBox()).height) - (await heightOf(page));
  await expect.poll(fits).toBe(0);
  const [closed, board] = [await heightOf(page), (await game.locator('.play-board').boundingBox()).height];
  await game.locator('.play-rules summary').click();
  await expect.poll(() => heightOf(page)).toBeGreaterThan(closed + 100);
  expect((await game.locator('.play-board').boundingBox()).height).toBe(board);
  await game.locator('.play-rules summary').click();
  await expect.poll(() => heightOf(page)).toBe(closed);

  const visits = await page.evaluate(() => history.length);
  await game.getByRole('link', { name: 'Medium' }).click();
  await expect(game.getByRole('link', { name: 'Medium' })).toHaveAttribute('aria-current', 'page');
  expect(page.frames()[1].url()).toBe(`${site.url}embed/tiles/medium?fit&theme=dark`);
  expect(await page.evaluate(() => history.length)).toBe(visits);
  const [tab] = await Promise.all([
    page.context().waitForEvent('page'),
    game.getByRole('link', { name: 'Past days' }).click(),
  ]);
  await expect(tab).toHaveURL(`${site.url}calendar`);

  const puzzle = page.locator('reckon-puzzle');
  await puzzle.evaluate((element, date) => element.setAttribute('date', date), TOMORROW);
  await expect(game.getByText('No puzzle has been published for this day.')).toBeVisible();
});

test('it plays with storage blocked, asks nothing of sync, and heeds only its own frame', async ({ page, site }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    for (const name of ['localStorage', 'indexedDB', 'BroadcastChannel']) {
      Object.defineProperty(window, name, { get: refuse });
    }
  });
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  const game = await openHost(page, site, `<reckon-puzzle id="g" game="guess" level="standard" date="${TODAY}">`);
  await game.getByRole('button', { name: 'Hint' }).waitFor();
  await page.evaluate(() => postMessage({ reckon: 'complete', detail: {} }, '*'));
  await game.locator('.play-stage').click({ position: { x: 5, y: 5 } });
  await enter(page, '(2+5)*3');
  await expect(game.getByRole('heading', { name: 'Completed' })).toBeVisible();
  await expect(game.getByText('Guess streak')).toBeVisible();
  await expect(page.locator('#heard li')).toHaveText([
    `g start guess standard ${TODAY}`,
    `g complete guess standard ${TODAY}`,
  ]);
  const links = await game.locator('a').evaluateAll((all: HTMLAnchorElement[]) => all.map(({ href }) => href));
  expect([...asked, ...links].filter((url) => /sync|stats|groups|join|desk|service-worker/.test(url))).toEqual([]);
});

test('a slot outside the line-up is practice, and no other page can be framed', async ({ page, site }) => {
  const game = await openHost(page, site, '<reckon-puzzle game="guess" level="long"></reckon-puzzle>');
  await expect(game.getByRole('button', { name: 'Hint' })).toBeVisible();
  expect(page.frames()[1].url()).toBe(`${site.url}embed/guess/long/practice?fit`);

  const refused = page.waitForEvent('console', (line) => line.text().includes("frame-ancestors 'none'"));
  await openHost(page, site, `<iframe src="${site.url}stats"></iframe>`);
  await refused;
});

test('the code that /create gives plays its puzzle, as an element and as a plain frame', async ({ page, site }) => {
  await page.goto(`${site.url}create`);
  await page.getByText('Put it on your own site').click();
  const codes = [
    await page.getByLabel('Paste this into').inputValue(),
    await page.getByLabel('plain frame').inputValue(),
  ];
  for (const code of codes) {
    const game = await openHost(page, site, code);
    await expect(game.getByRole('button', { name: 'Hint' })).toBeVisible();
  }
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`${site.url}embed/guess`);
  await page.getByRole('button', { name: 'Hint' }).waitFor();
  await expectAccessible(page);
});
