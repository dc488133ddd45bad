import { expect, test } from 'vitest';
import { runJobHere } from '../../src/jobs/table.ts';
import { worded } from '../../src/language/say.ts';
import { PRESENTERS } from '../../src/ui/registry.ts';

const TILES = { game: 'tiles', level: 'easy', tiles: '2 3 5 7 8 9 12', center: '9', target: '24' };
const SIX = { game: 'reach', level: 'six', tiles: '75 50 2 3 8 7', target: '812' };
const FOUR = { game: 'reach', level: 'four', tiles: '3 3 8 8', target: '24' };

async function stepsOf(draft, move) {
  const { puzzle } = await runJobHere('compose', draft);
  const worked = PRESENTERS.of(draft.game).workOut(puzzle, move);
  return worked?.steps.map(({ text, refusal }) => `${worded(text)}${refusal ? ' ✗' : ''}`);
}

test.each([
  [TILES, '9+3*2', ['3 × 2 = 6', '9 + 6 = 15']],
  [TILES, '24 = (2-9)*3', ['2 − 9 = −7', '(−7) × 3 = −21']],
  [TILES, '9/(5-2-3)+8', ['5 − 2 = 3', '3 − 3 = 0', '9 ÷ 0 ✗']],
  [{ game: 'guess', answer: '(2+5)*3' }, '(1+2)*4', ['1 + 2 = 3', '3 × 4 = 12']],
  [{ game: 'blanks', equation: '_*_+_=47' }, '5,7,8', ['5 × 7 = 35', '35 + 8 = 43']],
  [SIX, '8/3*75', ['8 ÷ 3 ✗']],
  [FOUR, '8/(8/3)+3', ['8 ÷ 3 = 8/3', '8 ÷ (8/3) = 3', '3 + 3 = 6']],
])('a wrong move is worked by its game’s rules: %o %s', async (draft, move, steps) => {
  expect(await stepsOf(draft, move)).toEqual(steps);
});

test('a move that cannot be read has no steps', async () => {
  expect(await stepsOf(TILES, '9+*')).toBeUndefined();
  expect(await stepsOf({ game: 'blanks', equation: '_*_+_=47' }, '5,7')).toBeUndefined();
});

test('the working stops where a value grows out of hand', async () => {
  const steps = await stepsOf(SIX, `${'('.repeat(60)}9${'^4)'.repeat(60)}`);
  expect(steps).toEqual(['9^4 = 6561', '6561^4 = 1853020188851841', '1853020188851841^4 ✗']);
});
