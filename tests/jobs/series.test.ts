import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random.ts';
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

test('Reach Four counts the hands that suit a topic, and gives just that many', async () => {
  const series = { game: 'reach', level: 'four', seed: 'series', filters: { operators: ['multiply'] } };
  const names = [];
  const runJob = (name, input) => names.push(name) && runJobHere(name, input);
  expect(worded((await generateSeries(runJob, { ...series, count: 4 })).message)).toMatch(/^Only 3 /);
  expect(names).toEqual(['supply']);
  expect(await generateSeries(runJobHere, { ...series, count: 3 })).toHaveLength(3);
});

test('far more than a generator has are refused long before it runs dry, but nearly all that it has are given', async () => {
  const hands = { game: 'reach', level: 'four', seed: 'series' };
  let draws = 0;
  let drawn = {};
  const fromFiveHundred = async (name, input) => {
    if (name !== 'generate') return name === 'supply' ? undefined : { puzzle: drawn };
    draws++;
    // The first are drawn many times as often as the last.
    const target = Math.floor(500 * seededRandom(input.seed).fraction() ** 3);
    drawn = { game: 'reach', level: 'four', tiles: [1, 2, 3, 4], target };
    return drawn;
  };
  expect(worded((await generateSeries(fromFiveHundred, { ...hands, count: 10_000 })).message)).toMatch(/^Only \d+ /);
  expect(draws).toBeLessThan(500);
  expect(await generateSeries(fromFiveHundred, { ...hands, count: 490 })).toHaveLength(490);
});
