import { expect, test } from 'vitest';
import { withAdvice } from '../../src/cli/kit/advice.ts';
import { catchRefusal } from '../../src/core/refusal.ts';
import { solveTiles } from '../../src/games/tiles/workshop/solve.ts';
import { inWords } from '../../src/language/in-words.ts';
import { overBudget } from '../../src/search/budget.ts';

const advised = (solve) => inWords(catchRefusal(() => withAdvice([['search.overBudget', 'Use --less']], solve)));

test('advice follows the refusal that it is for, and no other', () => {
  expect(advised(overBudget)).toMatchObject({
    code: 'limit',
    message: 'This board is past the search’s work and memory budget. Use --less',
  });
  expect(advised(() => solveTiles({ tiles: [], target: 1 })).message).toBe('A board needs at least one tile');
  expect(advised(() => solveTiles({ tiles: [2, 3], target: 6 })).solutions).toEqual(['2 × 3']);
});
