import { expect, test } from 'vitest';
import { difficultyOf } from '../../src/effort/difficulty.ts';
import { easiestOrder, effortOf } from '../../src/effort/solution.ts';
import { print } from '../../src/math/print.ts';
import { findIdeas } from '../../src/search/queries.ts';
import { COUNTDOWN, TWENTY_FOUR } from '../support/selections.ts';

function rate(tiles, target, rules) {
  const efforts = findIdeas(tiles, target, rules).map((idea) => effortOf(idea, rules));
  return difficultyOf({ tiles, target }, efforts);
}

function expectToRise(ratings) {
  for (let at = 1; at < ratings.length; at++) expect(ratings[at]).toBeGreaterThan(ratings[at - 1] + 0.5);
}

test('hands of the 24 game rise from a glance to a famous one', () => {
  const hands = [
    [1, 1, 4, 6],
    [2, 5, 8, 10],
    [3, 3, 8, 8],
  ];
  expectToRise([1, ...hands.map((tiles) => rate(tiles, 24, TWENTY_FOUR)), 10]);
});

test('Countdown boards span the scale', () => {
  const ratings = [
    rate([1, 3, 7, 8, 50, 100], 400, COUNTDOWN),
    rate([3, 3, 4, 6, 50, 75], 162, COUNTDOWN),
    rate([2, 6, 10, 25, 50, 75], 712, COUNTDOWN),
    rate([3, 6, 25, 50, 75, 100], 952, COUNTDOWN),
  ];
  expectToRise(ratings);
  expect(ratings[0]).toBeLessThan(2.5);
  expect(ratings[3]).toBeGreaterThan(9);
});

test('the obvious way is the easiest of a board’s ideas', () => {
  const ideas = findIdeas([3, 5, 6, 17, 23, 100], 506, COUNTDOWN).sort((a, b) => effortOf(a) - effortOf(b));
  expect(print(easiestOrder(ideas[0]))).toBe('100 × 5 + 6');
});

test('another idea makes a puzzle easier, and more different tiles make it harder', () => {
  const problem = { tiles: [7, 7, 9, 9], target: 101 };
  expect(difficultyOf(problem, [12, 13])).toBeLessThan(difficultyOf(problem, [12]));
  expect(difficultyOf({ ...problem, tiles: [6, 7, 8, 9] }, [12])).toBeGreaterThan(difficultyOf(problem, [12]));
});

test('the scale holds at its ends', () => {
  expect(rate([1, 1, 1, 1], 24, TWENTY_FOUR)).toBe(10);
  expect(rate([0, 0], 0, TWENTY_FOUR)).toBeGreaterThan(1);
  expect(rate([100], 100, COUNTDOWN)).toBeCloseTo(1, 0);
});
