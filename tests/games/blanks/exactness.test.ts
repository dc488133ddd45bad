import { Decimal } from 'decimal.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRefusal, orThrow } from '../../../src/core/refusal.ts';
import { readTemplate } from '../../../src/games/blanks/rules/read-template.ts';
import { judge } from '../../../src/games/blanks/rules/rules.ts';
import { countBlanks } from '../../../src/games/blanks/workshop/solve.ts';
import { parseSides } from '../../../src/math/parse.ts';

test.each([
  ['(_-sqrt(_*_))^_=0', '8,7,9,8', 'wrong-value'],
  ['sqrt(_)/(_^_*_)=0', '2,9,9,9', 'domain'],
  ['_^20+sqrt(_)=9^20', '9,2', 'wrong-value'],
  ['_^20+sqrt(_)-9^20=sqrt(2)', '9,2', 'accepted'],
  ['sqrt(_^40+_)=9^20', '9,1', 'wrong-value'],
  ['1+(sqrt(_)-1)^3000=1', '2', 'wrong-value'],
  ['(sqrt(_)-1)^500*(sqrt(_)+1)^500=1', '2,2', 'accepted'],
  ['sqrt(_+_*sqrt(6))=sqrt(2)+sqrt(3)', '5,2', 'accepted'],
  ['sqrt(_+sqrt(3))-sqrt(_-sqrt(3))=sqrt(2)', '2,2', 'accepted'],
  ['(sqrt(_)*sqrt(_)-1)^(9^99)=1', '2,2', 'accepted'],
  // Tiny, huge and all but whole.
  ['(sqrt(_)-1)^40/(sqrt(_)-1)^40=1', '2,2', 'accepted'],
  ['0*(_^20*sqrt(_)/2)=0', '9,2', 'domain'],
  ['_^((_+sqrt(_))^40)=1', '1,1,2', 'domain'],
  ['sqrt(0-(sqrt(_)-1)^40)=0', '2', 'domain'],
  ['0^((sqrt(_)-1)^40)=0', '2', 'domain'],
  ['(sqrt(_)-1)^9999=0', '2', 'domain'],
])('%s with %s is %s', (equation, filling, verdict) => {
  expect(judge(orThrow(readTemplate(equation)), [], filling).verdict).toBe(verdict);
});

test('a tiny quotient is no solution of an equation for 0', () => {
  expect(countBlanks({ equation: 'sqrt(_)/(_^_*_)=0', choices: '2,8,9' }).count).toBe(0);
});

// The oracle shares only the parser: decimals of 400 digits, equal when 300 of them agree.
const Precise = Decimal.clone({ precision: 400 });
const isClose = (a, b) => a.minus(b).abs().lte(Precise.max(a.abs(), b.abs()).times('1e-300'));
const isWhole = (value) => isClose(value, value.round());
const roots = new Map();
class OutOfReach extends Error {}

function step(operator, a, b, wholeOnly) {
  const whole = (value) => (!wholeOnly || isWhole(value) ? value : undefined);
  if (operator === 'add') return isClose(a, b.negated()) ? new Precise(0) : a.plus(b);
  if (operator === 'subtract') return isClose(a, b) ? new Precise(0) : a.minus(b);
  if (operator === 'multiply') return a.times(b);
  if (operator === 'negate') return a.negated();
  if (operator === 'divide') return b.isZero() ? undefined : whole(a.dividedBy(b));
  if (operator === 'root') {
    if (!roots.has(`${a}`)) roots.set(`${a}`, a.lt(0) ? undefined : a.sqrt());
    return roots.get(`${a}`);
  }
  if (!isWhole(b) || (a.isZero() && b.lte(0))) return undefined;
  if (b.abs().gt(60)) throw new OutOfReach();
  return b.lt(0) ? whole(a.pow(b.round())) : a.pow(b.round());
}

function oracle(node, blanks, wholeOnly) {
  if (node.kind !== 'operation') return node.kind === 'blank' ? blanks[node.index] : new Precise(`${node.value}`);
  const operands = node.operands.map((operand) => oracle(operand, blanks, wholeOnly));
  const value = operands.includes(undefined) ? undefined : step(node.operator, operands[0], operands[1], wholeOnly);
  if (value && Math.abs(value.e) > 60) throw new OutOfReach();
  return value;
}

const sidesOf = (text) => orThrow(parseSides(text, { negation: true, blanks: true }));
const HARD = ['9^20', 'sqrt(2)/9^12', '(8-sqrt(63))^8', 'sqrt(9^24+1)', '9^12', '(1+sqrt(2))^30', 'sqrt(3+sqrt(8))'];
const KEYS = [...HARD, '0', '1', '2', '-1', '1/2', 'sqrt(2)', 'sqrt(8)', '1+sqrt(2)', '665857/470832'];

function template(blanks) {
  if (blanks === 1) return fc.constantFrom('_', '_', 'sqrt(_)', '(sqrt(_)-1)^30', '(_+9^15)', '(_*sqrt(2))');
  return fc
    .integer({ min: 1, max: blanks - 1 })
    .chain((left) => fc.tuple(template(left), fc.constantFrom(...'++--**//^'), template(blanks - left)))
    .chain((parts) => fc.constantFrom(`(${parts.join('')})`, `(${parts.join('')})`, `sqrt(${parts.join('')})`));
}

const cases = fc.oneof(
  fc.record({ left: template(3), choices: fc.shuffledSubarray(KEYS, { minLength: 3, maxLength: 3 }) }),
  fc.record({ left: template(2) }),
);

test('the checker and the solver agree with decimals of 400 digits on every filling', () => {
  const check = ({ left, choices }, seed, isZero) => {
    const keys = choices ?? [...'0123456789'];
    const values = keys.map((key) => oracle(sidesOf(key).left, [], false));
    let fillings = [[]];
    for (const _ of left.match(/_/g)) fillings = fillings.flatMap((some) => keys.map((_, place) => [...some, place]));
    const own = [...fillings[seed % fillings.length]];
    const equation = `${left}=${isZero ? 0 : left.replace(/_/g, () => `(${keys[own.shift()]})`)}`;
    const sides = sidesOf(equation);
    let expected = [];
    try {
      const target = oracle(sides.right, [], false);
      fc.pre(target !== undefined);
      expected = fillings.map((filling) => {
        const blanks = filling.map((place) => values[place]);
        const value = oracle(sides.left, blanks, !choices);
        return !value ? 'domain' : isClose(value, target) ? 'accepted' : 'wrong-value';
      });
    } catch (error) {
      fc.pre(!(error instanceof OutOfReach));
      throw error;
    }
    const read = readTemplate(equation, choices);
    expect(isRefusal(read)).toBe(false);
    expect(fillings.map((filling) => judge(read, [], `${filling.map((place) => keys[place])}`).verdict)).toEqual(
      expected,
    );
    expect(countBlanks({ equation, choices }).arrangements).toBe(expected.filter((one) => one === 'accepted').length);
  };
  fc.assert(fc.property(cases, fc.nat(), fc.boolean(), check), { numRuns: 40 });
});
