import { readdirSync, readFileSync } from 'node:fs';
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

test('a reply that comes twice is not taken for the result of the next job', async ({ page, site }) => {
  await page.context().route(WORKER, async (route) => {
    const echo =
      'const post = postMessage; let last; self.postMessage = (reply) => { post(last ?? reply); post(last = reply); };';
    const response = await route.fetch();
    await route.fulfill({ response, body: `${await response.text()}\n${echo}` });
  });
  await page.goto(`${site.url}classroom#${makeFragment(GUESS)}`);
  await expect(page.getByRole('button', { name: 'Next solution' })).toContainText('0 of 1');
});

test('no chunk imports the worker’s entry, which WebKit would then run twice', () => {
  const assets = new URL('../../dist/web/assets/', import.meta.url);
  const files = readdirSync(assets).filter((file) => file.endsWith('.js'));
  const entry = files.find((file) => file.startsWith('browser-worker-'));
  expect(entry).toBeDefined();
  expect(files.filter((file) => readFileSync(new URL(file, assets), 'utf8').includes(`"./${entry}"`))).toEqual([]);
});
