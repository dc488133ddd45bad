import { expect, test } from 'vitest';
import { inColumns } from '../../src/web/home/columns.ts';

test.each([
  [{ a: 4, b: 1, c: 2 }, ['a', 'bc']],
  [{ a: 4, b: 1, c: 2, d: 2 }, ['ab', 'cd']],
  [{ a: 1, b: 1, c: 4 }, ['ab', 'c']],
  [{ a: 0, b: 0 }, ['a', 'b']],
  [{ a: 4 }, ['a']],
  [{}, []],
])('games with %o puzzles stand in the columns %o', (counts, columns) => {
  const puzzles = Object.entries(counts).flatMap(([game, count]) => Array(count).fill({ game }));
  expect(inColumns(Object.keys(counts), puzzles).map((column) => column.join(''))).toEqual(columns);
});
