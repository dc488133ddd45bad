import { expect, type Page, test } from '@playwright/test';
import { orThrow } from '../../src/core/refusal.ts';
import { gameOf } from '../../src/games/registry.ts';
import { SLOTS, type Slot, slotId, slotPath } from '../../src/games/slots.ts';
import { button, submit } from '../support/games.ts';
import { completed, TODAY, TOMORROW } from '../support/player.ts';
import { startSite, type TestSite } from '../support/site.ts';

const SIZES = [
  { width: 320, height: 568 },
  { width: 390, height: 720 },
  { width: 780, height: 340 },
  { width: 1024, height: 768 },
];
/** A wide one and a narrow one. */
const FONTS = ['DejaVu Sans', 'Liberation Sans'];

let site: TestSite;
test.use({ serviceWorkers: 'block', reducedMotion: 'reduce' });
test.beforeAll(async () => {
  site = await startSite();
  expect(site.reckon(['lineup', ...SLOTS.map(slotId)]).status).toBe(0);
  const generate = ({ game, level }: Slot) =>
    site.reckon(['generate', game, '--level', level, '--seed', process.env.TEST_SEED ?? 'layout', '--json']).json();
  site.queue(SLOTS.flatMap(generate).map((puzzle) => ({ ...puzzle, date: TOMORROW })));
  await site.setClock(`${TOMORROW}T12:00:00Z`);
  await site.fetch('api/today.json');
});
test.afterAll(() => site.stop());

/** Runs in the page: the elements that stick out at its side, if it scrolls that way. */
function tooWide(): string[] {
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth <= clientWidth) return [];
  const sticksOut = (element: Element) => element.getBoundingClientRect().right > clientWidth + 0.5;
  const culprits = [...document.querySelectorAll('body *')].filter(
    (element) => element.checkVisibility() && sticksOut(element) && !sticksOut(element.parentElement as Element),
  );
  return [`${scrollWidth} px wide`, ...culprits.slice(0, 4).map(({ outerHTML }) => outerHTML.slice(0, 80))];
}

/** Runs in the page: whatever of the board is off the first screen, covered, cut short or broken in mid-word. */
function outOfReach(): string[] {
  const board = document.querySelector('.play-board') as Element;
  const faults = board.getBoundingClientRect().bottom + scrollY > innerHeight + 1 ? ['the board is too tall'] : [];
  for (const control of board.querySelectorAll('button, a.button')) {
    const { x, y, width, height } = control.getBoundingClientRect();
    if (width === 0) continue;
    const isOnTop = control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    if (!isOnTop || Math.min(width, height) < 24) faults.push(`cannot be pressed: ${control.textContent}`);
  }
  const [hints, newest] = ['.host-hints', '.host-hints p:last-child'].map((part) =>
    board.querySelector(part)?.getBoundingClientRect(),
  );
  // Of a hint that is longer than four lines, the rest may be scrolled to.
  const shownTo = newest && Math.min(newest.bottom, newest.top + 64);
  if (hints && shownTo && (newest.top < hints.top - 1 || shownTo > hints.bottom + 1)) faults.push('a hint is cut');
  const texts = document.createTreeWalker(board, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    for (const { 0: word, index } of (text.textContent as string).matchAll(/\p{L}{2,}/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) faults.push(`broken: ${word}`);
    }
  }
  return faults;
}

async function setText(page: Page, font: string, percent: number) {
  const browser = await page.context().newCDPSession(page);
  // The browser's own setting, which media queries follow too.
  await browser.send('Page.setFontSizes', { fontSizes: { standard: (16 * percent) / 100 } });
  await page.evaluate((font) => {
    for (const name of ['--font', '--font-display']) document.documentElement.style.setProperty(name, `"${font}"`);
  }, font);
  await expect(page.locator('html')).toHaveCSS('font-size', `${(16 * percent) / 100}px`);
}

async function atEverySize(page: Page, what: string, ...checks: (() => string[])[]) {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await page.evaluate(async () => {
      // Observers of size have run by the second frame.
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      scrollTo(0, 0);
    });
    for (const check of checks) expect.soft(await page.evaluate(check), `${what} at ${size.width}`).toEqual([]);
  }
}

async function expectToFit(page: Page, moment: string) {
  await setText(page, FONTS[0], 200);
  await atEverySize(page, `${moment}, 200%`, tooWide);
  for (const font of FONTS) {
    await setText(page, font, 100);
    await atEverySize(page, `${moment}, ${font}`, tooWide, outOfReach);
  }
}

for (const slot of SLOTS) {
  test(`${slotId(slot)} is played from start to result without scrolling`, async ({ page }) => {
    const { puzzles } = await site.json('api/today.json');
    const puzzle = puzzles.find((published) => slotId(published) === slotId(slot));
    const moves = orThrow((await gameOf(slot.game).workshop()).solve(puzzle));
    await page.goto(site.url + slotPath(slot));
    await expect(button(page, 'Hint')).toBeVisible();
    await expectToFit(page, 'new');

    for (const name of ['Hint', 'Next hint']) {
      await button(page, name).click();
      await expect(page.locator('.host-hints p')).toHaveCount(name === 'Hint' ? 1 : 2);
    }
    await expectToFit(page, 'with hints');

    for (const move of moves) await submit(page, move);
    await expect(completed(page)).toBeVisible();
    await expect(button(page, 'Share')).toBeVisible();
    await expect(page.getByRole('link', { name: /^Next: / })).toBeVisible();
    await expect(page.getByText('streak: 1 day')).toBeVisible();
    await expectToFit(page, 'completed');
  });
}

test('at 200% text no player’s page scrolls sideways', async ({ page }) => {
  await page.goto(`${site.url}tiles/easy`);
  await button(page, 'Hint').click();
  await button(page, 'Next hint').waitFor();
  await button(page, 'Give up').click();
  await button(page, 'Yes, show them').click();
  await expect(page.getByRole('list', { name: 'Solutions' })).toBeVisible();

  const guides = ['how-to-play', 'tips', 'glossary', 'method', 'walkthroughs', 'updates', 'corrections'];
  for (const path of [
    'tiles/easy',
    'tiles/easy/practice',
    '',
    'stats',
    'solver',
    'calendar',
    `daily/${TODAY}`,
    ...guides,
  ]) {
    await page.goto(site.url + path, { waitUntil: 'networkidle' });
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await setText(page, FONTS[0], 200);
    await atEverySize(page, `/${path}`, tooWide);
  }
  await page.getByText('Menu', { exact: true }).click();
  await atEverySize(page, 'the menu', tooWide);
});
