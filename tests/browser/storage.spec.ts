import type { Page } from '@playwright/test';
import { button, finds } from '../support/games.ts';
import { completed, enter, expect, expectStreak, exportFile, importFile, TODAY, test } from '../support/player.ts';

const CANNOT_SAVE = 'cannot save your progress';

/** Puts any records in a store of the app's database, and reads the whole store. */
function inStore(page: Page, store: string, records: Record<string, unknown> = {}) {
  return page.evaluate(
    ([store, records]) =>
      new Promise<unknown[]>((resolve) => {
        const opening = indexedDB.open('reckon:/:history');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(store, 'readwrite');
          for (const [key, value] of Object.entries(records)) transaction.objectStore(store).put(value, key);
          const all = transaction.objectStore(store).getAll();
          transaction.oncomplete = () => resolve(all.result);
        };
      }),
    [store, records] as const,
  );
}

test('keys typed before the game has loaded are played', async ({ page, site }) => {
  let release = () => {};
  const typed = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route('**/api/today.json', (route) => typed.then(() => route.continue()));
  await page.goto(`${site.url}blanks/standard`);
  await enter(page, '587', '675');
  release();
  await expect(finds(page)).toHaveCount(2);
});

test('a move survives a reload that comes before the database has it', async ({ page, site }) => {
  await page.goto(`${site.url}blanks/standard`);
  await expect(button(page, 'Hint')).toBeVisible();
  await page.evaluate(() => {
    // A write that never ends holds back every later one until the page is gone.
    indexedDB.open('reckon:/:history').onsuccess = ({ target }) => {
      const store = (target as IDBOpenDBRequest).result.transaction('history', 'readwrite').objectStore('history');
      const spin = () => store.count().addEventListener('success', spin);
      spin();
      document.body.dataset.held = '';
    };
  });
  await page.waitForSelector('[data-held]');
  await enter(page, '587');
  await page.reload();
  await expect(finds(page)).toHaveCount(1);
});

test('two tabs add to one game', async ({ page, context, site }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto(`${site.url}blanks/standard`);
  await Promise.all([enter(page, '587'), enter(other, '675')]);
  for (const tab of [page, other]) await expect(finds(tab)).toHaveCount(2);
  await enter(other, '592');
  await expect(completed(page)).toBeVisible();
  await page.reload();
  await expect(finds(page)).toHaveCount(3);
});

test('with storage blocked the game plays, and says that it cannot save', async ({ page, site }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    }
  });
  await page.goto(`${site.url}blanks/standard`);
  await expect(page.getByRole('alert')).toContainText(CANNOT_SAVE);
  await enter(page, '587', '675', '592');
  await expect(completed(page)).toBeVisible();
  await page.goto(`${site.url}guess/practice`);
  await expect(button(page, 'New game')).toBeVisible();
});

test('with the database full, moves wait until there is room', async ({ page, site }) => {
  await page.goto(`${site.url}blanks/standard`);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The disk is full', 'QuotaExceededError');
    };
  });
  await enter(page, '587');
  await expect(page.getByRole('alert')).toContainText(CANNOT_SAVE);
  await page.reload();
  await expect(finds(page)).toHaveCount(1);
  await expect(page.getByText(CANNOT_SAVE)).toBeHidden();
});

test('a damaged record is set aside, and the rest loads', async ({ page, site }) => {
  await page.goto(`${site.url}blanks/standard`);
  await enter(page, '587', '675', '592');
  await expect(completed(page)).toBeVisible();
  await expectStreak(page, site, 1);
  const [events] = (await inStore(page, 'history')) as object[][];
  await inStore(page, 'history', { [`${TODAY}/blanks/standard`]: [...events, 'rot'], [`${TODAY}/guess/standard`]: 7 });
  await inStore(page, 'outcomes', { '2031-03': { rot: null } });

  await page.goto(`${site.url}blanks/standard`);
  await expect(finds(page)).toHaveCount(3);
  expect(await inStore(page, 'damaged')).toEqual(['rot']);
  await expectStreak(page, site, 1);
  expect(JSON.parse(await exportFile(page)).damaged).toEqual(['rot', 7]);
});

test('a file carries the history to another address, merged with what is there', async ({
  page,
  site: old,
  openSite,
}) => {
  const moved = await openSite({ base: '/puzzles/' });
  await page.goto(`${old.url}blanks/standard`);
  await enter(page, '587', '675');
  await expect(finds(page)).toHaveCount(2);
  await expectStreak(page, old, 0);
  const file = await exportFile(page);

  await page.goto(`${moved.url}blanks/standard`);
  await enter(page, '592');
  await expect(finds(page)).toHaveCount(1);
  await expectStreak(page, moved, 0);
  await importFile(page, file.replace('"version":1', '"version":2'));
  await expect(page.getByRole('status')).toContainText('newer version');
  await importFile(page, `\uFEFF${JSON.stringify(JSON.parse(file), null, 2).replaceAll('\n', '\r\n')}`);
  await expect(page.getByRole('status')).toHaveText('Imported 2 new records.');
  await expectStreak(page, moved, 1);
});

test('an index that the first release left behind its events is mended', async ({ page, site }) => {
  await expectStreak(page, site, 0);
  const puzzle = `${TODAY}/blanks/standard`;
  const standing = (found: number) => ({ completed: false, finished: false, progress: found / 3, tallies: { found } });
  const events = [
    { kind: 'move', move: '5,8,7', day: TODAY, standing: standing(1) },
    { kind: 'move', move: '6,7,5', day: TODAY, standing: standing(2) },
    { kind: 'move', move: '5,9,2', day: TODAY, standing: standing(1) },
    { kind: 'give-up' },
  ].map((event, at) => ({ ...event, id: `${at}`, puzzle, revision: 1, at }));
  await inStore(page, 'history', { [puzzle]: events });
  await inStore(page, 'outcomes', { '2031-03': { [puzzle]: { ...standing(2), gaveUp: true, hints: 0 } } });
  await expectStreak(page, site, 1);
});

test('a file carries the open practice game and the appearance', async ({ page, openDevice, site }) => {
  await page.goto(`${site.url}guess/practice`);
  const link = await page.getByRole('link', { name: 'Link to this puzzle' }).getAttribute('href');
  await enter(page, '1*1*1');
  await page.locator('.site-menu summary').click();
  await page.getByLabel('Theme').selectOption('dark');
  await page.goto(`${site.url}stats`);

  const other = await openDevice();
  await other.goto(`${site.url}guess/practice`);
  await expect(button(other, 'Hint')).toBeVisible();
  await other.goto(`${site.url}stats`);
  await importFile(other, await exportFile(page));
  await expect(other.getByRole('status')).toHaveText('Imported 1 new record.');
  await expect(other.locator('html')).toHaveAttribute('data-theme', 'dark');
  await other.goto(`${site.url}guess/practice`);
  await expect(other.getByRole('link', { name: 'Link to this puzzle' })).toHaveAttribute('href', link as string);
  await expect(other.getByRole('list', { name: 'Guesses' })).toContainText('(1 × 1) × 1');
});

test('a new home-screen app offers to bring a history, and protects its first win', async ({ page, site }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'standalone', { value: true });
    Object.assign(navigator.storage, { persist: async () => document.body.toggleAttribute('data-persisted', true) });
  });
  await page.goto(site.url);
  await expect(page.getByRole('link', { name: 'bring your history over' })).toBeVisible();
  await page.goto(`${site.url}guess`);
  await enter(page, '2+5*3');
  await expect(page.locator('body')).toHaveAttribute('data-persisted');
  await page.goto(site.url);
  await expect(page.getByText('1-day streak')).toBeVisible();
  await expect(page.getByText('Played in your browser before?')).toBeHidden();
});

test('hints that the first release stored in words are counted, from the database and the journal', async ({
  page,
  site,
}) => {
  await expectStreak(page, site, 0);
  const puzzle = `${TODAY}/blanks/standard`;
  const [stored, waiting] = ['One missing solution looks like this: 5 × □ + □ = 47', 'Try 8.'].map((text, line) => {
    return { kind: 'hint', solution: '5,8,7', line, text, id: `${line}`, puzzle, revision: 1, at: line };
  });
  await inStore(page, 'history', { [puzzle]: [stored] });
  await page.goto(`${site.url}blanks/standard`);
  await expect(button(page, 'Next hint')).toBeVisible();

  await page.evaluate((entry) => localStorage.setItem('reckon:/:journal:1', entry), JSON.stringify(waiting));
  await page.reload();
  await enter(page, '587', '675', '592');
  await expect(page.getByText('3 of 3 found · 2 hints')).toBeVisible();
});
