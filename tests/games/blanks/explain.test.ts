import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/random.ts';
import { argue } from '../../../src/games/blanks/explain/argue.ts';
import { firstFalseClaim } from '../../../src/games/blanks/explain/check.ts';
import { lengthOf } from '../../../src/games/blanks/explain/claims.ts';
import { explain } from '../../../src/games/blanks/explain/explain.ts';
import { whole } from '../../../src/games/blanks/explain/numbers.ts';
import { stepsOf } from '../../../src/games/blanks/explain/prose.ts';
import { approachOf } from '../../../src/games/blanks/explain/rating.ts';
import { keyMaker } from '../../../src/games/blanks/rules/filling.ts';
import { splitList } from '../../../src/games/blanks/rules/keypad.ts';
import { readPuzzle, readTemplate } from '../../../src/games/blanks/rules/read-template.ts';
import { search } from '../../../src/games/blanks/solver/search.ts';
import { solveBlanks } from '../../../src/games/blanks/workshop/solve.ts';
import { blanksWorkshop } from '../../../src/games/blanks/workshop/workshop.ts';
import { inWords } from '../../../src/language/in-words.ts';
import { worded } from '../../../src/language/say.ts';
import vectors from '../../fixtures/blanks.json';
import { puzzles } from './arbitraries.ts';

function claimsOf(template) {
  const { list, arrangements } = search(template);
  return argue(template, list(), arrangements);
}

test.each(['standard', 'master'])('500 generated %s puzzles have short, true arguments', (level) => {
  const argued = Array.from({ length: 500 }, (_, index) => {
    const template = readPuzzle(blanksWorkshop.generate(level, seededRandom(`explain ${index}`)));
    const claims = claimsOf(template);
    expect(firstFalseClaim(template, claims)).toBeUndefined();
    expect(claims.map(({ kind }) => kind)).not.toContain('search');
    const keysOf = (fillings) => fillings.map(keyMaker(template)).sort();
    expect(keysOf(claims.at(-1).solutions)).toEqual(keysOf(search(template).list()));
    return claims;
  });
  expect(argued.filter((claims) => lengthOf(claims) <= 12).length).toBeGreaterThanOrEqual(450);
  expect(argued.filter((claims) => approachOf(claims) === 'cases').length).toBeLessThanOrEqual(125);
});

test('every claim about a random puzzle of ordinary numbers is true, and reads as words', () => {
  const isOrdinary = ({ equation, choices }) => !/\^|\d{6}/.test(`${equation.replace(/\^[2_]/, '')}${choices}`);
  const property = fc.property(puzzles.filter(isOrdinary), ({ equation, choices }) => {
    const template = readTemplate(equation, choices);
    const claims = claimsOf(template);
    expect(firstFalseClaim(template, claims)).toBeUndefined();
    expect(JSON.stringify(inWords(stepsOf(template, claims)))).not.toMatch(/undefined|NaN|null|\[object| {2}| [.,]/);
  });
  fc.assert(property, { numRuns: 200 });
});

test.each(vectors.filter(({ count }) => count < 100))('argues for $equation with $choices', (query) => {
  const { steps, solutions } = inWords(explain(query));
  expect(steps[0].text).toMatch(/^Call the blanks/);
  expect(solutions).toEqual(solveBlanks(query).solutions);
});

test.each([
  ['_*_+_=47', undefined, 'remainder-range', 'A × B must be somewhere from 47 − 9 = 38 up to 47'],
  ['_*_=24', undefined, 'factor-bound', 'A is more than 4, because 4 × 4 is only 16'],
  ['_*_*_+7=77', undefined, 'factor-bound', 'Take 7 from both sides: A × B × C = 70'],
  ['√_*√_=6', undefined, 'root-identity', '√A × √B = √(A × B)'],
  ['_*_+_=7', '1 √2 √3 √8 3 √12', 'root-identity', 'So C must be a key with no root in it'],
  ['_^_=4', '-2 1/2 √2 2 4', 'cases', 'Go through every key that A could be'],
  ['_*_=97', undefined, 'factor-bound', 'So there is no solution'],
  ['_*_*_*_*_*_*_*_=1', undefined, 'cases', 'a computer search has covered all 100,000,000 ways'],
])('%s with %s goes by %s', (equation, choices, approach, words) => {
  const explanation = explain({ equation, choices: choices && splitList(choices) });
  expect(explanation.approach).toBe(approach);
  expect(explanation.steps.map(({ text }) => worded(text)).join(' ')).toContain(words);
});

test('only operands that can change places are put in order', () => {
  const kindsOf = (equation) => claimsOf(readTemplate(equation)).map(({ kind }) => kind);
  expect(kindsOf('_*_+_*_=113')).toContain('largest');
  for (const equation of ['_*_-0+_*_=113', '_*_+1/2=80', '(_+_)+_=25'])
    expect(kindsOf(equation)).not.toContain('largest');
});

describe('the checker catches a claim altered on purpose', () => {
  const withCase = (change) => (claim) => ({ cases: claim.cases.with(0, { ...claim.cases[0], ...change }) });
  test.each([
    ['undo', '_*_*_+7=77', undefined, () => ({ value: whole(71) })],
    ['unroot', '√_*√_=6', undefined, ({ to }) => ({ to: { ...to, total: whole(12) } })],
    ['range', '_*_+_=47', undefined, ({ least }) => ({ least: { ...least, part: whole(39) } })],
    ['range', '_*_+_=47', undefined, ({ least }) => ({ least: { ...least, other: whole(8), part: whole(39) } })],
    ['range', '_*_+_=47', undefined, ({ split }) => ({ split: { ...split, total: whole(48) } })],
    ['largest', '_*_=24', undefined, () => ({ bound: whole(5) })],
    ['largest', '_*_+_*_=113', undefined, ({ split }) => ({ rivals: [split.part.operands[0]], bound: whole(70) })],
    ['factor', '(_*_+5)*_=180', undefined, () => ({ kind: 'multiple' })],
    ['like-roots', '_*_+_=7', '1 √2 √3 √8 3 √12', () => ({ radicands: [2n] })],
    ['like-roots', '_*_+_=7', '1 √2 √3 √8 3 √12', () => ({ kind: 'factor' })],
    ['cases', '_*_+_*_=113', undefined, ({ cases }) => ({ cases: cases.filter((row) => row.isPossible) })],
    ['cases', '_*_+_=47', undefined, withCase({ partner: whole(6) })],
    ['cases', '_*_+_=47', undefined, withCase({ solutions: [] })],
    ['cases', '_*_+_=47', undefined, withCase({ solutions: [[5, 8, 6]] })],
    ['conclusion', '_*_+_=47', undefined, ({ solutions }) => ({ solutions: solutions.slice(1) })],
    ['conclusion', '_*_+_=47', undefined, ({ solutions }) => ({ solutions: [...solutions, [8, 5, 7]] })],
  ])('%s in %s (%#)', (kind, equation, choices, alter) => {
    const template = readTemplate(equation, choices && splitList(choices));
    const claims = claimsOf(template);
    expect(firstFalseClaim(template, claims)).toBeUndefined();
    const position = claims.findIndex((claim) => claim.kind === kind);
    const altered = { ...claims[position], ...alter(claims[position]) };
    expect(firstFalseClaim(template, claims.with(position, altered))).toBe(altered);
  });
});
