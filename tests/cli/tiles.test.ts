import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { lacks } from '../support/programs.ts';
import { RECKON, reckon } from '../support/reckon.ts';

const run = (line, ...rest) => reckon([...line.split(' '), ...rest]);
const BOARD = 'tiles check --tiles 9,8,3,2,5,5,1 --center 9 --target 72';

describe('reckon tiles solve', () => {
  test('lists shortest first', () => {
    const { solutions, ...count } = run('tiles solve 2 3 5 7 8 9 12 --center 9 --target 120 --json').json();
    expect(count).toEqual({ total: 13_085, maxTiles: 7, byTiles: [0, 0, 0, 24, 251, 2187, 10_623] });
    const sizes = solutions.map((text) => text.match(/\d+/g).length);
    expect([sizes.length, sizes]).toEqual([13_085, sizes.toSorted()]);
  });

  test('counts, takes a negative target, and says where all operators stop', () => {
    const result = run('tiles solve 10 11 12 13 14 15 --target -700 --operators all --count --json');
    expect(Object.keys(result.json())).toEqual(['total', 'maxTiles', 'byTiles']);
    expect([result.json().maxTiles, result.stderr]).toEqual([5, 'With all operators, the search stops at 5 tiles.\n']);
  });

  test.skipIf(lacks('sh'))('ends quietly on a closed pipe', () => {
    const command = `"${process.execPath}" "${RECKON}" tiles solve 2 3 4 5 7 8 9 --target 24 | head -1`;
    const { stdout, stderr } = spawnSync('sh', ['-c', command], { encoding: 'utf8' });
    expect([stdout, stderr]).toEqual(['3 × 8\n', '']);
  });
});

test('reckon tiles targets leaves out targets with no solution', () => {
  expect(run('tiles targets 2,3 --from 4 --to 9 --json').json()).toEqual([
    { target: 5, total: 1, byTiles: [0, 1] },
    { target: 6, total: 1, byTiles: [0, 1] },
  ]);
});

describe('reckon tiles check', () => {
  test('judges submissions in order, from arguments and standard input', () => {
    const result = reckon([...BOARD.split(' '), '--json', '9*8', '-', '-9 * -8'], {
      input: '\ufeff8 × 9\r\n\r\n9(3+5)\r\n',
    });
    expect(result.json().map(({ verdict, points }) => [verdict, points])).toEqual([
      ['accepted', 2],
      ['duplicate', 0],
      ['accepted', 3],
      ['syntax', 0],
    ]);
    expect([result.status, run(BOARD, '9*8').status]).toEqual([1, 0]);
  });

  test('refuses 10,000 brackets without costing the other submissions', () => {
    const result = run(`${BOARD} --json`, '('.repeat(10_000), '9*8');
    expect(result.json().map(({ verdict }) => verdict)).toEqual(['syntax', 'accepted']);
    expect([result.status, result.stderr]).toEqual([2, 'error: An expression can have at most 1,000 characters\n']);
  });

  test('refuses a huge exponent', () => {
    expect(run(`${BOARD} --operators all --json`, '9^8^5^5^3').json()[0].verdict).toBe('domain');
  });
});

describe('reckon generate', () => {
  test('gives the same puzzles for a seed, with or without workers', () => {
    const many = run('generate tiles --level easy --count 60 --seed spring --json').json();
    expect(run('generate TILES --level Easy --count 3 --seed spring --json').json()).toEqual(many.slice(0, 3));
    expect(new Set(many.map((puzzle) => JSON.stringify(puzzle))).size).toBe(60);
  });

  test('takes a topic', () => {
    const [{ tiles, target }] = run(
      'generate tiles --numbers 1-9 --targets 10..20 --operators +,-,x --no-negatives --json',
    ).json();
    expect([Math.max(...tiles) <= 9, target >= 10 && target <= 20]).toEqual([true, true]);
  });
});

test.each([
  ['tiles solve 1 2 3 4 5 6 7 8 9 --target 1', /at most 8 tiles/],
  ['tiles solve 1 two --target 1', /not “two”/],
  ['tiles solve 1 -2 --target 1', /from 0 to 1,000,000/],
  ['tiles solve 1 2', /--target/],
  ['tiles solve 1 2 --target 1.5', /whole number/],
  ['tiles solve 2 2 2 2 2 2 2 2 --target 2', /--count/],
  ['tiles targets 1 2 --from 5 --to 1', /empty/],
  ['tiles targets 1 2 --to 999999999', /100,000 targets/],
  ['generate chess', /not a game/],
  ['generate tiles --level brutal', /no level/],
  ['generate tiles --operators sqrt', /none of these operators/],
])('%s is a wrong call', (line, message) => {
  const { status, stdout, stderr } = run(line);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});
