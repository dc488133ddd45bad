import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Browser, chromium, type Page } from '@playwright/test';
import { findProgram } from '../scripts/programs.js';
import { addDays } from '../src/formats/dates.ts';
import { makeSave } from '../src/formats/save.ts';
import { solveTiles } from '../src/index.ts';
import { datesFrom, devotedHistory } from '../tests/support/history.ts';
import { startSite, type TestSite } from '../tests/support/site.ts';
import { openDevice, rowOfPresses, timeEveryGame, timeKeys, untilCompleted } from './keys.ts';
import { duration, median, type Row, timeOnce } from './measure.ts';

const BOARD = { tiles: [2, 3, 5, 7, 8, 9, 12], center: 9, target: 120 };
const FINDS = 500;
const TIMED_FINDS = 20;

const press = (page: Page, name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click();

/** From the start of a navigation to the frame that shows something. */
async function timeLoad(page: Page, url: string, shown: string): Promise<number> {
  const samples: number[] = [];
  while (samples.length < 5) {
    await page.goto(url, { waitUntil: 'commit' });
    const time = await page.waitForFunction((selector) => document.querySelector(selector) && performance.now(), shown);
    samples.push((await time.jsonValue()) as number);
  }
  return median(samples);
}

async function timeLoads(page: Page, { url }: TestSite): Promise<number[]> {
  return [
    await timeLoad(page, `${url}guess`, '[role=status]'),
    await timeLoad(page, url, '.home-puzzle'),
    await timeLoad(page, `${url}stats`, '.stats-streaks'),
  ];
}

async function timeLongList(page: Page, site: TestSite, moves: readonly string[]): Promise<Row> {
  await page.goto(`${site.url}tiles/easy`);
  await untilCompleted(page);
  const presses = await timeKeys(page, moves);
  const found = await page.getByRole('list', { name: 'Found', exact: true }).locator('li').count();
  if (found !== FINDS + moves.length) throw new Error(`${found} finds are listed`);
  return rowOfPresses(`tiles, with ${FINDS} finds and ten years of history`, presses);
}

/** Imports, exports and syncs a history, and leaves it on the page's device. */
async function timeKeeping(page: Page, site: TestSite, years: number, events: readonly object[]): Promise<Row[]> {
  const file = join(site.folder, 'history.json');
  writeFileSync(file, makeSave({ events: events as never }));
  const other = await openDevice(page.context().browser() as Browser);
  const upToDate = (device: Page): Promise<void> => device.getByText('Up to date.').waitFor();
  await page.goto(`${site.url}stats`);
  const jobs: Record<string, () => Promise<unknown>> = {
    async Import() {
      await page.getByLabel('Import a history file').setInputFiles(file);
      await page.getByText('Imported').waitFor();
    },
    Export: () => Promise.all([page.waitForEvent('download'), press(page, 'Export history')]),
    'First sync, sending': () => press(page, 'Start syncing').then(() => upToDate(page)),
    async 'First sync, receiving'() {
      await other.goto((await page.getByRole('link', { name: 'Sync link' }).getAttribute('href')) as string);
      await press(other, 'Join with this code').then(() => upToDate(other));
    },
  };
  const rows: Row[] = [];
  for (const [job, work] of Object.entries(jobs)) {
    const result = duration(await timeOnce(work));
    rows.push({ job: `${job}: ${years * 365} days of seven puzzles, ${events.length} events`, result });
  }
  await other.close();
  return rows;
}

export async function run(): Promise<Row[]> {
  const site = await startSite({ puzzles: [{ game: 'tiles', level: 'easy', ...BOARD }] });
  const browser = await chromium.launch({ executablePath: findProgram('chromium') });
  try {
    const day = site.today();
    const years = (count: number) => devotedHistory(datesFrom(addDays(day, -365 * count), 365 * count));
    const solutions = [...solveTiles(BOARD).solutions].slice(-FINDS - TIMED_FINDS);
    const [example] = devotedHistory([day]);
    const finds = solutions.slice(TIMED_FINDS).map((move, n) => ({ ...example, id: `${n}`, at: n, move }));

    const newcomer = await openDevice(browser);
    const withNone = await timeLoads(newcomer, site);
    const rows = await timeKeeping(newcomer, site, 1, years(1));
    await newcomer.close();

    const veteran = await openDevice(browser);
    rows.push(...(await timeKeeping(veteran, site, 10, [...years(10), ...finds])));
    const withTenYears = await timeLoads(veteran, site);
    const loads = ['a game', 'the home page', 'the statistics'].map((what, place) => ({
      job: `Opening ${what} with ten years of history`,
      result: duration(withTenYears[place]),
      beside: `with none: ${duration(withNone[place])}`,
    }));
    const longList = await timeLongList(veteran, site, solutions.slice(0, TIMED_FINDS));
    await veteran.close();
    return [...(await timeEveryGame(browser)), longList, ...loads, ...rows];
  } finally {
    await browser.close();
    await site.stop();
  }
}
