import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRefusal } from '../../src/core/refusal.ts';
import { costedSteps, easiestOrder, effortOf } from '../../src/effort/solution.ts';
import { WEIGHTS } from '../../src/effort/weights.ts';
import { boundedArithmetic } from '../../src/math/bounded.ts';
import { evaluate, exactArithmetic } from '../../src/math/evaluate.ts';
import { constant, operation } from '../../src/math/expression.ts';
import { ideaKey, plainestForm } from '../../src/math/idea.ts';
import { identityOf } from '../../src/math/identities.ts';
import { parseExpression } from '../../src/math/parse.ts';
import { print } from '../../src/math/print.ts';
import pairs from '../fixtures/idea-pairs.json';

const read = (text) => parseExpression(text, { marks: true });
const effort = (text, options) => effortOf(read(text), options);
const totalOf = (expression) => costedSteps(expression).reduce((total, { cost }) => total + cost, 0);

function stepsOf(expression) {
  const steps = [];
  evaluate(expression, exactArithmetic, steps);
  return steps;
}
const hasIdentity = (expression) =>
  stepsOf(expression).some(({ operation, operands }) => identityOf(operation.operator, operands));
const isPlain = (expression) =>
  stepsOf(expression).every(({ result }) => result.denominator === 1n && result.numerator > 0n);

test.each([
  ['100*5+6', '23*(17+5)'],
  ['100*5+6', '23*17+100+15'],
  ['100*7', '13*17'],
  ['75*8', '73*8'],
  ['(100+3)*7', '(94+3)*17'],
  ['500+300', '487+236'],
  ['12*2', '6*(8-4)'],
  ['8*3*(7-5)/2', '8/(3-8/3)'],
  ['75*6/50*(100+3)+25', '((100+6)*3*75-50)/25'],
  ['(9+5/2)*8', '50*(2+3/75)'],
  ['12^2-13', '7^4-13'],
  ['5!+11', '5!+8!*7!%13'],
  ['9+2^(5-3)', '9+2^(3-5)'],
])('%s is easier than %s', (easier, harder) => {
  expect(effort(easier)).toBeLessThan(effort(harder));
});

test('a lone tile takes no effort', () => {
  expect(effort('100')).toBe(0);
  expect(costedSteps(read('100'))).toEqual([]);
});

test('the forms of one idea take the same effort', () => {
  const forms = pairs.filter(({ same }) => same);
  expect(forms.length).toBeGreaterThan(5);
  for (const { a, b } of forms) expect(effort(a), `${a} and ${b}`).toBe(effort(b));
});

test.each([
  ['6+(5*100)', '100 × 5 + 6'],
  ['4-35*(2-20)', '35 × (20 − 2) + 4'],
  ['5a/4*8+5b', '8 ÷ 4 × 5a + 5b'],
  ['8/(3-8/3)', '8 ÷ (3 − 8 ÷ 3)'],
  ['9+(3-5)^3', '9 − (5 − 3)^3'],
  ['(3-10)%4+9', '9 + (3 − 10) mod 4'],
  ['10-4*(2-3)', '10 − 4 × (2 − 3)'],
  ['3-10', '3 − 10'],
])('the easiest order of %s is %s', (given, easiest) => {
  expect(print(easiestOrder(read(given)))).toBe(easiest);
});

test('a pair is cancelled first only where the rules allow × 1', () => {
  const idea = read('7*4*6/7');
  expect(hasIdentity(easiestOrder(idea, { identities: true }))).toBe(true);
  expect(hasIdentity(easiestOrder(idea))).toBe(false);
  expect(effortOf(idea, { identities: true })).toBeLessThan(effortOf(idea));
});

test.each([
  ['100*5+6', ['step multiply size offTarget', 'step addend sum term mixed']],
  ['23*17', ['step multiply longhand']],
  ['(3-10)*1', ['step subtract sum term negative', 'step idle negative']],
  ['3/75*50', ['step divide fraction denominator size offTarget', 'step multiply fraction denominator']],
  [
    '6!/(5+4)',
    [
      'step factorial size offTarget overshoot',
      'step addend sum term spentFactor size offTarget',
      'step divide bracket',
    ],
  ],
])('the steps of %s have their reasons', (text, codes) => {
  expect(costedSteps(read(text)).map(({ reasons }) => reasons.map(({ code }) => code).join(' '))).toEqual(codes);
});

test('numbers beyond doubles have a finite effort and an exact order', () => {
  for (const text of ['200!/199!', '(3^40+5-3^40)*2', '7^30%11+2', '2/200!*199!*300']) {
    expect(effort(text)).toBeLessThan(1000);
    expect(evaluate(easiestOrder(read(text)), exactArithmetic)).toEqual(evaluate(read(text), exactArithmetic));
  }
});

test('what has no value, or too many orders, is refused', () => {
  expect(() => effort('4/(2-2)')).toThrow('no value');
  expect(() => effort('1+2+3+4+5+6+7+8+9+10+11')).toThrow('up to 10 numbers');
});

const BASIC = ['add', 'subtract', 'multiply', 'divide'];
const tile = fc.oneof(fc.integer({ min: 0, max: 13 }), fc.constantFrom(25, 50, 75, 100)).map(constant);

function trees(size, binary, unary) {
  const bare =
    size === 1
      ? tile
      : fc
          .integer({ min: 1, max: size - 1 })
          .chain((left) =>
            fc.tuple(fc.constantFrom(...binary), trees(left, binary, unary), trees(size - left, binary, unary)),
          )
          .map((parts) => operation(...parts));
  return fc
    .tuple(bare, fc.constantFrom(...unary, ...Array(8)))
    .map(([tree, sign]) => (sign ? operation(sign, tree) : tree));
}

const solutions = (binary, unary = []) =>
  fc
    .integer({ min: 2, max: 6 })
    .chain((size) => trees(size, binary, unary))
    .filter((tree) => !isRefusal(evaluate(tree, boundedArithmetic)));

test('the easiest order keeps the idea, the value, the effort and the rules', () => {
  const any = fc.oneof(solutions(BASIC), solutions([...BASIC, 'modulo', 'power'], ['root', 'factorial']));
  fc.assert(
    fc.property(any, fc.boolean(), (idea, identities) => {
      const easiest = easiestOrder(idea, { identities });
      expect(ideaKey(easiest)).toBe(ideaKey(idea));
      expect(evaluate(easiest, exactArithmetic)).toEqual(evaluate(idea, exactArithmetic));
      expect(effortOf(idea, { identities })).toBeGreaterThanOrEqual(WEIGHTS.step);
      for (const form of [easiest, plainestForm(idea)]) {
        expect(effortOf(form, { identities })).toBeCloseTo(effortOf(idea, { identities }), 6);
      }
      if (!identities && !hasIdentity(idea)) expect(hasIdentity(easiest)).toBe(false);
    }),
    { numRuns: 500 },
  );
});

test('whole, positive steps stay so, add up to the effort, and cost no more than any other order', () => {
  fc.assert(
    fc.property(solutions(BASIC).filter(isPlain), (idea) => {
      const identities = hasIdentity(idea);
      const easiest = easiestOrder(idea, { identities });
      if (!identities) expect(isPlain(easiest)).toBe(true);
      expect(totalOf(easiest)).toBeCloseTo(effortOf(idea, { identities }), 6);
      expect(totalOf(easiest)).toBeLessThanOrEqual(totalOf(idea) + 1e-6);
    }),
    { numRuns: 500 },
  );
});
