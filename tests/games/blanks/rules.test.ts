import { describe, expect, test } from 'vitest';
import { orThrow } from '../../../src/core/refusal.ts';
import { compareValues } from '../../../src/games/blanks/rules/compare.ts';
import { readFilling } from '../../../src/games/blanks/rules/filling.ts';
import { splitList } from '../../../src/games/blanks/rules/keypad.ts';
import { readTemplate } from '../../../src/games/blanks/rules/read-template.ts';
import { blanksRules, judge } from '../../../src/games/blanks/rules/rules.ts';
import { workOut } from '../../../src/games/blanks/rules/steps.ts';
import { inWords } from '../../../src/language/in-words.ts';
import { worded } from '../../../src/language/say.ts';
import { parseExpression } from '../../../src/math/parse.ts';

const read = (equation, choices?) => readTemplate(equation, choices && splitList(choices));

function submit(equation, choices, ...moves) {
  const template = orThrow(read(equation, choices));
  const found = [];
  return moves.map((move) => {
    const verdict = judge(template, found, move);
    if (verdict.verdict === 'accepted') found.push(verdict.find);
    return inWords(verdict);
  });
}

describe('the same solution', () => {
  test.each([
    ['_+_=5', undefined, '1,4', '4,1', 'duplicate'],
    ['_+_+_=6', undefined, '1,2,3', '1,3,2', 'duplicate'],
    ['(_+_)+_=6', undefined, '1,2,3', '1,3,2', 'accepted'],
    ['(_+_)+_=6', undefined, '1,2,3', '2,1,3', 'duplicate'],
    ['_-_+_=6', undefined, '5,2,3', '3,2,5', 'accepted'],
    ['_*9+_*_=45', undefined, '2,3,9', '3,9,2', 'duplicate'],
    ['(_*_)+_*_=14', undefined, '1,2,3,4', '4,3,2,1', 'duplicate'],
    ['_+_=4', '2, √4', '2,2', '2,√4', 'accepted'],
    ['_*√2+_*_=5√2', '2, 3, √2', '2,3,√2', '3,2,√2', 'duplicate'],
    ['√_*_=√6', '2, 3, √2, √3', '2,√3', '3,√2', 'accepted'],
  ])('%s with %s: after %s, %s is %s', (equation, choices, first, second, expected) => {
    expect(submit(equation, choices, first, second).map(({ verdict }) => verdict)).toEqual(['accepted', expected]);
  });
});

describe('verdicts', () => {
  test.each([
    ['_*_+_=47', undefined, '5,8,6', 'wrong-value', '5 × 8 + 6 = 46, not 47'],
    ['_*_=3', '√2, √6', '√2,√6', 'wrong-value', '√2 × √6 = 2√3, not 3'],
    ['√(_+_)=2', '1, √2', '1,√2', 'wrong-value', '√(1 + √2) ≈ 1.553774, not 2'],
    ['_/_*_=7', undefined, '7,2,2', 'domain', '7 ÷ 2 is not allowed. In Standard'],
    ['_/_*_=7', '2, 7', '7,2,2', 'accepted', '7 ÷ 2 × 2 = 7'],
    ['1/(_*_-2)=1', '√2, 1', '√2,√2', 'domain', '1 ÷ 0 is not allowed. You cannot divide by zero'],
    ['√(_-_)=1', undefined, '1,2', 'domain', '√(−1) is not allowed'],
    ['√(_*_-2)=0', '√2', '√2,√2', 'accepted', 'Correct'],
    ['_^_=2', '4, 1/2', '4,1/2', 'domain', '4^(1/2) is not allowed. An exponent'],
    ['_^(_*_)=4', '2, √2', '2,√2,√2', 'accepted', '2^(√2 × √2) = 4'],
    ['_^_=1', undefined, '0,0', 'domain', '0^0'],
    ['_^(_-_)=1', undefined, '2,0,1', 'domain', 'negative power must come out whole'],
    ['_^_^_=1', undefined, '9,9,9', 'domain', 'too large'],
    ['_^_^_=1', undefined, '1,9,9', 'accepted', 'Correct'],
    ['(1+1/_^_)^(_^_)=3', '9', '9,9,9,9', 'domain', 'too large'],
    ['0*_^1024=0', undefined, '2', 'domain', 'too large'],
    ['0*_^1023=0', undefined, '2', 'accepted', 'Correct'],
    ['0*_^4095=0', '1/2', '1/2', 'accepted', 'Correct'],
    ['0*_^4096=0', '1/2', '1/2', 'domain', 'too large'],
    ['_+1/9^20=1', '1', '1', 'wrong-value', 'not 1'],
    ['-2^_=-4', undefined, '2', 'accepted', '−2^2 = −4'],
    ['_^_=4', '-2, 2', '-2,2', 'accepted', '(−2)^2 = 4'],
    ['_*_=4', '2, √2', '2,3', 'unknown-choice', '3 is not on the keypad, which has 2, √2'],
    ['_*_=4', undefined, '2', 'syntax', '2 choices'],
    ['_*_=4', undefined, '2,,2', 'syntax', '2 choices'],
  ])('%s with %s: %s is %s', (equation, choices, move, verdict, message) => {
    expect(submit(equation, choices, move)).toMatchObject([{ verdict, message: expect.stringContaining(message) }]);
  });

  test.each(['½,√8,-1', '1/2; sqrt(8); −1', '1 / 2  √ 8 -1', '(1/2) × √8 − (−1) = 2', '１/２，SQRT 8，–1'])(
    'reads the filling %s',
    (text) => expect(readFilling(orThrow(read('? x __ − □ = 2', '-1 1/2 √8')), text)).toEqual([1, 2, 0]),
  );
});

test.each([
  ['_*(_+_=12', undefined, 'never closed'],
  ['_*_', undefined, 'a target'],
  ['_+_=_', undefined, 'target cannot have a blank'],
  ['1+2=3', undefined, 'no blank'],
  ['_!=6', undefined, 'no “!”'],
  ['_=9999!', undefined, 'no “!”'],
  ['-_=1', undefined, 'not a blank'],
  ['_=1/0', undefined, 'divide by zero'],
  ['_=9^9^9', undefined, 'too large'],
  [`${'_+'.repeat(12)}_=1`, '1', 'at most 12 blanks'],
  [`${'_+'.repeat(9)}_=1`, undefined, 'too many fillings'],
  ['_=1', '1/2, ½', 'repeated'],
  ['_=1', '1, two', '“two” is not a valid choice'],
  ['_=1', '1, √(-1)', 'no square root'],
  ['_=1', '1,,2', 'empty'],
  ['_=1', '1,500; 2', 'two different numbers'],
  ['_=1', `${Array.from({ length: 33 }, (_, index) => index)}`, 'at most 32 choices'],
])('refuses %s with %s', (equation, choices, cause) => {
  expect(worded(read(equation, choices).message)).toContain(cause);
});

test.each([
  ['_*_+_=5', '√8 √2 1', ['√8 × √2 = 4', '4 + 1 = 5']],
  ['√_+√_=1', '8 2', ['√8 = 2√2', '2√2 + √2 = 3√2']],
  ['_/(_+_)=1', '1/2 1 √2', ['1 + √2 ≈ 2.414214', '(1/2) ÷ (1 + √2) = −1/2 + √2/2']],
  ['√(_-_)*_=1', '2 √2 3', ['2 − √2 ≈ 0.5857864', '√(2 − √2) ≈ 0.7653669', '≈0.7653669 × 3 ≈ 2.296101']],
  ['_^2*_-_=1', '2/3 sqrt(12) sqrt(6)', ['(2/3)^2 = 4/9', '4/9 × √12 = 8√3/9', '8√3/9 − √6 ≈ −0.909889']],
  ['_/(_-1)+_=1', '3 1 2', ['1 − 1 = 0', '3 ÷ 0']],
])('works out %s with %s', (equation, choices, expected) => {
  const template = orThrow(read(equation, choices));
  expect(workOut(template, [...template.keypad.keys()]).map(({ text }) => worded(text))).toEqual(expected);
});

test('a game keeps only new solutions, and ends with the last', () => {
  const puzzle = { game: 'blanks', level: 'standard', equation: '_*_=24', choices: [...'0123456789'], count: 2 };
  const first = blanksRules.play(blanksRules.start(puzzle), '3 8');
  expect(first.move).toBe('3,8');
  expect(inWords(blanksRules.status(first.state))).toMatchObject({ summary: '1 of 2 found', completed: false });
  const again = blanksRules.play(first.state, '8,3');
  expect(again.state).toBe(first.state);
  expect(worded(again.verdict.message)).toContain('in another order: 3 × 8');
  expect(blanksRules.status(blanksRules.play(first.state, '6,4').state)).toMatchObject({ completed: true });
});

test.each([
  ['√8 × √2', '4', 0],
  ['√2', '3/2', -1],
  ['1 + 1/9^20', '1', 1],
])('compares %s with %s', (left, right, order) => {
  expect(compareValues(parseExpression(left), parseExpression(right))).toBe(order);
});

test('describes a puzzle in one line', () => {
  const puzzle = { game: 'blanks', level: 'master', equation: '_^2+_^20=5*sqrt(2)', choices: ['1/2', 'sqrt(2)'] };
  expect(worded(blanksRules.describe(puzzle))).toBe('□² + □²⁰ = 5√2 with 1/2, √2');
});

test('a very long number is abbreviated, in a verdict and in a step', () => {
  const [{ message, filling }] = submit('_^81=1', undefined, '9');
  const abbreviated = '9^81 = 19662705…6809 (78 digits)';
  expect(message).toBe(`${abbreviated}, not 1`);
  expect(inWords(workOut(orThrow(read('_^81=1')), filling))).toEqual([{ text: abbreviated }]);
});
