import { once } from 'node:events';
import { createReadStream, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { getMimeType } from 'hono/utils/mime';
import { EASY, STANDARD, TODAY, TOMORROW, YESTERDAY } from '../support/archive.ts';
import { NOW, startSite } from '../support/site.ts';

/** What the plainest hosts do: files, a slash added to a folder's address, and nothing else. */
async function serveFiles(root: string) {
  const server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url, 'http://host');
    const file = join(root, pathname.replace(/\/$/, '/index.html'));
    const found = statSync(file, { throwIfNoEntry: false });
    if (!found || request.method !== 'GET') response.writeHead(404).end();
    else if (found.isDirectory()) response.writeHead(301, { Location: `${pathname}/${search}` }).end();
    else createReadStream(file).pipe(response.writeHead(200, { 'Content-Type': getMimeType(file) }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

async function play(page, move: string) {
  await expect(page.getByRole('status')).toBeAttached();
  await page.keyboard.type(move);
  await page.keyboard.press('Enter');
}

test('an export plays from a plain static server, below a path', async ({ page }) => {
  test.slow();
  const site = await startSite({
    now: `${YESTERDAY}T12:00:00Z`,
    puzzles: [STANDARD, { ...EASY, date: TODAY }, { game: 'guess', answer: '(2+5)*3', date: TOMORROW }],
    env: { RECKON_CONTACT: 'editor@example.org' },
  });
  const host = await serveFiles(site.folder);
  const url = `http://127.0.0.1:${host.address().port}/maths/daily-sums/`;
  const publishAt = async (time: string) => {
    await site.setClock(time);
    await page.clock.setSystemTime(time);
    expect(site.reckon(['release']).status).toBe(0);
    expect(site.reckon(['export', join(site.folder, 'maths/daily-sums'), '--base', '/maths/daily-sums/']).status).toBe(
      0,
    );
  };
  const failures = [];
  page.on('pageerror', (error) => failures.push(error.message));
  page.context().on('response', (response) => response.status() >= 400 && failures.push(response.url()));

  try {
    await site.fetch('api/today.json');
    await site.halt();
    await publishAt(NOW);
    const found = page.getByRole('list', { name: 'Found' }).getByRole('listitem');

    await test.step('today', async () => {
      await page.goto(`${url}tiles/easy`);
      await play(page, '9+3+12');
      await expect(found).toHaveCount(1);
    });

    await test.step('a correction goes by email', async () => {
      await page.locator('main a[href*="corrections"]').click();
      const mail = new URL(await page.getByRole('link', { name: 'Send by email' }).evaluate(async (link) => link.href));
      expect(mail.pathname).toBe('editor@example.org');
      expect(mail.searchParams.get('body')).toMatch(/2031-03-10\/tiles\/easy\r\nI entered: 9 ?\+ ?3 ?\+ ?12/);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    });

    await test.step('the archive', async () => {
      await page.goto(`${url}calendar`);
      await page.getByRole('link', { name: 'March 9, 2031' }).click();
      await page.getByRole('link', { name: 'Play Blanks Standard' }).click();
      await play(page, '5,8,7');
      await expect(page.getByRole('main')).toContainText('1 of 3 found');
    });

    await test.step('practice, which needs the worker', async () => {
      await page.goto(`${url}guess/practice`);
      await play(page, '(9*9)*9');
      await expect(page.getByRole('status')).toContainText('729');
    });

    await test.step('statistics, with no sync', async () => {
      await page.goto(`${url}stats`);
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      await expect(page.getByRole('main')).not.toContainText(/sync/i);
    });

    await test.step('the next day’s export', async () => {
      await publishAt(`${TOMORROW}T00:05:00Z`);
      await page.goto(`${url}guess`);
      await play(page, '(2+5)*3');
      await expect(page.getByRole('status')).toContainText('Solved in 1');
    });
    expect(failures).toEqual([]);
  } finally {
    host.close();
    host.closeAllConnections();
    await site.stop();
  }
});
