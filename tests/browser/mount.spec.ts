import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build, type Plugin } from 'vite';
import config from '../../config/vite.web.ts';
import { button, finds } from '../support/games.ts';
import type { apps as Apps } from '../support/mount-entry.ts';
import { completed, enter, expect, test } from '../support/player.ts';

declare const apps: typeof Apps;
declare const timers: { pending: Set<unknown>; keepsFired: boolean };

let built: string;

test.beforeAll(async () => {
  built = mkdtempSync(join(tmpdir(), 'reckon-mount-'));
  await build({
    ...config,
    configFile: false,
    publicDir: false,
    plugins: ((config.plugins ?? []) as Plugin[]).flat().filter(({ name }) => !name.includes('pwa')),
    build: {
      outDir: built,
      emptyOutDir: true,
      modulePreload: { polyfill: false },
      rolldownOptions: { input: 'tests/support/mount-entry.ts', output: { entryFileNames: 'entry.js' } },
    },
  });
});

test.afterAll(() => rmSync(built, { recursive: true }));

/** Puts a page with two empty elements at one of the site's addresses, and opens it. */
async function openEmpty(page: Page, url: string) {
  const body =
    '<!doctype html><meta charset="utf-8"><div id="left"></div><div id="right"></div><script type="module" src="/own/entry.js"></script>';
  await page.route(url, (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.context().route('**/own/**', (route) => {
    return route.fulfill({ path: join(built, route.request().url().split('/own/')[1]) });
  });
  await page.goto(url);
}

/** As the browser's own debugger lists them. */
async function listeners(page: Page) {
  const session = await page.context().newCDPSession(page);
  const found = ['window', 'document', 'document.body', 'left'].map(async (expression) => {
    const { result } = await session.send('Runtime.evaluate', { expression });
    const { listeners } = await session.send('DOMDebugger.getEventListeners', { objectId: result.objectId as string });
    return listeners.map(({ type }) => `${expression} ${type}`);
  });
  return (await Promise.all(found)).flat();
}

function trackTimers() {
  const timers = { pending: new Set<unknown>(), keepsFired: false };
  const { setTimeout, setInterval, clearTimeout } = window as Window;
  const started = (id: number) => timers.pending.add(id) && id;
  const clear = (id: number) => {
    timers.pending.delete(id);
    clearTimeout(id);
  };
  Object.assign(window, {
    timers,
    setTimeout(act: () => void, ms: number) {
      const id = setTimeout(() => {
        // Preact cleans up after a component in a timer with no delay.
        if (!timers.keepsFired || !ms) timers.pending.delete(id);
        act();
      }, ms);
      return started(id);
    },
    setInterval: (act: () => void, ms: number) => started(setInterval(act, ms)),
    clearTimeout: clear,
    clearInterval: clear,
  });
}

test('two apps in one page keep separate games, each in its own storage', async ({ page, site }) => {
  const mountBoth = () => page.evaluate(() => ['left', 'right'].forEach(apps.mount));
  const found = (id: string) => page.locator(`#${id}`).locator(finds(page));
  await openEmpty(page, `${site.url}blanks/standard`);
  await mountBoth();
  await expect(button(page, 'Hint')).toHaveCount(2);

  await page.locator('#left .typing-field').focus();
  await enter(page, '587', '675');
  await page.locator('#right .typing-field').focus();
  await enter(page, '592');
  await expect(found('left')).toHaveCount(2);
  await expect(found('right')).toHaveCount(1);

  await page.reload();
  await mountBoth();
  await expect(found('left')).toHaveCount(2);
  await expect(found('right')).toHaveCount(1);

  await page.evaluate(() => apps.unmount('left'));
  await page.locator('#right .typing-field').focus();
  await enter(page, '587', '675');
  await expect(completed(page)).toBeVisible();
});

test('an unmounted app leaves no listener, timer, worker or element, and loses no move', async ({ page, site }) => {
  await page.addInitScript(trackTimers);
  await openEmpty(page, `${site.url}stats`);
  await expect(page.locator('#left')).toBeAttached();
  const before = await listeners(page);

  // Everything is set going: sync, a worker, the countdown and the journal.
  await page.evaluate(() => apps.mount('left'));
  await button(page, 'Start syncing').click();
  await expect(page.getByText('Up to date.')).toBeVisible();
  await page.evaluate(() => {
    history.pushState(null, '', '/blanks/standard');
    dispatchEvent(new PopStateEvent('popstate'));
  });
  await button(page, 'Hint').click();
  await expect(button(page, 'Next hint')).toBeVisible();
  expect(page.workers()).not.toEqual([]);
  await enter(page, '587', '675', '592');
  await expect(completed(page)).toBeVisible();
  expect(await listeners(page)).toEqual(expect.arrayContaining(['left keydown', 'window pagehide', 'window online']));

  const running = await page.evaluate(() => {
    // From here on only clearing ends a timer, so that one cannot pass by running out.
    timers.keepsFired = true;
    const { size } = timers.pending;
    apps.unmount('left');
    return size;
  });
  expect(running).toBeGreaterThanOrEqual(3);
  await expect.poll(() => page.workers()).toEqual([]);
  await expect.poll(() => page.evaluate(() => timers.pending.size)).toBe(0);
  expect(await listeners(page)).toEqual(before);
  await expect(page.locator('#left *, input')).toHaveCount(0);

  await page.evaluate(() => apps.mount('left'));
  await expect(finds(page)).toHaveCount(3);
});
