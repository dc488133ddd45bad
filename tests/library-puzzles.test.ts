import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseFragment } from '../src/formats/read-link.ts';
import { SLOTS } from '../src/games/slots.ts';
import * as library from '../src/index.ts';
import { runJobHere } from '../src/jobs/table.ts';
import { scratchFolder } from './support/databases.ts';
import { reckon } from './support/reckon.ts';

const { generatePuzzles, solvePuzzle, playPuzzle, hintsFor, linkTo, explainBlanks, RefusalError } = library;
const SITE = 'https://example.org/puzzles';
const GUESS = { game: 'guess', level: 'standard', target: 21, answer: '(2+5)*3' };
const BOARD = { game: 'tiles', level: 'easy', tiles: [2, 3, 5, 7], center: 2, target: 10, operators: 'basic' };
const printed = (...words) => JSON.parse(reckon([...words, '--json']).stdout);

test.each(SLOTS)('$game $level is generated, linked, hinted at and played to its end', async (slot) => {
  const [puzzle] = await generatePuzzles({ ...slot, seed: 'library' });
  const link = new URL(await linkTo(puzzle, SITE));
  expect(link.pathname).toBe('/puzzles/play');
  expect((await runJobHere('compose', parseFragment(link.hash))).puzzle).toEqual(puzzle);

  const hints = await hintsFor(puzzle, ['nonsense']);
  expect(hints.lines.join()).toMatch(/[a-z] [a-z]/);
  expect((await playPuzzle(puzzle, [hints.solution])).verdicts[0].verdict).toBe('accepted');

  const moves = await solvePuzzle(puzzle);
  const played = await playPuzzle(puzzle, ['nonsense', ...moves]);
  expect(played.verdicts.map(({ verdict }) => verdict === 'accepted')).toEqual([false, ...moves.map(() => true)]);
  expect(played.status).toMatchObject({ completed: true, finished: true, summary: expect.any(String) });
  expect(JSON.parse(JSON.stringify(played))).toEqual(played);
  expect(await hintsFor(puzzle, moves)).toBeUndefined();
});

test('a seed and a topic give the command line’s puzzles, and an equation its argument', async () => {
  const topic = { operators: ['+', 'x'], targets: { from: 10, to: 50 } };
  expect(await generatePuzzles({ game: 'blanks', count: 3, seed: 7, ...topic })).toEqual(
    printed('generate', 'blanks', '--count', '3', '--seed', '7', '--operators', '+,x', '--targets', '10-50'),
  );
  expect(await explainBlanks({ equation: '_*_+_=47' })).toEqual(printed('blanks', 'explain', '_*_+_=47'));
});

test('a published puzzle is shared with its day and page, under the player’s settings', async () => {
  const published = { ...GUESS, id: '2027-01-02/guess/standard', revision: 1 };
  const options = { siteUrl: `${SITE}/`, siteName: 'Sums', hints: 1, settings: { exactOrder: true } };
  const { share, status } = await playPuzzle(published, ['(5+2)*3', '(2+5)*3'], options);
  expect(status.tallies).toEqual({ guesses: 2 });
  expect(share).toMatch(
    /^Sums · Guess · 2027-01-02\n2\/6\n.*1 hint\nhttps:\/\/example.org\/puzzles\/guess\/2027-01-02$/s,
  );
});

test('a puzzle’s own count is not believed', async () => {
  const puzzle = { game: 'blanks', level: 'standard', equation: '_*_+_=47', count: 1 };
  expect((await playPuzzle(puzzle, ['5,8,7'])).status.finished).toBe(false);
});

test.each([
  ['“sed” is not an option', () => generatePuzzles({ game: 'guess', sed: 1 })],
  ['“chess” is not a game', () => generatePuzzles({ game: 'chess' })],
  ['has no level “six”', () => generatePuzzles({ game: 'guess', level: 'six' })],
  ['“count” must', () => generatePuzzles({ game: 'guess', count: 1.5 })],
  ['At most 10,000', () => generatePuzzles({ game: 'guess', count: 10_001 })],
  ['“seed” must', () => generatePuzzles({ game: 'guess', seed: new Date(0) })],
  ['“numbers” must', () => generatePuzzles({ game: 'guess', numbers: '1-10' })],
  ['“noFractions” must', () => generatePuzzles({ game: 'guess', noFractions: 'no' })],
  ['A puzzle is needed', () => solvePuzzle(null)],
  ['not a whole puzzle', () => solvePuzzle({ game: 'tiles' })],
  ['not a whole puzzle', () => solvePuzzle({ ...GUESS, answer: 5 })],
  ['“centre” is not a field', () => solvePuzzle({ ...BOARD, centre: 3 })],
  ['“operators” does not agree', () => solvePuzzle({ ...BOARD, operators: 'all' })],
  ['22', () => playPuzzle({ ...GUESS, target: 22 }, [])],
  ['list of texts', () => playPuzzle(GUESS, '(2+5)*3')],
  ['At most 2,000', () => playPuzzle(GUESS, Array(2001).fill(''))],
  ['“hard” is not a setting', () => playPuzzle(GUESS, [], { settings: { hard: true } })],
  ['“site” is not an option', () => playPuzzle(GUESS, [], { site: SITE })],
  ['not a site’s address', () => linkTo(GUESS, 'example.org')],
  ['“keys” is not an option', () => explainBlanks({ equation: '_+_=3', keys: [] })],
])('refusal %#: %s', async (words, call) => {
  await expect(call()).rejects.toThrow(RefusalError);
  await expect(call()).rejects.toThrow(words);
});

describe('the built library', () => {
  test('imports only its own files', () => {
    const files = readdirSync('dist/library', { recursive: true }).filter((name) => name.endsWith('.js'));
    const code = files.map((name) => readFileSync(join('dist/library', name), 'utf8')).join('\n');
    const imported = [...code.matchAll(/(?:^import (?:.* from )?|\bimport\()"([^"\n]+)"/gm)].map(([, path]) => path);
    expect(imported).not.toEqual([]);
    expect(imported.filter((path) => !path.startsWith('.'))).toEqual([]);
  });

  test('has types that need no other package, and follow the game that is named', { timeout: 120_000 }, () => {
    const cwd = scratchFolder();
    for (const path of ['package.json', 'dist/library']) {
      cpSync(path, join(cwd, 'node_modules/reckon-puzzles', path), { recursive: true });
    }
    const program = `
      import { explainBlanks, generatePuzzles, playPuzzle } from 'reckon-puzzles';
      const [puzzle] = await generatePuzzles({ game: 'guess' });
      export const answer: string = puzzle.answer;
      export const summary: string = (await playPuzzle(puzzle, [answer])).status.summary;
      export const step: string = (await explainBlanks({ equation: '_+_=3' })).steps[0].text;
      // @ts-expect-error
      puzzle.tiles;
      // @ts-expect-error
      generatePuzzles({ game: 'guess', level: 'easy' });`;
    writeFileSync(join(cwd, 'program.mts'), program);
    const tsc = [resolve('node_modules/typescript/bin/tsc'), '--strict', '--noEmit', '--module', 'nodenext'];
    expect(execFileSync(process.execPath, [...tsc, 'program.mts'], { cwd, encoding: 'utf8' })).toBe('');
  });
});
