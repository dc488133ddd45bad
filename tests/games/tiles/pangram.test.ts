import { expect, test } from 'vitest';
import { findPangram, shortSolutions } from '../../../src/games/tiles/workshop/goal.ts';

const board = { tiles: [0, 1, 2, 3, 4, 5, 7], center: 0, operators: 'basic' };

test('with + − × ÷ a 0 pads every solution of another target, so its board has no pangram', () => {
  for (const target of [-6, 1, 12]) {
    expect(shortSolutions({ ...board, target }, 5)).toEqual([]);
    expect(findPangram({ ...board, target })).toBeUndefined();
  }
});
