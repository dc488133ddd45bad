import { expect, it } from 'vitest';
import { worded } from '../../src/language/say.ts';
import { nextPuzzle } from '../../src/player/next-puzzle.ts';
import { UNPLAYED } from '../../src/player/outcome.ts';
import { dayShareText } from '../../src/player/share.ts';
import { BLANKS, device, GUESS } from '../support/device.ts';

it('offers the next puzzle that can still be completed, and goes round to the first', () => {
  const puzzles = [...'abcde'].map((id) => ({ id }));
  const outcomes = {
    b: { ...UNPLAYED, completed: true },
    d: { ...UNPLAYED, gaveUp: true },
    e: { ...UNPLAYED, finished: true },
  };
  expect([undefined, 'a', 'c', 'elsewhere'].map((id) => nextPuzzle(puzzles, outcomes, id)?.id)).toEqual([...'acaa']);
  expect(nextPuzzle(puzzles.slice(1), outcomes, 'c')).toBeUndefined();
});

it('shares a day with a mark for every puzzle, and none of the moves', () => {
  const games = [
    device(BLANKS).play('5,8,7', '6,7,5', '5,9,2'),
    device(BLANKS).play('5,8,7'),
    device(GUESS).play('1+1+1').add({ kind: 'give-up' }),
    device(GUESS),
  ].map(({ game }) => game);
  expect(worded(dayShareText(games, { siteName: 'Sums', date: '2031-03-10', link: 'L' })).split('\n')).toEqual([
    'Sums · 2031-03-10',
    '✅⏳❌⬜ 1 of 4 completed',
    '✅ Blanks Standard: 3 of 3 found',
    '⏳ Blanks Standard: 1 of 3 found',
    '❌ Guess: Gave up',
    'No hints',
    'L',
  ]);
});
