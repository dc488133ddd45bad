import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { extractText } from 'unpdf';
import { makeFragment } from '../../src/formats/link.ts';
import { expectAccessible } from '../support/games.ts';
import { reckon } from '../support/reckon.ts';
import { startSite, type TestSite } from '../support/site.ts';

const squeezed = (text: string) => text.normalize('NFKC').replace(/\s/g, '');
const occurrences = (text: string, part: string) => text.split(part).length - 1;

/** The text of each printed page, without its spaces. */
async function printed(page, format = 'A4'): Promise<string[]> {
  const { text } = await extractText(new Uint8Array(await page.pdf({ format })));
  return text.map(squeezed);
}

/** Checks the pages as printed against the puzzles and answers on screen. */
async function expectFitToHandOut(page, format: string) {
  const tasks = (await page.locator('.sheet-task').allTextContents()).map(squeezed);
  const answers = (await page.locator('.sheet-key .solution-list li').allTextContents()).map(squeezed);
  const pages = await printed(page, format);
  const keyStart = pages.findIndex((text) => text.includes('Answerkey'));
  const [pupilPages, keyPages] = [pages.slice(0, keyStart), pages.slice(keyStart)];

  expect(keyPages[0]).toMatch(/^Answerkey/);
  expect(keyPages.join('')).not.toContain('Working');
  expect(occurrences(keyPages.join(''), 'Answerstopuzzle')).toBe(tasks.length);
  expect(answers.length).toBeGreaterThanOrEqual(tasks.length);
  for (const answer of answers) expect(pupilPages.join('')).not.toContain(answer);

  // A page holds whole puzzles exactly when, after the heading, it has just the characters of those that start on it.
  // Radicals and brackets are left out: stretched ones read back from a PDF as control characters.
  const sorted = (text: string) => [...text.replace(/[√()\p{Cc}]/gu, '')].sort().join('');
  let done = 0;
  for (const text of pupilPages) {
    const here = tasks.slice(done, done + occurrences(text, 'Puzzle'));
    expect(here.length).toBeGreaterThan(0);
    expect(sorted(text.slice(text.indexOf('Puzzle')))).toBe(sorted(here.join('')));
    done += here.length;
  }
  expect(done).toBe(tasks.length);
  return { keyPages, answers };
}

test.describe('reckon print', () => {
  let folder: string;
  test.beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'reckon-print-'));
  });
  test.afterAll(() => rmSync(folder, { recursive: true }));

  for (const [game, level, count] of [
    ['tiles', 'easy', '5'],
    ['tiles', 'impossible', '2'],
    ['guess', 'standard', '8'],
    ['blanks', 'standard', '8'],
    ['blanks', 'master', '8'],
  ]) {
    test(`${game} ${level} splits no puzzle and keeps the answers apart, on A4 and Letter`, async ({ page }) => {
      const file = join(folder, `${game}-${level}.html`);
      expect(reckon(['print', game, '--level', level, '--count', count, '--seed', 'paper', '--out', file]).status).toBe(
        0,
      );
      const fetched: string[] = [];
      page.on('request', (request) => fetched.push(request.url()));
      await page.goto(pathToFileURL(file).href);
      await expect(page.locator('.sheet-task')).toHaveCount(Number(count));

      await expectFitToHandOut(page, 'Letter');
      const { keyPages, answers } = await expectFitToHandOut(page, 'A4');
      // The text of a fraction, root or power comes out of a PDF in another order.
      if (level === 'easy' || game === 'guess')
        for (const answer of answers) expect(keyPages.join('')).toContain(answer);
      if (game === 'blanks') await expect(page.locator('.sheet-key .argument')).toHaveCount(Number(count));

      expect(fetched.filter((url) => !url.startsWith('data:'))).toEqual([pathToFileURL(file).href]);
      expect(await page.evaluate(() => [...document.fonts].map(({ status }) => status))).toEqual(['loaded']);
      if (level === 'master') await expectAccessible(page);
    });
  }
});

test.describe('/worksheets', () => {
  let site: TestSite;
  test.beforeAll(async () => {
    site = await startSite({ base: '/school/' });
  });
  test.afterAll(() => site.stop());

  test('makes a sheet on a topic, prints either part alone, and brings it back from its address', async ({ page }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.goto(`${site.url}worksheets`);
    await page.getByLabel('Game').selectOption('Blanks Standard');
    await page.getByLabel('How many puzzles').fill('4');
    for (const operator of ['subtract', 'divide', 'power', 'root'])
      await page.getByRole('checkbox', { name: operator, exact: true }).uncheck();
    await page.getByLabel('Targets from').fill('20');
    await page.getByLabel('Targets to').fill('60');
    await page.getByLabel('Title').fill('<b>Times</b> tables');
    await page.getByRole('button', { name: 'Make puzzles' }).click();
    await expect(page.getByRole('status')).toContainText('Ready: 4 puzzles');

    await expect(page.getByRole('heading', { name: '<b>Times</b> tables', exact: true })).toBeVisible();
    const answers = page.getByRole('list', { name: 'Solutions' }).getByRole('listitem');
    const solutions = await answers.allTextContents();
    for (const solution of solutions) expect(solution).toMatch(/^[\d+×()]+=([2-5]\d|60)$/);
    await expectAccessible(page);
    await expectFitToHandOut(page, 'Letter');

    await page.getByRole('radio', { name: 'Pupils’ pages' }).check();
    const forPupils = (await printed(page)).join('');
    expect(forPupils).toMatch(/^Playtheseonline<b>Times/);
    expect(forPupils).not.toContain('Answer');
    await page.getByRole('radio', { name: 'Answer key' }).check();
    expect((await printed(page))[0]).toMatch(/^Answerkey/);

    await page.reload();
    await expect(answers).toHaveText(solutions);
    await expect(page.getByLabel('divide')).not.toBeChecked();
    await page.getByRole('link', { name: 'Show in class' }).click();
    await expect(page.getByRole('heading', { name: 'Puzzle 1 of 4' })).toBeVisible();
  });

  test('a named topic gives a sheet, and a link at which pupils play it in turn with no key', async ({ page }) => {
    await page.goto(`${site.url}worksheets`);
    await page.getByRole('radio', { name: 'Number bonds to 10' }).check();
    await page.getByLabel('How many puzzles').fill('30');
    await page.getByRole('button', { name: 'Make puzzles' }).click();
    await expect(page.getByRole('status')).toContainText('Ready: 30 puzzles', { timeout: 30_000 });
    await expect(page).toHaveTitle(/^Number bonds to 10/);
    await expect(page.getByRole('img', { name: 'QR code of the link for pupils' })).toBeVisible();
    await expectFitToHandOut(page, 'Letter');
    const equation = await page.locator('.sheet-answers small').first().textContent();
    const solutions = await page.locator('.sheet-answers').first().locator('.solution-list li').allTextContents();
    const link = await page.getByRole('textbox', { name: 'Link for pupils' }).inputValue();

    await page.goto(link);
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Puzzle 1 of 30');
    await expect(page.getByRole('button', { name: 'Hint' })).toBeVisible();
    await expect(page.getByRole('button', { name: /Give up|Share/ })).toHaveCount(0);
    await expect(page.locator('main a[href*="#"]')).toHaveCount(0);
    // The equation's own numbers stand before or after its blanks.
    const inBlank = equation
      .split('=')[0]
      .match(/□|\d+/g)
      .map((part) => part === '□');
    for (const solution of solutions) {
      await page.keyboard.type(
        solution
          .match(/\d+/g)
          .filter((_, place) => inBlank[place])
          .join(','),
      );
      await page.keyboard.press('Enter');
    }
    await expect(page.getByRole('button', { name: 'Next puzzle' })).toBeVisible();
    await expect(page.getByRole('button', { name: /Give up|Share/ })).toHaveCount(0);
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Next puzzle' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Puzzle 2 of 30');

    await page.reload();
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Puzzle 2 of 30');
    await expect(page.getByRole('button', { name: 'Puzzle 1, completed' })).toBeVisible();
    await expect(page.getByText('1 of 30 completed')).toBeVisible();
  });

  test('a shared puzzle says how to edit it', async ({ page }) => {
    await page.goto(`${site.url}play#${makeFragment({ game: 'blanks', equation: '_*_+_=58' })}`);
    await page.getByRole('link', { name: 'Edit this puzzle' }).click();
    await expect(page.getByLabel('Equation')).toHaveValue(/58$/);
  });

  test('prints a homemade puzzle however wide, and refuses a link with too much to draw', async ({ page }) => {
    await page.goto(
      `${site.url}worksheets#${makeFragment({ game: 'blanks', equation: '_+_+_+_+_+_+_+_+_+_+_+_=21', choices: '1, 2, 3' })}`,
    );
    await expect(page.getByRole('status')).toContainText('Ready: 1 puzzle.');
    await expectFitToHandOut(page, 'A4');

    const heavy = makeFragment({ game: 'blanks', equation: `0*(_-_${'+1000000000'.repeat(20)})=0` });
    await page.goto(`${site.url}worksheets#${Array(20).fill(heavy).join('~')}`);
    await expect(page.getByRole('status')).toContainText('too many solutions for one worksheet');
  });

  test('says why a topic cannot be had', async ({ page }) => {
    await page.goto(`${site.url}worksheets`);
    await page.getByLabel('Game').selectOption('Guess');
    const make = page.getByRole('button', { name: 'Make puzzles' });
    await page.getByLabel('Targets from').fill('900');
    await make.click();
    await expect(page.getByRole('status')).toHaveText('Targets: fill in both ends of the range, or neither.');
    await page.getByLabel('Targets to').fill('999');
    await make.click();
    await expect(page.getByRole('status')).toContainText('No Guess puzzle fits');
    await expect(page.getByRole('button', { name: 'Print' })).toHaveCount(0);
  });
});
