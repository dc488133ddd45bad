import { expect, test } from 'vitest';
import { reckon } from '../support/reckon.ts';

const blanks = (...args) => reckon(['blanks', ...args]);

test('solve lists, or only counts', () => {
  expect(blanks('solve', '_*_=24', '--json').json()).toEqual({
    count: 2,
    arrangements: 4,
    solutions: [
      ['3', '8'],
      ['4', '6'],
    ],
  });
  expect(blanks('solve', '_*_*_+_*_*_-_*_=1201', '--count', '--json').json()).toEqual({ count: 4, arrangements: 76 });
  expect(blanks('solve', '□ × □ = 4', '--choices', '-2,√2,√8').stdout).toBe(
    '−2 × (−2) = 4\n√2 × √8 = 4\n2 solutions, in 3 arrangements\n',
  );
});

test('check judges fillings in order, also those that begin with a minus sign', () => {
  const result = blanks(
    'check',
    '-1+_/_*_=-3',
    '--choices',
    '-1,0,1,2',
    '-1,1,2',
    '2,1,-1',
    '1,0,1',
    '1,1,1',
    '--json',
  );
  expect(result.json().map(({ verdict }) => verdict)).toEqual(['accepted', 'accepted', 'domain', 'wrong-value']);
  expect(result.status).toBe(1);
  const piped = reckon(['blanks', 'check', '_*_+_=47', '-', '--steps'], { input: '5,8,7\n' });
  expect(piped).toMatchObject({
    status: 0,
    stdout: 'accepted: Correct: 5 × 8 + 7 = 47\n  5 × 8 = 40\n  40 + 7 = 47\n',
  });
});

test('explain gives the approach, the steps and the solutions', () => {
  const { approach, steps, solutions } = blanks('explain', '_*_+_=47', '--json').json();
  expect(approach).toBe('remainder-range');
  expect(steps.at(-1).text).toContain('exactly 3 solutions');
  expect(solutions).toHaveLength(3);
});

test.each([
  [['solve', '_*(_+_=12'], 'never closed'],
  [['solve', '_*_=2', '--choices', '1,2,2'], 'repeated'],
  [['explain', '_+_+_+_+_+_+_+_+_+_=9'], 'too many fillings'],
  [['solve', '0*(_-_-_-_-_-_-_-_-_)=0'], '--count'],
  [['check', '_*_=24', '3,8', '--stpes'], "unknown option '--stpes'"],
])('%j is a wrong call', (args, cause) => {
  expect(blanks(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});
