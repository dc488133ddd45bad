import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/random.ts';
import { explain } from '../../../src/games/blanks/explain/explain.ts';
import { APPROACHES } from '../../../src/games/blanks/explain/explanation.ts';
import { readFilling } from '../../../src/games/blanks/rules/filling.ts';
import { readPuzzle } from '../../../src/games/blanks/rules/read-template.ts';
import { blanksRules } from '../../../src/games/blanks/rules/rules.ts';
import { workOut } from '../../../src/games/blanks/rules/steps.ts';
import { solveBlanks } from '../../../src/games/blanks/workshop/solve.ts';
import { STARTER_DRAFTS } from '../../../src/games/blanks/workshop/starters.ts';
import { blanksWorkshop as workshop } from '../../../src/games/blanks/workshop/workshop.ts';
import { inWords } from '../../../src/language/in-words.ts';
import { worded } from '../../../src/language/say.ts';

const verify = (fields) => workshop.verify({ game: 'blanks', ...fields });
const generate = (level, seed, filters?) => workshop.generate(level, seededRandom(`${seed}`), filters);

describe('drafts', () => {
  test.each([
    '1/2,1,2,sqrt(2),sqrt(4),sqrt(8)',
    '½; 1; 2; √2; √4; √8',
    '1 / 2  1 2 sqrt 2 SQRT(4) √8',
    '½,1,2,√2,√4,√8,',
  ])('reads the keypad %s', (choices) => {
    expect(verify({ equation: '? x __ = 2', choices }).puzzle).toEqual({
      game: 'blanks',
      level: 'master',
      equation: '_*_=2',
      choices: ['1/2', '1', '2', 'sqrt(2)', 'sqrt(4)', 'sqrt(8)'],
      count: 3,
    });
  });

  test.each([
    { equation: '□ × □ + □ = 47' },
    { equation: '_*_+_', target: '47', level: ' Standard ' },
    { equation: '_*_+_=47', target: '47', level: 'standard', choices: '0 1 2 3 4 5 6 7 8 9' },
  ])('reads %o', (fields) => {
    expect(verify(fields).puzzle).toMatchObject({ level: 'standard', equation: '_*_+_=47', count: 3 });
  });

  test.each([
    [{}, 'needs an equation'],
    [{ equation: '_*_=97' }, 'no solution'],
    [{ equation: '_*_=49' }, 'only 1 solution'],
    [{ equation: '_*_+_=5' }, '16 solutions'],
    [{ equation: '_*_=24', target: '12' }, 'not the one in the equation'],
    [{ equation: '_*_=24', level: 'hard' }, 'standard or master'],
    [{ equation: '_*_=24', level: 'master' }, 'needs choices'],
    [{ equation: '_*_=24', level: 'standard', choices: '3,8' }, 'make it Master'],
    ...['2-Jan', 'Jan-02', '02. Feb', '1/2/2031', '01.02.31', '2031-01-02', '1, 2, 2-Jan'].map((choices) => [
      { equation: '_*_=2', choices },
      'a spreadsheet turned into a date',
    ]),
    [{ equation: '_*_', target: '2-Jan', choices: '1,1/2' }, 'a spreadsheet turned into a date'],
    [{ equation: '_*_*√2=28284271247/10000000000', choices: '1/2,1,2,4' }, 'no solution'],
  ])('refuses to publish %o', (fields, cause) => expect(worded(verify(fields).message)).toContain(cause));

  test('lets anybody share a puzzle that has a solution, with warnings', () => {
    const compose = (equation) => workshop.compose({ game: 'blanks', equation });
    expect(inWords(compose('_*_+_=5'))).toMatchObject({
      puzzle: { count: 16 },
      warnings: [expect.stringContaining('2 to 8')],
    });
    expect(compose('_-_+_=16').warnings.map(worded).join()).toContain('players may take them for one');
    expect(compose('_*_+_=47').warnings).toEqual([]);
  });
});

describe('the generator', () => {
  test.each(['standard', 'master'])('makes varied %s puzzles that verify and play to the end', (level) => {
    const shapes = new Set();
    const sizes = new Set();
    for (let seed = 0; seed < 150; seed++) {
      const puzzle = generate(level, seed);
      expect(workshop.verify(blanksRules.draftOf(puzzle))).toEqual({ puzzle, warnings: [] });
      const [left, target] = puzzle.equation.split('=');
      expect(Number(target)).toBeLessThanOrEqual(999);
      shapes.add(left.replace(/\d+/g, 'n'));
      sizes.add(left.split('_').length - 1);
      const end = workshop
        .solve(puzzle)
        .reduce((state, move) => blanksRules.play(state, move).state, blanksRules.start(puzzle));
      expect(blanksRules.status(end).completed).toBe(true);
      if (level === 'master') expect(workshop.solve(puzzle).join()).toMatch(/\/|sqrt/);
    }
    expect(shapes.size).toBeGreaterThanOrEqual(20);
    expect([...sizes].sort()).toEqual([2, 3, 4, 5]);
    expect(generate(level, 'again')).toEqual(generate(level, 'again'));
  });

  test('never makes a starter', () => {
    const topic = { operators: ['multiply', 'add'], targets: { from: 58, to: 58 } };
    const equations = Array.from({ length: 60 }, (_, seed) => generate('standard', seed, topic).equation);
    expect(STARTER_DRAFTS.map(({ equation }) => equation)).toContain('_*_+_=58');
    expect(equations).not.toContain('_*_+_=58');
  });

  test.each([
    ['standard', { operators: ['add'] }, /[−×÷^√]/],
    ['standard', { operators: ['subtract', 'divide'], noNegatives: true }, /[+×^√]|−\d/],
    ['standard', { numbers: { from: 2, to: 6 }, operators: ['multiply'] }, /^[017] |× [01789] /],
    ['master', { noFractions: true, noNegatives: true }, /\/|−\d/],
    ['master', { operators: ['add', 'multiply'] }, /[−÷^√]/],
  ])('keeps a %s puzzle to the topic %o', (level, filters, offTopic) => {
    for (let seed = 0; seed < 12; seed++) {
      const puzzle = generate(level, seed, { ...filters, targets: { from: 2, to: 40 } });
      expect(Number(puzzle.equation.split('=')[1])).toBeLessThanOrEqual(40);
      const template = readPuzzle(puzzle);
      const steps = workshop.solve(puzzle).flatMap((move) => workOut(template, readFilling(template, move)));
      for (const { text } of steps) expect(worded(text)).not.toMatch(offTopic);
    }
  });

  test.each([{ operators: ['modulo'] }, { numbers: { from: 20, to: 21 } }, { targets: { from: 2000, to: 3000 } }])(
    'says when nothing fits %o',
    (filters) => {
      for (const level of ['standard', 'master']) expect(generate(level, 0, filters).code).toBe('nothing-fits');
    },
  );
});

test('the starters are fit to publish, three for each approach', () => {
  for (const { approach, ...draft } of STARTER_DRAFTS) {
    const { puzzle, warnings } = workshop.verify(draft);
    expect([puzzle.equation, warnings, explain(puzzle).approach]).toEqual([draft.equation, [], approach]);
  }
  expect(STARTER_DRAFTS.map(({ approach }) => approach)).toEqual(APPROACHES.flatMap((name) => [name, name, name]));
});

test('hints give the first step of the argument, then one blank of a missing solution', () => {
  const { puzzle } = verify({ equation: '_*_+_=47' });
  expect(inWords(workshop.hints(puzzle, ['8,5,7', 'nonsense']))).toEqual({
    opening: 'argument',
    solution: '5,9,2',
    lines: [worded(explain(puzzle).steps[0].text), 'One missing solution looks like this: □ × 9 + □ = 47.'],
  });
  expect(workshop.hints(puzzle, ['8,5,7', '7,6,5'])).toEqual(workshop.hints(puzzle, ['8,5,7']));
  expect(workshop.hints(puzzle, workshop.solve(puzzle))).toBeUndefined();
});

test.each([
  ['_*_+_', undefined],
  ['_*_*_ = 5', '1/2,2,√2,√8,3'],
])('suggests targets for %s', (equation, choices) => {
  const suggested = workshop.suggestTargets({ game: 'blanks', equation, choices });
  expect(suggested.length).toBeGreaterThan(2);
  for (const { target, solutions } of suggested) {
    expect(solveBlanks({ equation: `${equation.split('=')[0]}=${target}`, choices }).count).toBe(solutions);
    expect(solutions >= 2 && solutions <= 8).toBe(true);
  }
});
