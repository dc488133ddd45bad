import type { Browser, Page } from '@playwright/test';
import { RULES } from '../src/games/parts.ts';
import type { Puzzle } from '../src/games/registry.ts';
import { DEFAULT_LINEUP, slotId } from '../src/games/slots.ts';
import { generatePuzzles, solvePuzzle } from '../src/index.ts';
import { startSite } from '../tests/support/site.ts';
import { duration, median, type Row } from './measure.ts';

export const SLOWDOWN = 4;
const KEYS_PER_GAME = 200;
const MOVES_PER_PUZZLE = 6;
const PAUSE = 100;
const WRONG_GUESSES = ['(4*6)-3', '(3+5)*2', '(9-1)/8', '(7*2)+5'];
const TYPED: Readonly<Record<string, string>> = { ' ': '', '×': '*', '÷': '/', '−': '-', '√': 'sqrt' };

export interface Press {
  readonly key: string;
  readonly time: number;
}

export async function openDevice(browser: Browser): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, serviceWorkers: 'block' });
  page.setDefaultTimeout(120_000);
  return page;
}

/** It is a heading while the result is shown, and a button while play goes on. */
export function untilCompleted(page: Page): Promise<void> {
  return page.getByText('Completed', { exact: true }).waitFor();
}

/** Types moves on a slowed page, and times each key from its event to just after the next paint. */
export async function timeKeys(page: Page, moves: readonly string[]): Promise<Press[]> {
  await page.waitForLoadState('networkidle');
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.evaluate(`addEventListener('keydown', ({ timeStamp }) => {
    window.painted = new Promise((resolve) => requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => resolve(performance.now() - timeStamp);
      channel.port2.postMessage(null);
    }));
  }, true)`);
  const presses: Press[] = [];
  for (const key of moves.flatMap((move) => [...move.replace(/./g, (sign) => TYPED[sign] ?? sign), 'Enter'])) {
    await page.keyboard.press(key);
    presses.push({ key, time: (await page.evaluate('painted')) as number });
    await page.waitForTimeout(PAUSE);
  }
  return presses;
}

export function rowOfPresses(where: string, presses: readonly Press[]): Row {
  const times = presses.map(({ time }) => time).sort((a, b) => a - b);
  const submissions = presses.filter(({ key }) => key === 'Enter').map(({ time }) => time);
  return {
    job: `A key to the next paint at ${SLOWDOWN}× slowdown, 99th percentile of ${times.length}: ${where}`,
    result: duration(times[Math.ceil(0.99 * times.length) - 1]),
    beside: `median ${duration(median(times))}, of Enter ${duration(median(submissions))}; slowest ${duration(Math.max(...times))}`,
  };
}

export async function movesFor(puzzle: Puzzle): Promise<string[]> {
  const solutions = (await solvePuzzle(puzzle)).slice(0, MOVES_PER_PUZZLE);
  return puzzle.game === 'guess' ? [...WRONG_GUESSES, ...solutions] : solutions;
}

/** Each daily puzzle is played to its end on a new device, so first keys and last moves count as often as they come. */
export async function timeEveryGame(browser: Browser): Promise<Row[]> {
  const puzzles = (await Promise.all(DEFAULT_LINEUP.map((slot) => generatePuzzles({ ...slot, seed: 'keys' })))).flat();
  const site = await startSite({ puzzles: puzzles.map((puzzle) => RULES.of(puzzle.game).draftOf(puzzle)) });
  try {
    const rows: Row[] = [];
    for (const game of new Set(puzzles.map((puzzle) => puzzle.game))) {
      const presses: Press[] = [];
      const firstKeys: number[] = [];
      while (presses.length < KEYS_PER_GAME) {
        for (const puzzle of puzzles.filter((one) => one.game === game)) {
          const page = await openDevice(browser);
          await page.goto(site.url + slotId(puzzle));
          await page.getByRole('status').waitFor({ state: 'attached' });
          const timed = await timeKeys(page, await movesFor(puzzle));
          await untilCompleted(page);
          await page.close();
          presses.push(...timed);
          firstKeys.push(timed[0].time);
        }
      }
      const row = rowOfPresses(game, presses);
      rows.push({ ...row, beside: `${row.beside}; first key ${duration(median(firstKeys))}` });
    }
    return rows;
  } finally {
    await site.stop();
  }
}
