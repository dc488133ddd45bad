import { expect, type Page, test } from '@playwright/test';
import { orThrow } from '../../src/core/refusal.ts';
import { addDays } from '../../src/formats/dates.ts';
import { makeFragment } from '../../src/formats/link.ts';
import { GAMES, gameOf } from '../../src/games/registry.ts';
import { SLOTS, slotId, slotPath } from '../../src/games/slots.ts';
import { submit } from './games.ts';
import { BLANKS, FILLINGS, groupsAt } from './groups.ts';
import { NOW, type SiteOptions, startSite, type TestSite } from './site.ts';

/** Whatever an editor or a player types on the walk. */
export const TYPED = 'typed';
const TODAY = NOW.slice(0, 10);
const YESTERDAY = addDays(TODAY, -1);
const HINT = '.host-tools button[aria-busy]';

/** A site with a day that is over, every level today, and its walkthroughs approved. */
export async function startWalkedSite(options: SiteOptions = {}) {
  const site = await startSite({ now: `${YESTERDAY}T12:00:00Z`, ...options });
  await site.fetch('api/today.json');
  expect(site.reckon(['lineup', ...SLOTS.map(slotId)]).status).toBe(0);
  const generate = ({ game, level }) =>
    site.reckon(['generate', game, '--level', level, '--seed', 'walk', '--json']).json();
  site.queue(SLOTS.flatMap(generate).map((puzzle) => ({ ...puzzle, date: TODAY })));
  await site.setClock(NOW);
  await site.fetch('api/today.json');
  expect(site.reckon(['walkthroughs', 'approve']).status).toBe(0);
  return site;
}

interface Walk {
  site(): TestSite;
  /** Such as `de/`. */
  prefix?: string;
  /** Plays only each game's hardest level, which has the most to say. */
  isBrief?: boolean;
  inspect(page: Page, stop: string): Promise<void>;
}

/** Declares tests that go through all that players and teachers see. They find their way without reading a word. */
export function walk({ site, prefix = '', isBrief, inspect }: Walk) {
  // Without a clipboard, a text to share is shown on the page.
  test.beforeEach(({ page }) => page.addInitScript(() => delete Navigator.prototype.clipboard));

  async function check(page: Page, awaited = 'main h1') {
    await expect(page.locator(awaited).first()).toBeVisible();
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    await inspect(page, `${new URL(page.url()).pathname} at ${awaited}`);
  }

  async function visit(page: Page, path: string, awaited?: string) {
    // Otherwise only the fragment might change.
    await page.goto('about:blank');
    await page.goto(site().url + prefix + path);
    await check(page, awaited);
  }

  async function press(page: Page, selector: string, awaited: string) {
    await page.locator(selector).first().click();
    await check(page, awaited);
  }

  /** A puzzle of the slot, with its link and the moves that finish it. */
  async function exampleOf(slot) {
    const [rules, workshop] = await Promise.all([gameOf(slot.game).rules(), gameOf(slot.game).workshop()]);
    const { puzzles } = await site().json(`api/days/${TODAY}.json`);
    const puzzle = puzzles.find((published) => slotId(published) === slotId(slot));
    const draft = rules.draftOf(puzzle);
    return { draft, fragment: makeFragment(draft), moves: orThrow(workshop.solve(puzzle)) };
  }

  for (const { id: game, levels } of GAMES) {
    // The easiest and the hardest.
    const slots = [...new Set([levels[0], levels.at(-1)])].map(({ id: level }) => ({ game, level }));

    for (const slot of isBrief ? slots.slice(-1) : slots) {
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
    await page
      .locator('[type=file]')
      .setInputFiles({ name: TYPED, mimeType: 'text/plain', buffer: Buffer.from(TYPED) });
    await check(page, '.notice.bad');
    await visit(page, `stats#sync=${'BBBB'.repeat(7)}`, '[aria-labelledby=sync-title] .primary');
  });

  test('the pages that the server draws', async ({ page }) => {
    const slug = /walkthroughs\/([\w-]+)/.exec(await (await site().fetch('walkthroughs')).text())?.[1];
    const guides = ['how-to-play', 'tips', 'glossary', 'method'];
    const days = ['calendar', `daily/${YESTERDAY}`, `daily/${TODAY}`, 'updates'];
    for (const path of [...guides, ...days, 'walkthroughs', `walkthroughs/${slug}`, 'corrections'])
      await visit(page, path);
    await visit(page, `embed/${slotPath(SLOTS[0])}`, HINT);
    await visit(page, 'notation');
    await press(page, '.site-menu summary', '#languages');
  });

  test('groups: for their owner, and for a pupil', async ({ page }) => {
    const { newClass, send } = groupsAt(site().fetch);
    const group = await newClass([TYPED], { name: TYPED, hasLeague: true });
    const task = await group.set([BLANKS], { title: TYPED, due: `${TODAY}T20:00:00Z` });
    await send(group.pupils[0], task, ['1,1,1', FILLINGS[0]]);
    await visit(page, 'groups', 'main form');
    await visit(page, `groups#${group.key}`, 'main .qr-code');
    await visit(page, `groups?group=${group.id}&task=${task}`, 'main table');
    await visit(page, `join#${group.code}`, 'main form');
    await page.locator('main form input').last().fill(`${TYPED} 2`);
    await press(page, 'main form [type=submit]', 'main a[href*="task#"]');
    await press(page, 'main a[href*="task#"]', HINT);
    await visit(page, '', 'main a[href*="task#"]');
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
}
