import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keyMaker, textsOf } from '../../../src/games/blanks/rules/filling.ts';
import { readTemplate } from '../../../src/games/blanks/rules/read-template.ts';
import { enumerateHits } from '../../../src/games/blanks/workshop/enumerate.ts';
import { countBlanks, solveBlanks } from '../../../src/games/blanks/workshop/solve.ts';
import vectors from '../../fixtures/blanks.json';
import { puzzles } from './arbitraries.ts';

function expectPlainResult(query) {
  const template = readTemplate(query.equation, query.choices);
  const keyOf = keyMaker(template);
  const keyOfHit = new Map(enumerateHits(template).map((hit) => [`${textsOf(template, hit)}`, keyOf(hit)]));
  const keys = [...new Set(keyOfHit.values())].sort();
  const { count, arrangements, solutions } = solveBlanks(query);
  expect({ count, arrangements }).toEqual({ count: keys.length, arrangements: keyOfHit.size });
  expect(solutions.map((solution) => keyOfHit.get(`${solution}`)).sort()).toEqual(keys);
}

test.each(vectors)('$equation with $choices', ({ count, arrangements, ...query }) => {
  const solved = solveBlanks(query);
  expect(solved).toMatchObject({ count, arrangements });
  expect(solved.solutions).toHaveLength(count);
});

test('equals the plain enumeration on random templates and keypads', () => {
  fc.assert(fc.property(puzzles, expectPlainResult), { numRuns: 500 });
});

test.each([
  ['a step that overflows in one order only', '_*_*_=0', ['0', '9^200', '2']],
  ['a root that is lost in one order only', '_+_+_=sqrt(2)', ['9^20', '-9^20', 'sqrt(2)']],
  ['runs that share keys in part', '_*2+_*3+_*_=12', undefined],
  ['a fraction too small for a double', '_/_*_=2', ['(1/9)^400', '2*(1/9)^400', '1', '2']],
  ['a base next to 1', '(_+_)^(_*_)=1', ['1', '0', '1/9^20', '3']],
])('equals it for %s', (_, equation, choices) => expectPlainResult({ equation, choices }));

test('lists solutions in keypad order', () => {
  expect(solveBlanks({ equation: '_*_+_=47' }).solutions.map(String)).toEqual(['5,8,7', '5,9,2', '6,7,5']);
});

test('counts without listing', () => {
  expect(countBlanks({ equation: '0*(_-_-_-_-_-_-_-_-_)=0' })).toEqual({ count: 1e9, arrangements: 1e9 });
  // Multisets of nine digits: 18 choose 9.
  expect(countBlanks({ equation: '0*(_+_+_+_+_+_+_+_+_)=0' })).toEqual({ count: 48_620, arrangements: 1e9 });
  // Unordered pairs of 10,000 different differences.
  expect(countBlanks({ equation: '0*((_-_-_-_)*(_-_-_-_))=0' })).toEqual({ count: 50_005_000, arrangements: 1e8 });
});

test('solves puzzles of the most fillings, and agrees with a count by sums of products', () => {
  const keys = Array.from({ length: 31 }, (_, index) => index + 1);
  const products = keys.flatMap((a) => keys.map((b) => a * b));
  const ways = new Map();
  for (const product of products) ways.set(product, (ways.get(product) ?? 0) + 1);
  let arrangements = 0;
  for (const a of products) for (const b of products) arrangements += ways.get(a + b - 500) ?? 0;
  expect(countBlanks({ equation: '_*_+_*_-_*_=500', choices: keys }).arrangements).toBe(arrangements);

  const roots = keys.map((key) => `sqrt(${key + 1})`);
  expect(countBlanks({ equation: '_/_-_/_-_/_=1', choices: roots }).count).toBeGreaterThan(0);
});

test('refuses past its limits', () => {
  expect(() => solveBlanks({ equation: '0*(_-_-_-_-_-_-_-_-_)=0' })).toThrow(
    /past the limit of a million in a listing$/,
  );
  const choices = Array.from({ length: 31 }, (_, index) => `sqrt(${index + 2})`);
  expect(() => countBlanks({ equation: '0*(_/_-_/_-_/_)=0', choices })).toThrow('limit on work and memory');
  const large = Array.from({ length: 31 }, (_, index) => 4 * index + 3);
  expect(() => countBlanks({ equation: '_^_+_^_-_^_=1', choices: large })).toThrow('limit on work and memory');
});
