import { expect, test } from 'vitest';
import pool from '../fixtures/guess-pool.json';
import { reckon } from '../support/reckon.ts';

const mark = (guess, answer, ...options) => reckon(['guess', 'mark', guess, '--answer', answer, ...options]);

test('marks a guess, for a program and for a person', () => {
  expect(mark('(3+4)*3', '(2+5)*3', '--json').json()).toEqual({
    marks: ['absent', 'correct', 'absent', 'correct', 'correct'],
    value: '21',
    equalsTarget: true,
    won: false,
  });
  expect(mark('(6 ÷ 5) ÷ 4', '(6/4)/3')).toMatchObject({
    status: 0,
    stdout: '(6 ÷ 5) ÷ 4 = 3/10, not 1/2\n6 right, ÷ right, 5 absent, ÷ right, 4 elsewhere\n',
  });
});

test('a rearranged answer wins, unless the order must be exact', () => {
  expect(mark('(5+2)*3', '(2+5)*3', '--json').json().won).toBe(true);
  expect(mark('(5+2)*3', '(2+5)*3', '--json', '--exact-order').json().won).toBe(false);
});

test('a bad guess is refused, and a bad answer is a wrong call', () => {
  const refused = mark('(2+5)/0', '(2+5)*3', '--json');
  expect([refused.status, refused.json().verdict]).toEqual([1, 'domain']);
  expect(mark('(2+5)*3', '(12+5)*3')).toMatchObject({
    status: 2,
    stderr: 'error: --answer: Each number is one digit, from 0 to 9\n',
  });
});

test('lists the pool', () => {
  expect(reckon(['guess', 'pool', '--json']).json()).toEqual(pool);
  expect(reckon(['guess', 'pool']).stdout).toContain('96 targets, 10,827 equations');
});
