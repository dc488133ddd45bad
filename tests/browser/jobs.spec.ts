import type { Page } from '@playwright/test';
import { makeFragment } from '../../src/formats/link.ts';
import { expect, GUESS, test } from '../support/player.ts';

const WORKER = '**/assets/browser-worker-*.js';

/** From now on, a new worker never answers. */
const stallWorkers = (page: Page) =>
  page.context().route(WORKER, (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));

test('a job that overruns is stopped, and the page says so', async ({ page, site }) => {
  await page.clock.install();
  await stallWorkers(page);
  const started = page.waitForEvent('worker');
  await page.goto(`${site.url}play#${makeFragment(GUESS)}`);
  const ended = (await started).waitForEvent('close');
  await page.clock.fastForward(30_000);
  await expect(page.getByRole('alert')).toHaveText('This took more than 30 seconds, so it was stopped');
  await ended;
});

test('work on an earlier input is cancelled, and makes room for the next', async ({ page, site }) => {
  await stallWorkers(page);
  await page.goto(`${site.url}create`);
  // Every worker is taken: one by the puzzle, and one by its suggested targets.
  await expect.poll(() => page.workers().length).toBe(2);
  const ended = Promise.all(page.workers().map((worker) => worker.waitForEvent('close', { timeout: 20_000 })));
  await page.context().unroute(WORKER);
  await page.getByRole('textbox', { name: 'Tiles', exact: true }).fill('8 12');
  await ended;
  await expect(page.getByRole('status')).toContainText('Ready to share');
});
