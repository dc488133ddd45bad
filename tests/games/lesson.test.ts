import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { runJobHere } from '../../src/jobs/table.ts';
import { worded } from '../../src/language/say.ts';
import { taskOf } from '../../src/ui/puzzle/answer-list.tsx';
import { PuzzleFigure } from '../../src/ui/puzzle/puzzle-figure.tsx';

const lessonOf = async (draft) => runJobHere('lesson', (await runJobHere('compose', draft)).puzzle);

test('a Tiles lesson has the whole goal, with the pangram apart', async () => {
  const { puzzle, solutions, total, bonus } = await lessonOf({
    game: 'tiles',
    tiles: '8 11 3 12 5 4 6',
    target: '20',
  });
  expect([solutions.length, total]).toEqual([7, 7]);
  expect(bonus.match(/\d+/g)).toHaveLength(7);
  expect(taskOf(puzzle, total)).toBe('There are 7 ways with up to 3 tiles.');
  expect(taskOf({ ...puzzle, choices: ['+', '-'] }, 2)).toBe('There are 2 ways with up to 3 tiles, using only + −.');
});

test('a Tiles figure shows a limit on its operators, and only that', async () => {
  const { puzzle } = await lessonOf({ game: 'tiles', tiles: '3 7', target: '10', choices: '+ -' });
  expect(render(h(PuzzleFigure, { puzzle }))).toContain('Use only + −');
  expect(render(h(PuzzleFigure, { puzzle: { ...puzzle, choices: undefined } }))).not.toContain('only');
});

test('a small board has no pangram to set apart', async () => {
  const lesson = await lessonOf({ game: 'tiles', tiles: '3 7', target: '21' });
  expect(lesson).toMatchObject({ solutions: ['7 × 3'], total: 1, bonus: undefined });
});

test('a Blanks lesson argues for exactly its solutions', async () => {
  const { solutions, notes } = await lessonOf({ game: 'blanks', equation: '_*_+_=47' });
  expect(solutions).toHaveLength(3);
  expect(notes.solutions.map(String).toSorted()).toEqual(solutions.toSorted());
});

test('very many or very long solutions are cut short, and still counted', async () => {
  const many = await lessonOf({ game: 'blanks', equation: '0*(_-_-_)=0' });
  expect([many.solutions.length, many.total, many.notes]).toEqual([200, 1000, undefined]);
  const long = await lessonOf({ game: 'blanks', equation: `0*(_-_${'+1000000000'.repeat(20)})=0` });
  expect([long.solutions.length, long.total]).toEqual([40, 100]);
  const past = await lessonOf({ game: 'blanks', equation: '0*(_-_-_-_-_-_-_)=0' });
  expect(worded(past.message)).toBe('There are too many solutions to list');
});
