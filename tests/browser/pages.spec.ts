import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { EASY, STANDARD, TODAY, YESTERDAY } from '../support/archive.ts';
import { NOW, startSite, type TestSite } from '../support/site.ts';

const NAME = 'Sums & <b>More</b>';
const MASTER = { game: 'blanks', equation: '_*_=4', choices: '1/2, sqrt(2), sqrt(8), 8' };
const IMPOSSIBLE = { ...EASY, level: 'impossible' };
const PAGES = [
  'how-to-play',
  'tips',
  'glossary',
  'method',
  'calendar',
  `daily/${YESTERDAY}`,
  `daily/${TODAY}`,
  `step-check?puzzle=${YESTERDAY}/blanks/master&attempt=sqrt(2),8`,
  'walkthroughs',
  'updates',
  'corrections',
  'nowhere',
];

let site: TestSite;

test.beforeAll(async () => {
  site = await startSite({
    now: `${YESTERDAY}T12:00:00Z`,
    puzzles: [EASY, IMPOSSIBLE, STANDARD, MASTER],
    env: { RECKON_SITE_NAME: NAME, RECKON_CONTACT: 'editor@example.org' },
  });
  await site.fetch('api/today.json');
  await site.setClock(NOW);
  await site.fetch('api/today.json');
  site.revise(`${TODAY}/guess/standard`, { game: 'guess', answer: '(2+5)*3' }, 'A <i>better</i> answer ]]>');
});
test.afterAll(() => site.stop());
test.use({ viewport: { width: 320, height: 568 }, serviceWorkers: 'block' });

async function expectAccessible(page) {
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).analyze();
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    expect(found, colorScheme).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
}

for (const path of PAGES) {
  test(`/${path} fits a small phone, obeys the security policy and passes axe in both themes`, async ({ page }) => {
    const complaints = [];
    page.on('console', (message) => /Content Security Policy/.test(message.text()) && complaints.push(message.text()));
    await page.goto(site.url + path);
    await page.locator('main details').evaluateAll((all) => {
      for (const details of all) details.open = true;
    });
    await expectAccessible(page);
    expect(complaints).toEqual([]);
  });
}

test('so do a report’s receipt and the open menu, in high contrast', async ({ page }) => {
  await page.goto(`${site.url}corrections?puzzle=${TODAY}/guess/standard&attempt=1`);
  await page.getByRole('button', { name: 'Send report' }).click();
  await expect(page.getByRole('status')).toBeVisible();
  await page.getByText('Menu').click();
  await page.getByLabel('High contrast').check();
  await expect(page.locator('html')).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expectAccessible(page);
});

test('a chosen theme is in place on every page before its body is read', async ({ page }) => {
  await page.goto(`${site.url}glossary`);
  await page.getByText('Menu').click();
  await page.getByLabel('Theme').selectOption('dark');
  await page.keyboard.press('Escape');
  await expect(page.getByLabel('Theme')).toBeHidden();

  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.body) window.firstTheme ??= document.documentElement.dataset.theme ?? 'none';
    }).observe(document, { childList: true, subtree: true });
  });
  for (const path of ['', 'calendar', 'nowhere']) {
    await page.goto(site.url + path);
    expect(await page.evaluate(() => window.firstTheme)).toBe('dark');
    await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(22, 23, 24)');
    expect((await page.getByRole('banner').boundingBox()).height).toBe(44);
  }
});

test('a page that is only read loads none of the app', async ({ page }) => {
  await page.goto(`${site.url}glossary`);
  const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(urls.flatMap((url) => /(\w+)-[\w-]{8}\.js$/.exec(url)?.[1] ?? []).sort()).toEqual(['pages', 'site']);
});

test('radicals are drawn, from the site’s own font', async ({ page }) => {
  await page.goto(`${site.url}how-to-play`);
  await expect.poll(() => page.evaluate(() => [...document.fonts].map(({ status }) => status))).toEqual(['loaded']);
  const root = page.locator('msqrt').first();
  const [whole, radicand] = [await root.boundingBox(), await root.locator('mn').boundingBox()];
  expect(radicand.x - whole.x).toBeGreaterThan(5);
});

test('the feed and the sitemap are well-formed', async ({ page }) => {
  const textsOf = async (path, selector) =>
    page.evaluate(
      ([xml, selector]) => {
        const parsed = new DOMParser().parseFromString(xml, 'application/xml');
        return [...parsed.querySelectorAll(`parsererror, ${selector}`)].map((node) => node.textContent);
      },
      [await (await site.fetch(path)).text(), selector],
    );
  expect(await textsOf('feed.xml', 'title')).toEqual([
    NAME,
    'Puzzles for Monday, March 10, 2031',
    'Revised: Guess of March 10, 2031',
    'Puzzles for Sunday, March 9, 2031',
  ]);
  expect(await textsOf('sitemap.xml', 'url:last-child')).toEqual([`${site.url}ar/daily/${TODAY}`]);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a reader finds a past day, checks a filling and disputes it', async ({ page }) => {
    await page.goto(site.url);
    await expect(page.getByRole('banner')).toContainText(NAME);
    await page.getByText('Menu').click();
    await page.getByRole('banner').getByRole('link', { name: 'Calendar' }).click();
    await page.getByRole('link', { name: 'March 9, 2031' }).click();

    const card = page.getByRole('article').filter({ hasText: 'Blanks Standard' });
    await expect(card.getByRole('list', { name: 'Solutions' })).toBeHidden();
    await card.locator('summary', { hasText: /^Solutions/ }).click();
    await expect(card.getByRole('list', { name: 'Solutions' }).getByRole('listitem')).toHaveCount(3);

    await card.getByText('Check a filling').click();
    await card.getByRole('textbox').fill('6, 7, 4');
    await card.getByRole('button', { name: 'Check' }).click();
    await expect(page.getByRole('status')).toContainText('46, not 47');

    await page.getByRole('link', { name: 'Dispute a step' }).click();
    await expect(page.getByLabel('Date')).toHaveValue(YESTERDAY);
    await expect(page.getByLabel('What you entered')).toHaveValue('6, 7, 4');
    await page.getByLabel('Which step').fill('Surely <b>6 × 7</b> is 43');
    await page.getByRole('button', { name: 'Send report' }).click();
    await expect(page.getByRole('status')).toContainText('This is not a true equation.');
    await expect(page.getByRole('main')).toContainText('Surely <b>6 × 7</b> is 43');
  });
});
