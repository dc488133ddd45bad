import { expect, test } from 'vitest';
import { blanksWorkshop } from '../src/games/blanks/workshop/workshop.ts';
import { tilesWorkshop } from '../src/games/tiles/workshop/workshop.ts';
import * as library from '../src/index.ts';

const { RefusalError, generatePuzzles, solvePuzzle, playPuzzle, hintsFor, linkTo, explainBlanks, ...solvers } = library;
const PUBLISHED = { id: '2027-01-02/tiles/easy', revision: 2, note: 'Mended' };

test.each(Object.entries(solvers))('%s refuses no options, and an unknown one by name', (_, run) => {
  for (const nothing of [undefined, null, '_+_=3', [1, 2], {}]) expect(() => run(nothing)).toThrow(RefusalError);
  expect(() => run({ centre: 4 })).toThrow('“centre” is not an option');
});

test.each([{ choices: 5 }, { choices: {} }, { level: 'master' }, { level: 'hard' }])(
  'solveBlanks refuses %o',
  (options) => {
    expect(() => library.solveBlanks({ equation: '_+_=3', ...options })).toThrow(RefusalError);
  },
);

test('a Standard puzzle’s own JSON is solved as Standard', () => {
  const { puzzle } = blanksWorkshop.compose({ game: 'blanks', equation: '_/_*_=7' });
  expect(library.countBlanks({ ...puzzle, ...PUBLISHED }).count).toBe(puzzle.count);
  expect(library.countBlanks({ equation: puzzle.equation, choices: puzzle.choices }).count).toBeGreaterThan(
    puzzle.count,
  );
});

test('a board’s own JSON is solved with its own operators', () => {
  const { puzzle } = tilesWorkshop.compose({ game: 'tiles', tiles: '2 3 5 7', target: '10', choices: '+ -' });
  const count = { total: 2, byTiles: [0, 0, 2, 0] };
  const solved = library.solveTiles({ ...puzzle, ...PUBLISHED });
  expect(solved).toMatchObject(count);
  expect(solved.solutions.join()).not.toMatch(/[×÷]/);
  expect(library.countTiles(puzzle)).toMatchObject(count);
  expect(library.countTargets({ ...puzzle, from: 10, to: 10 })).toEqual([{ target: 10, ...count }]);
});

test.each([
  { tiles: [2, 3, 5, 7, 8, 9, 12], target: 120 },
  { tiles: [2, 3, 5, 7], target: 10, choices: ['+', '-'] },
  { tiles: [2, 3, 4], target: 6, operators: 'all', center: 4 },
  { tiles: [2, 3], target: 100 },
])('the text for $tiles has a line for each solution', (board) => {
  const { solutions, ...count } = library.solveTiles(board);
  expect(library.solveTilesAsText(board)).toEqual({ ...count, text: solutions.join('\n') });
});

test.each(['1,000, 500, 750', '1,500, 750', '250,1,000', '1 000 500', '0,5, 2'])(
  'the keypad %s is not misread',
  (choices) => {
    expect(() => library.solveBlanks({ equation: '_+_=1250', choices })).toThrow('could be one key or more than one');
  },
);

test.each(['1,500,750', '1, 500, 750', '1 500 750', '1;500; 750', '١،٥٠٠،٧٥٠'])(
  'the keypad %s has three keys',
  (choices) => {
    expect(library.solveBlanks({ equation: '_+_+_=1251', choices }).solutions).toEqual([['1', '500', '750']]);
  },
);
