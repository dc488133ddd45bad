import fc from 'fast-check';
import { afterEach, describe, expect, test } from 'vitest';
import { isRefusal, orThrow } from '../../../src/core/refusal.ts';
import { makeFragment } from '../../../src/formats/link.ts';
import { readFilling, textsOf } from '../../../src/games/blanks/rules/filling.ts';
import { splitKeypad } from '../../../src/games/blanks/rules/read-keypad.ts';
import { readTemplate } from '../../../src/games/blanks/rules/read-template.ts';
import { blanksRules, judge } from '../../../src/games/blanks/rules/rules.ts';
import { workOut } from '../../../src/games/blanks/rules/steps.ts';
import * as board from '../../../src/games/blanks/view/entry.ts';
import * as typing from '../../../src/games/blanks/view/typing.ts';
import { enumerateHits } from '../../../src/games/blanks/workshop/enumerate.ts';
import { blanksWorkshop } from '../../../src/games/blanks/workshop/workshop.ts';
import { explainBlanks, generatePuzzles, hintsFor, solveBlanks } from '../../../src/index.ts';
import { chooseNotation } from '../../../src/language/notation.ts';
import { worded } from '../../../src/language/say.ts';

const templateOf = (equation, keys) => orThrow(readTemplate(equation, keys.split(' ')));
const compose = (draft) => orThrow(blanksWorkshop.compose({ game: 'blanks', ...draft })).puzzle;
afterEach(() => chooseNotation());

describe('a keypad', () => {
  test.each([
    '0.25, 0.5, 4',
    '0.25,0.5,4',
    '0,25; 0,5; 4',
    '0,25 0,50 4',
    '.25 .5 4.0',
    '\u200f٠٫٢٥، ٠٫٥، ٤\u200f',
    '۰,۲۵؛ ۰,۵؛ ۴',
  ])('written %s is stored and linked as one', (choices) => {
    const puzzle = compose({ equation: '_ · _ = 0,125', choices });
    expect(puzzle).toMatchObject({ equation: '_*_=0.125', choices: ['0.25', '0.5', '4'], count: 1 });
    expect(makeFragment(blanksRules.draftOf(puzzle))).toBe(
      makeFragment({ game: 'blanks', level: 'master', equation: '_*_=0.125', choices: '0.25, 0.5, 4' }),
    );
  });

  test.each([
    ['0,5, 2', '0,5 for one key or 0; 5 for'],
    ['0,5 √2', '0,5 for one key or 0; 5 for'],
    ['1,2, 3', '1,2 for one key or 1; 2 for'],
    ['0,25,0,5,4', '0,25 for one key or 0; 25 for'],
    ['2,0,05', '0,05 for one key or 0; 05 for'],
    ['1,500, 750', '1500 for one key or 1; 500 for'],
  ])('written %s is asked about', (choices, readings) => {
    expect(worded(splitKeypad(choices).message)).toContain(readings);
  });

  test('of whole numbers and commas is a list', () => {
    expect(['0,5,2', '1,2', '1,2,3, 4'].map(splitKeypad)).toEqual([
      ['0', '5', '2'],
      ['1', '2'],
      ['1', '2', '3', '4'],
    ]);
  });

  test('of Standard has no decimals', () => {
    expect(worded(readTemplate('_/_=0.5').message)).toContain('only whole numbers');
  });
});

describe('a filling', () => {
  const read = (template, text) => {
    const filling = readFilling(template, text);
    return isRefusal(filling) ? worded(filling.message) : textsOf(template, filling).join(' ');
  };

  test.each([
    '0.25,4',
    '0,25; 4',
    '0,25, 4',
    '0,25 4',
    '0,25,4',
    '0,250 · 4 = 1',
    '1 = 0.25x4',
    '٠٫٢٥،٤',
    '\u2066٠،٢٥؛ ٤\u2069',
  ])('may be written %s', (text) =>
    expect(judge(templateOf('_*_=1', '0.25 0.5 2 4'), [], text).find.move).toBe('0.25,4'),
  );

  test('names a decimal that is no key', () => {
    expect(read(templateOf('_*_=1', '0.25 4'), '0,3, 4')).toContain('0.3 is not on the keypad');
  });

  test('is asked about only where the keypad allows two readings', () => {
    const template = templateOf('_+_=6', '1 1.5 2 5 5.2 1.125');
    expect(read(template, '1,5,2')).toContain('“1; 5.2” or “1.5; 2”');
    expect(['1,5', '1,5; 2', '1,125; 2', '1,5,5'].map((text) => read(template, text))).toEqual([
      '1 5',
      '1.5 2',
      '1.125 2',
      '1.5 5',
    ]);
  });

  test('is stored as a move that reads back, and is never misread with decimal commas', () => {
    const keys = ['0', '0.5', '1', '1.5', '2', '2.5', '5', '5.2', '25', '0.25', '-0.5', '1.125', '125'];
    const template = orThrow(readTemplate('_+_+_=1', keys));
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...keys), { minLength: 3, maxLength: 3 }), (filling) => {
        const withCommas = filling.map((key) => key.replace('.', ','));
        for (const text of [filling.join(), ...['; ', ', ', ' '].map((between) => withCommas.join(between))]) {
          expect(read(template, text)).toBe(filling.join(' '));
        }
        expect([filling.join(' '), 'two ways'].some((part) => read(template, withCommas.join()).includes(part))).toBe(
          true,
        );
      }),
    );
  });
});

describe('the board', () => {
  const typed = (template, text) =>
    [...text].reduce((entry, key) => typing.type(entry, key, template), board.emptyEntry(template.blanks));

  test.each(['0,25 4 0,05', '0.25,4,0.05', '0,25;4;0,05', '0,2540,05', '0,25·4+0,05', '٠٫٢٥،٤،٠٫٠٥'])(
    'takes %s with no complaint on the way',
    (text) => {
      const template = templateOf('_*_+_=1.05', '0.05 0.25 0.5 2 4');
      expect(typed(template, text)).toMatchObject({ filling: ['0.25', '4', '0.05'], typed: { objection: undefined } });
      for (let end = 1; end < text.length; end++)
        expect(typed(template, text.slice(0, end)).typed.isFaulty, text.slice(0, end)).toBeFalsy();
    },
  );

  test('asks whether 1,5 is one key or two, and does not cut 2.5 into keys', () => {
    const template = templateOf('_+_=6', '0.5 1 1.5 2 5');
    expect(worded(typed(template, '1,5').typed.objection)).toContain('“1; 5” or “1.5;”');
    expect(typed(template, '1,5;').filling).toEqual(['1.5', '']);
    expect(worded(typed(template, '2.5').typed.objection)).toContain('not on the keypad');
  });

  test('reads an unfinished list by the player’s decimal mark', () => {
    const template = templateOf('_+_+_=6', '1 1.5 5');
    expect(typed(template, '1,5').filling).toEqual(['1', '5', '']);
    chooseNotation('decimal=,');
    expect(typed(template, '1,5').filling).toEqual(['1.5', '', '']);
  });
});

describe('the working', () => {
  test('is exact', () => {
    expect(solveBlanks({ equation: '_+_=0.3', choices: [0.1, 0.2, '0.20000000000000001'] }).solutions).toEqual([
      ['0.1', '0.2'],
    ]);
  });

  test.each([
    ['_*_-_=1', '0.1 0.2 0.5', ['0.1 × 0.2 = 0.02', '0.02 − 0.5 = −0.48']],
    ['_/_+_=1', '3 4 0.5', ['3 ÷ 4 = 0.75', '0.75 + 0.5 = 1.25']],
    ['_/_=1', '1 0.3', ['1 ÷ 0.3 = 10/3']],
    ['1.5*3+_=1', '2', ['1.5 × 3 = 4.5', '4.5 + 2 = 6.5']],
  ])('of %s with %s is in decimals where they are exact', (equation, keys, steps) => {
    const template = templateOf(equation, keys);
    expect(workOut(template, [...template.keypad.keys()]).map(({ text }) => worded(text))).toEqual(steps);
  });

  test('tells a decimal constant from the key with the same digits', () => {
    expect(solveBlanks({ equation: '0.5*_+5*_=11', choices: '2; 12; 1' })).toMatchObject({ count: 2, arrangements: 2 });
  });

  test('of hints and arguments has no fractions', async () => {
    const puzzle = compose({ equation: '_+_*_=2,5', choices: '0,25; 0,5; 1,5; 2; 4' });
    const words = JSON.stringify([await hintsFor(puzzle, []), await explainBlanks(puzzle)]);
    expect(words).toContain('0.25');
    expect(words).not.toMatch(/\d\/\d/);
  });
});

test('the decimals topic gives varied puzzles that need decimals', async () => {
  const puzzles = await generatePuzzles({
    game: 'blanks',
    level: 'master',
    topic: 'decimals',
    count: 12,
    seed: 'decimals',
  });
  expect(new Set(puzzles.map(({ equation }) => equation.replace(/\d+/g, 'n'))).size).toBeGreaterThan(5);
  for (const { equation, choices } of puzzles) {
    const template = orThrow(readTemplate(equation, choices));
    expect(choices.join()).toMatch(/^[\d.,]+$/);
    const { solutions, arrangements } = solveBlanks({ equation, choices });
    expect(enumerateHits(template)).toHaveLength(arrangements);
    expect(solutions.filter((keys) => keys.join().includes('.')).length * 2).toBeGreaterThanOrEqual(solutions.length);
  }
});
