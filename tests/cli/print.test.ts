import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { parseSetFragment } from '../../src/formats/set-link.ts';
import { reckon } from '../support/reckon.ts';

let cwd: string;
beforeEach(() => {
  cwd = mkdtempSync(join(tmpdir(), 'reckon-print-'));
});
afterEach(() => rmSync(cwd, { recursive: true }));

const print = (...args) => reckon(['print', ...args], { cwd });
const read = (file) => readFileSync(join(cwd, file), 'utf8');

test('refuses options of a worksheet with a date, and those of a day without one', () => {
  const faults = [
    [['--date', '2031-03-14', '--count', '3'], 'cannot be used with'],
    [['guess', '--date', '2031-03-14'], 'takes no game'],
    [['--date', '2031-03-14', '--width', '5'], 'from 40 to 400'],
    [['guess', '--width', '60'], 'go with --date'],
  ] as const;
  for (const [args, words] of faults) expect(print(...args, '--out', 'day.html').stderr).toContain(words);
  expect(readdirSync(cwd)).toEqual([]);
});

test('pins nothing for a file that cannot be written, and says which days an unlocking leaves locked', () => {
  reckon(['lineup', 'guess'], { cwd });
  const [tomorrow, next] = [1, 2].map((days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10));
  expect(print('--date', next, '--out', '.').stderr).toContain('is a folder');
  expect(reckon(['queue', 'list', '--json'], { cwd }).json()).toEqual([]);
  expect(print('--date', '2020-01-01', '--out', 'day.html').stderr).toContain('Nothing was published');
  expect(readdirSync(cwd)).not.toContain('day.html');
  expect(print('--date', next, '--out', 'day.html').status).toBe(0);
  expect(print('--date', next, '--unlock').stdout).toContain(`Still locked for print: ${tomorrow}.`);
});

test('prints the puzzles that generate gives for the same seed and topic, with every goal solution', () => {
  const series = ['tiles', '--level', 'easy', '--count', '2', '--seed', 'spring', '--operators', '+ -', '--json'];
  const { puzzles } = print(...series, '--out', 'sheet.html').json();
  expect(puzzles).toEqual(reckon(['generate', ...series]).json());
  const key = read('sheet.html').split('aria-label="Answer key"')[1];
  const goal = puzzles.flatMap((puzzle) => puzzle.goal.byTiles).reduce((sum, count) => sum + count);
  expect(key.match(/<math/g)).toHaveLength(goal);
  expect(key).not.toMatch(/[×÷]/);
});

test('keeps the answer key in a file of its own when asked, and the title as text', () => {
  expect(print('guess', '--out', 'sheet.html', '--key', 'key.html', '--title', '</title><script>').status).toBe(0);
  expect(read('sheet.html')).toContain('Puzzle 6');
  expect(read('sheet.html')).not.toMatch(/Answer|<math|<script/);
  expect(read('key.html')).toContain('Answers to puzzle 6');
});

test('a topic alone is enough, and with a site the sheet has a link to the same puzzles', async () => {
  const { puzzles, link } = print(
    '--topic',
    'Roots',
    '--site',
    'https://school.example/maths',
    '--out',
    'a.html',
    '--json',
  ).json();
  expect(puzzles.map(({ equation }) => equation.includes('sqrt'))).toEqual(Array(6).fill(true));
  expect(link).toMatch(/^https:\/\/school\.example\/maths\/play#set1\./);
  const { title, drafts } = await parseSetFragment(new URL(link).hash);
  expect([title, ...drafts.map(({ equation }) => equation)]).toEqual([
    'Roots',
    ...puzzles.map(({ equation }) => equation),
  ]);
  expect(read('a.html')).toContain(`href="${link}"`);
  expect(read('a.html')).toContain('class="qr-code"');
});

test.each([
  [['--out', 'a.html'], /Name a game/],
  [['guess', '--out', 'a.html', '--topic', 'roots'], /does not teach/],
  [['guess', '--out', 'a.html', '--site', 'school'], /must be an address/],
  [['guess'], /--out/],
  [['chess', '--out', 'a.html'], /not a game/],
  [['guess', '--out', 'a.html', '--count', '101'], /at most 100 puzzles/],
  [['guess', '--out', 'a.html', '--targets', '900-999'], /No Guess puzzle fits/],
  [['guess', '--out', 'a.pdf'], /is an HTML file/],
  [['guess', '--out', 'a.html', '--key', './a.html'], /different files/],
  [['guess', '--out', 'missing/a.html'], /Cannot find missing.a\.html/],
])('refuses %j and writes nothing', (args, message) => {
  expect(print(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  expect(readdirSync(cwd)).toEqual([]);
});

test('prints in the language that is asked for, and goes on speaking English itself', () => {
  const { stdout } = print('guess', '--count', '1', '--language', 'AR', '--out', 'sheet.html');
  expect(stdout).toContain('Wrote the puzzles');
  expect(read('sheet.html')).toContain('<html lang="ar" dir="rtl">');
  expect(print('guess', '--language', 'it', '--out', 'sheet.html')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Choose en, es, fr, de or ar'),
  });
});
