import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shortSolutions } from '../../src/games/tiles/workshop/goal.ts';
import { solveTiles } from '../../src/games/tiles/workshop/solve.ts';
import { boundedArithmetic } from '../../src/math/bounded.ts';
import { evaluate } from '../../src/math/evaluate.ts';
import { leavesOf } from '../../src/math/expression.ts';
import { ideaKey, plainestForm } from '../../src/math/idea.ts';
import { identityOf } from '../../src/math/identities.ts';
import { parseExpression } from '../../src/math/parse.ts';
import { print } from '../../src/math/print.ts';
import counts from '../fixtures/idea-counts.json';
import pairs from '../fixtures/idea-pairs.json';

const read = (text) => parseExpression(text, { marks: true });

test.each([
  ...pairs,
  { a: '4*6+(5-5)', b: '4*6-(5-5)', same: true },
  { a: '2*3-6+9*0', b: '6-9*0-2*3', same: true },
  { a: '4*6*1', b: '4*6/1', same: false },
  { a: '2^(3-5)', b: '2^(5-3)', same: false },
])('$a and $b are one idea: $same', ({ a, b, same }) => {
  expect(ideaKey(read(a)) === ideaKey(read(b))).toBe(same);
});

test.each(counts)('known ideas: $tiles → $target', ({ maxTiles, unpadded, ideas, ...board }) => {
  const solutions = shortSolutions({ ...board, operators: 'basic' }, maxTiles).map(({ expression }) => expression);
  const bySize = ideas.map((_, index) => solutions.filter((solution) => leavesOf(solution).length === index + 1));
  expect(bySize.map((ofSize) => ofSize.length)).toEqual(unpadded);
  expect(bySize.map((ofSize) => new Set(ofSize.map(ideaKey)).size)).toEqual(ideas);
});

test.each([
  ['4-35*(2-20)', '35 × (20 − 2) + 4'],
  ['3/4*8', '8 × 3 ÷ 4'],
  ['((2))-9+10', '10 + 2 − 9'],
  ['9+(3-5)^3', '9 − (5 − 3)^3'],
  ['(3-10)%4+9', '9 + (3 − 10) mod 4'],
  ['8/(3-8/3)', '8 ÷ (3 − 8 ÷ 3)'],
  ['1/2+7+5/2', '5 ÷ 2 + 1 ÷ 2 + 7'],
  ['10-4*(2-3)', '10 − 4 × (2 − 3)'],
])('the plainest form of %s is %s', (given, plainest) => {
  expect(print(plainestForm(read(given)))).toBe(plainest);
});

test('where identities are allowed, they are plainer than a negative step', () => {
  expect(print(plainestForm(read('10-4*(2-3)'), { identities: true }))).toBe('10 + 4 × (3 − 2)');
});

function factsOf(expression) {
  const steps = [];
  const value = evaluate(expression, boundedArithmetic, steps);
  const count = (holds) => steps.filter(holds).length;
  return {
    same: {
      value,
      key: ideaKey(expression),
      tiles: leavesOf(expression)
        .map((leaf) => print(leaf))
        .sort(),
      identities: count(({ operation, operands }) => identityOf(operation.operator, operands)),
    },
    awkwardness: 100 * count(({ result }) => result.denominator !== 1n) + count(({ result }) => result.numerator < 0n),
  };
}

test('all forms of an idea have one plainest form, which is as valid as each and no more awkward', () => {
  const tiles = fc.array(fc.nat(9), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(
      tiles,
      fc.integer({ min: -9, max: 24 }),
      fc.constantFrom('basic', 'all'),
      (tiles, target, operators) => {
        const plainestByKey = new Map();
        for (const given of solveTiles({ tiles, target, operators }).solutions.slice(0, 150).map(read)) {
          const text = print(plainestForm(given));
          const [before, after] = [given, read(text)].map(factsOf);
          expect(after.same).toEqual(before.same);
          expect(after.awkwardness).toBeLessThanOrEqual(before.awkwardness);
          const unmarked = text.replace(/(?<=\d)[a-d]/g, '');
          expect(unmarked).toBe(plainestByKey.get(before.same.key) ?? unmarked);
          plainestByKey.set(before.same.key, unmarked);
        }
      },
    ),
    { numRuns: 60 },
  );
});
