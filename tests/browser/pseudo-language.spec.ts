import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, type Page, test } from '@playwright/test';
import { orThrow } from '../../src/core/refusal.ts';
import { makeFragment } from '../../src/formats/link.ts';
import { GAMES, gameOf } from '../../src/games/registry.ts';
import { SLOTS, slotId, slotPath } from '../../src/games/slots.ts';
import { LANGUAGES } from '../../src/language/languages.ts';
import { TODAY, YESTERDAY } from '../support/archive.ts';
import { submit } from '../support/games.ts';
import { buildInPseudoLanguage, textsOf } from '../support/pseudo-language.ts';
import { NOW, startSite, type TestSite } from '../support/site.ts';

const SITE_NAME = 'Numbers';
/** Whatever an editor or a player types in these tests. */
const TYPED = 'typed';

const namesOf = (part: object, dates: Date[]) => dates.map((date) => date.toLocaleDateString('en-US', part));
const MONTHS = namesOf(
  { month: 'long' },
  Array.from({ length: 12 }, (_, month) => new Date(2031, month)),
);
const WEEKDAYS = namesOf(
  { weekday: 'long' },
  Array.from({ length: 7 }, (_, day) => new Date(2031, 0, day)),
);

/** Words that are rightly not messages. */
const ALLOWED = new Set([
  SITE_NAME,
  TYPED,
  ...[...MONTHS, ...WEEKDAYS].flatMap((name) => [name, name.slice(0, 3), name.slice(0, 2)]),
  'UTC',
  ...LANGUAGES.flatMap(({ name }) => name.match(/[a-z]+/gi) ?? []),
  // What is typed for an operator.
  ...['sqrt', 'mod'],
]);
const ADDRESS_OR_SYNC_CODE = /https?:\S+|(\w{4}-){6}\w{4}/g;

let folder: string;
let site: TestSite;

test.use({ serviceWorkers: 'block' });

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'reckon-pseudo-'));
  const program = await buildInPseudoLanguage(folder);
  site = await startSite({ program, now: `${YESTERDAY}T12:00:00Z`, env: { RECKON_SITE_NAME: SITE_NAME } });
  await site.fetch('api/today.json');
  expect(site.reckon(['lineup', ...SLOTS.map(slotId)]).status).toBe(0);
  await site.setClock(NOW);
  await site.fetch('api/today.json');
});

test.afterAll(async () => {
  await site?.stop();
  rmSync(folder, { recursive: true });
});

// Without a clipboard, a text to share is shown on the page.
test.beforeEach(({ page }) => page.addInitScript(() => delete Navigator.prototype.clipboard));

/** Waits for something to show, and then finds no English anywhere on the page. */
async function check(page: Page, awaited = 'main h1') {
  await expect(page.locator(awaited).first()).toBeVisible();
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  const texts = await textsOf(page);
  const isEnglish = (text: string) =>
    text
      .replace(ADDRESS_OR_SYNC_CODE, '')
      .match(/[a-z]{2,}/gi)
      ?.some((word) => !ALLOWED.has(word));
  expect(texts.join(), 'the pseudo-language').toMatch(/[áéíó]/);
  expect.soft([...new Set(texts.filter(isEnglish))], `English in ${page.url()} at ${awaited}`).toEqual([]);
}

async function visit(page: Page, path: string, awaited?: string) {
  // Otherwise only the fragment might change.
  await page.goto('about:blank');
  await page.goto(site.url + path);
  await check(page, awaited);
}

async function press(page: Page, selector: string, awaited: string) {
  await page.locator(selector).first().click();
  await check(page, awaited);
}

/** A puzzle of the slot, with its link and the moves that finish it. */
async function exampleOf(slot) {
  const [rules, workshop] = await Promise.all([gameOf(slot.game).rules(), gameOf(slot.game).workshop()]);
  const { puzzles } = await site.json(`api/days/${TODAY}.json`);
  const puzzle = puzzles.find((published) => slotId(published) === slotId(slot));
  const draft = rules.draftOf(puzzle);
  return { draft, fragment: makeFragment(draft), moves: orThrow(workshop.solve(puzzle)) };
}

const HINT = '.host-tools button[aria-busy]';

for (const { id: game, levels } of GAMES) {
  // The easiest and the hardest.
  const slots = [...new Set([levels[0], levels.at(-1)])].map(({ id: level }) => ({ game, level }));

  for (const slot of slots) {
    test(`${slotId(slot)}: a refusal, hints, giving up and the solutions`, async ({ page }) => {
      await visit(page, slotPath(slot), HINT);
      await submit(page, '1');
      await check(page, '.play-status span');
      await press(page, HINT, '.host-hints p');
      for (let more = 0; more < 3; more++) await press(page, HINT, '.host-hints p');
      await press(page, '.host-tools button[aria-expanded]', '.host-note');
      await press(page, '.host-note button', '.solutions li');
      await press(page, '.result button', '.result textarea');
      await page.waitForLoadState('networkidle');
      await check(page);
    });

    test(`${slotId(slot)}: a shared link, and the teacher's pages`, async ({ page }) => {
      const { fragment, moves } = await exampleOf(slot);
      await visit(page, `play#${fragment}`, HINT);
      await submit(page, moves[0]);
      await check(page, '.play-status span');
      await visit(page, `create#${fragment}`, '.create-result .qr-code');
      await page.locator('.create-fields input').first().fill('(');
      await check(page, '.notice.bad');
      await visit(page, `worksheets#${fragment}`, '.sheet-key');
      await visit(page, `classroom#${fragment}`, '.slide');
      for (const reveal of await page.locator('.slide-controls .primary').all()) {
        while (await reveal.isEnabled()) await reveal.click();
      }
      await check(page, '.slide-solutions .slide-lines');
    });
  }

  test(`${game}: finds and the result, then the home page, the statistics and a report`, async ({ page }) => {
    const { moves } = await exampleOf(slots[0]);
    await visit(page, slotPath(slots[0]), HINT);
    await submit(page, moves[0]);
    await check(page, '.play-status span');
    for (const move of moves.slice(1)) await submit(page, move);
    await press(page, '.result button', '.result textarea');
    await press(page, 'a[href*="corrections?"]', 'main form');
    await page.locator('main textarea').last().fill(TYPED);
    await page.locator('main [type=submit]').click();
    await page.waitForURL('**/corrections');
    await expect(page.locator('main form')).toHaveCount(0);
    await check(page);
    await visit(page, '', '.home-ring.completed');
    await visit(page, 'stats', '.stats-bars');
    await visit(page, `${slotPath(slots[0])}/practice`, HINT);
  });
}

test('sync, and a history file', async ({ page }) => {
  await visit(page, 'stats', '.stats-join');
  for (const code of [TYPED, 'AAAA'.repeat(7)]) {
    await page.locator('.stats-join input').fill(code);
    await press(page, '.stats-join button', '.notice.warn');
  }
  await press(page, '[aria-labelledby=sync-title] .primary', '.stats-code');
  await page.locator('[type=file]').setInputFiles({ name: TYPED, mimeType: 'text/plain', buffer: Buffer.from(TYPED) });
  await check(page, '.notice.bad');
  await visit(page, `stats#sync=${'BBBB'.repeat(7)}`, '[aria-labelledby=sync-title] .primary');
});

test('the pages that the server draws', async ({ page }) => {
  const [slug] = site.reckon(['walkthroughs', 'approve', '--json']).json().approved;
  const guides = ['how-to-play', 'tips', 'glossary', 'method'];
  const days = ['calendar', `daily/${YESTERDAY}`, `daily/${TODAY}`, 'updates'];
  for (const path of [...guides, ...days, 'walkthroughs', `walkthroughs/${slug}`, 'corrections'])
    await visit(page, path);
});

test('the solver', async ({ page }) => {
  await visit(page, 'solver', '.solver-square');
  await press(page, '.solver-targets summary', '.solver-targets details p');
  for (const tab of await page.locator('.solver .tabs button').all()) {
    await tab.click();
    await check(page, '.solver-ideas');
  }
  await visit(page, 'solver#numbers=2+3&target=99', '.notice.warn');
  await visit(page, 'solver#numbers=1+2+3+4+5+6+7+8+9', '.notice.bad');
});

test('empty pages and errors', async ({ page }) => {
  // First, while this device has no copy of the day.
  await page.route('**/api/**', (route) => route.abort());
  await visit(page, '', '[role=alert]');
  await page.unrouteAll();
  for (const path of ['create', 'worksheets', 'classroom', 'nowhere', 'daily/2040-01-01']) await visit(page, path);
  for (const path of ['play', 'create', 'classroom']) await visit(page, `${path}#1`, '[role=alert]');
  await visit(page, 'worksheets#1', '.notice.bad');
  await visit(page, `${slotPath(SLOTS[0])}/2020-01-01`);
});
