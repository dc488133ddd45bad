import { expect, test } from 'vitest';
import { generateSeries } from '../../src/jobs/series.ts';
import { runJobHere } from '../../src/jobs/table.ts';
import { worded } from '../../src/language/say.ts';

const guesses = { game: 'guess', level: 'standard', seed: 'series' };

test('a series has different puzzles, the same however many are made at once', async () => {
  const series = await generateSeries(runJobHere, { ...guesses, count: 8 });
  expect(new Set(series.map(({ answer }) => answer)).size).toBe(8);
  expect(await generateSeries(runJobHere, { ...guesses, count: 8 }, { atOnce: 5 })).toEqual(series);
});

test('a topic with too few puzzles says how many it has', async () => {
  const filters = { numbers: { from: 2, to: 2 }, operators: ['add'] };
  expect(worded((await generateSeries(runJobHere, { ...guesses, count: 2, filters })).message)).toMatch(/^Only 1 /);
});

test('more than a game has are refused before any is made', async () => {
  const names = [];
  const runJob = (name, input) => names.push(name) && runJobHere(name, input);
  expect(worded((await generateSeries(runJob, { ...guesses, count: 10_000 })).message)).toMatch(
    /^Only [\d,]+ different/,
  );
  expect(names).toEqual(['supply']);
});
