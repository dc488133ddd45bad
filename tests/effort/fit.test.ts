import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { searchEffort } from '../../src/effort/difficulty.ts';
import { effortOf } from '../../src/effort/solution.ts';
import { WEIGHTS } from '../../src/effort/weights.ts';
import { findIdeas } from '../../src/search/queries.ts';
import { hands, TWENTY_FOUR } from '../support/selections.ts';

const folder = mkdtempSync(join(tmpdir(), 'reckon-fit-'));
afterAll(() => rmSync(folder, { recursive: true }));

function runFit(rows) {
  const path = join(folder, 'hands.csv');
  writeFileSync(path, ['Puzzles,AMT (s)', ...rows].join('\n'));
  return spawnSync(process.execPath, ['--import', 'tsx', 'scripts/fit-effort.ts', path], { encoding: 'utf8' });
}

test('the fit learns from made-up players who dislike subtracting', { timeout: 120_000 }, () => {
  const weights = { ...WEIGHTS, subtract: 3, multiply: 0.5 };
  const rows = hands(4, 13)
    .filter((_, index) => index % 14 === 0)
    .flatMap((tiles) => {
      const efforts = findIdeas(tiles, 24, TWENTY_FOUR).map((idea) => effortOf(idea, { identities: true, weights }));
      return efforts.length > 0 ? [`${tiles.join(' ')},${searchEffort({ tiles, target: 24 }, efforts, weights)}`] : [];
    });
  const { stdout } = runFit(rows);
  const figure = (pattern) => Number(stdout.match(pattern)[1]);
  expect(figure(/subtract: ([\d.]+)/)).toBeGreaterThan(figure(/multiply: ([\d.]+)/));
  expect(figure(/([\d.]+) {2}held out \(/)).toBeGreaterThan(0.9);
});

test('a row that cannot be used is named', () => {
  expect(runFit(['1 1 4 6,4.4', '1 1 1 1,5'])).toMatchObject({ status: 2, stderr: expect.stringContaining('Row 3') });
});
