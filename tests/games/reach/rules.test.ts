import { expect, test } from 'vitest';
import { roundOf } from '../../../src/games/reach/puzzle.ts';
import { reachRules } from '../../../src/games/reach/rules/rules.ts';
import { combine, deal, enter } from '../../../src/games/reach/view/table.ts';
import { worded } from '../../../src/language/say.ts';
import { print } from '../../../src/math/print.ts';

const SIX = { game: 'reach', level: 'six', tiles: [75, 25, 8, 3, 4, 1], target: 628 };
const FOUR = { game: 'reach', level: 'four', tiles: [1, 2, 3, 4], target: 24 };

const after = (puzzle, ...moves) =>
  moves.reduce((state, move) => reachRules.play(state, move).state, reachRules.start(puzzle));

test.each([
  [SIX, '(75+3)*8+4', 'accepted'],
  [SIX, '628 = (75×8+25+3) × 1', 'accepted'],
  [SIX, '75*8+25 = 625', 'accepted'],
  [SIX, '75*8+25 = 626', 'wrong-value'],
  [SIX, '75*8', 'wrong-value'],
  [SIX, '75/4*8', 'not-whole'],
  [SIX, '3-4+75*8+25', 'not-positive'],
  [SIX, '4-3-1+75', 'not-positive'],
  [SIX, '75*8+28', 'unknown-tile'],
  [SIX, '25*25+3', 'tile-reused'],
  [SIX, '25^3', 'operator'],
  [SIX, '75*', 'syntax'],
  [FOUR, '1*2*3*4', 'accepted'],
  [FOUR, '4/(1/2/3)', 'accepted'],
  [FOUR, '2*3*4', 'tiles-unused'],
  [FOUR, '2*3*4+1', 'wrong-value'],
  [FOUR, '4/(3-2-1)', 'domain'],
  [{ ...FOUR, target: -8 }, '1-2-3-4 = -8', 'accepted'],
])('%#: %j %s is %s', (puzzle, move, verdict) => {
  const turn = reachRules.play(after(puzzle), move);
  expect(turn.verdict.verdict).toBe(verdict);
  expect(turn.move !== undefined).toBe(verdict === 'accepted');
});

test('a near miss earns points and is improved on, and only the target completes', () => {
  const moves = ['75*8+25-4-3', '75*8+25-3', '75*8+25-1', '75*8+25', '75*8+25+3'];
  const statuses = moves.map((_, index) => reachRules.status(after(SIX, ...moves.slice(0, index + 1))));
  expect(statuses.map(({ tallies }) => tallies.points)).toEqual([5, 5, 7, 7, 10]);
  expect(statuses.map(({ completed }) => completed)).toEqual([false, false, false, false, true]);
  expect(statuses.map(({ progress }) => progress)).toEqual([0.4, 0.44, 0.66, 0.67, 1]);
  expect(reachRules.play(after(SIX, moves[3]), moves[2]).verdict.verdict).toBe('no-nearer');
  expect(reachRules.status(after(SIX, ...moves.toReversed()))).toEqual(statuses[4]);
});

test('what is shared gives no number away', () => {
  expect(worded(reachRules.share(after(SIX, '75*8+25')))).toBe('🟪🟪⬜ 3 away, 7 points');
  expect(worded(reachRules.share(after(FOUR, '1*2*3*4')))).toBe('🟪🟪🟪🎯 Made in 3 steps');
});

test('typing goes on from the numbers at hand, or starts afresh when it needs spent ones', () => {
  const round = roundOf(SIX);
  const tapped = combine(round, deal(round), 0, 'add', 3);
  const continued = enter(round, tapped, '78*8+4');
  expect(continued.lines).toEqual(['75 + 3 = 78', '78 × 8 = 624', '624 + 4 = 628']);
  expect(print(continued.pieces[continued.newest].expression)).toBe('(75 + 3) × 8 + 4');
  expect(enter(round, tapped, '75*8').lines).toEqual(['75 × 8 = 600']);
  expect(worded(enter(round, tapped, '78+75').message)).toBe('There is no 75 to use');
});
