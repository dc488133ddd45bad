import fc from 'fast-check';
import Fraction from 'fraction.js';
import { describe, expect, test } from 'vitest';
import { isRefusal, orThrow } from '../../src/core/refusal.ts';
import { inWords } from '../../src/language/in-words.ts';
import { worded } from '../../src/language/say.ts';
import { canonicalKey, runOf, signedChainPolicy } from '../../src/math/canonical.ts';
import { evaluate, exactArithmetic } from '../../src/math/evaluate.ts';
import { constant, operation } from '../../src/math/expression.ts';
import { OPERATORS } from '../../src/math/operators.ts';
import { parseExpression, parseSides } from '../../src/math/parse.ts';
import { print, valueInBrief } from '../../src/math/print.ts';
import * as Q from '../../src/math/rational.ts';
import { typeset } from '../../src/math/typeset.ts';

const EVERYTHING = { negation: true, blanks: true, marks: true };
const read = (text) => orThrow(parseExpression(text, EVERYTHING));
const worth = (text) => Q.toText(orThrow(evaluate(read(text), exactArithmetic)));
const shape = (node) => (node.kind === 'operation' ? [node.operator, ...node.operands.map(shape)] : `${node.value}`);

const trees = (unary) =>
  fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 5 },
      fc.nat(99).map(constant),
      fc.tuple(fc.constantFrom(...unary), tie('tree')).map((parts) => operation(...parts)),
      fc
        .tuple(fc.constantFrom('add', 'subtract', 'multiply', 'divide', 'modulo', 'power'), tie('tree'), tie('tree'))
        .map((parts) => operation(...parts)),
    ),
  })).tree;

describe('rationals', () => {
  const pairs = fc.tuple(fc.bigInt(-(10n ** 25n), 10n ** 25n), fc.bigInt(1n, 10n ** 25n));
  const small = fc.tuple(fc.bigInt(-30n, 30n), fc.bigInt(1n, 30n));

  test.each([
    ['add', 'add'],
    ['subtract', 'sub'],
    ['multiply', 'mul'],
    ['divide', 'div'],
  ])('%s agrees with fraction.js', (ours, theirs) => {
    fc.assert(
      fc.property(fc.oneof(pairs, small), fc.oneof(pairs, small), (a, b) => {
        fc.pre(ours !== 'divide' || b[0] !== 0n);
        const expected = new Fraction(...a)[theirs](new Fraction(...b)).toFraction();
        expect(Q.toText(OPERATORS[ours].exact(Q.fraction(...a), Q.fraction(...b)))).toBe(expected);
      }),
      { numRuns: 500 },
    );
  });

  test('exact roots are found, and near misses are not', () => {
    fc.assert(
      fc.property(fc.bigInt(2n, 10n ** 40n), fc.bigInt(2n, 4n), (root, degree) => {
        expect(Q.exactRoot(root ** degree, degree)).toBe(root);
        expect(Q.exactRoot(root ** degree + 1n, degree)).toBeUndefined();
        expect(Q.exactRoot(root ** degree - 1n, degree)).toBeUndefined();
      }),
    );
  });

  test('a fraction of two huge numbers still has a nearby double', () => {
    expect(Q.toNumber(Q.fraction(3n * 10n ** 400n + 1n, -(10n ** 400n)))).toBeCloseTo(-3, 12);
  });

  test('values of more than 40 digits are abbreviated', () => {
    expect(valueInBrief(Q.integer(10n ** 39n))).toHaveLength(40);
    expect(worded(valueInBrief(Q.integer(-(10n ** 40n))))).toBe('−10000000…0000 (41 digits)');
  });
});

describe('reading', () => {
  test.each([
    ['6 x 2 X 2 * 2 × 2 · 2', '192'],
    ['64 / 2 : 2 ÷ 2', '8'],
    ['9 - 1 − 1 – 1', '6'],
    ['17 % 10 MOD 4', '3'],
    ['{[1 + 2](3)}4', '36'],
    ['6/2(1+2)', '9'],
    ['3²', '9'],
    ['2³ + 1', '9'],
    ['6 ÷ ½', '12'],
    ['（１２＋３）', '15'],
    ['2^3^2', '512'],
    ['-2^2', '-4'],
    ['2^-2', '1/4'],
    ['sqrt(9)!', '6'],
    ['3!!', '720'],
    ['√4^2', '4'],
    ['2√9', '6'],
    ['(0-7) mod 3', '2'],
    ['7 mod (0-3)', '-2'],
  ])('%s is %s', (text, value) => expect(worth(text)).toBe(value));

  test('a factorial binds tighter than a bare root', () => {
    expect(shape(read('√9!'))).toEqual(['root', ['factorial', '9']]);
  });

  test.each([
    ['9 * (8', '(', /never closed/],
    ['9 8', '8', /operator is missing/],
    ['9 + * 8', '*', /number is missing/],
    ['9 +', '+', /missing after/],
    ['9 + 8)', ')', /closes nothing/],
    ['(9 + 8]', ']', /does not match/],
    ['1.5', '1.5', /only whole numbers/],
    ['2½', '½', /operator is missing/],
    ['3²!', '!', /brackets/],
    ['9 🙂', '🙂', /not a number/],
    ['-9', '-', /minus sign/],
    ['1 = 2 = 3', '=', /does not belong/],
  ])('%s is refused at %s', (text, place, message) => {
    const refusal = parseSides(text);
    expect(inWords(refusal)).toMatchObject({ code: 'syntax', message: expect.stringMatching(message) });
    expect(text.slice(refusal.span.start, refusal.span.end)).toBe(place);
  });

  test('length and depth have limits', () => {
    const nested = (depth) => `${'('.repeat(depth)}1${')'.repeat(depth)}`;
    expect(worth(nested(64))).toBe('1');
    expect(inWords(parseExpression(nested(65)))).toMatchObject({
      code: 'limit',
      message: expect.stringContaining('64'),
    });
    expect(inWords(parseExpression(nested(10_000)))).toMatchObject({
      code: 'limit',
      message: expect.stringContaining('1,000'),
    });
  });
});

describe('printing', () => {
  test.each(['display', 'ascii'])('%s text reads back as the same tree and key', (notation) => {
    fc.assert(
      fc.property(trees(['root', 'factorial', 'negate']), (tree) => {
        const again = read(print(tree, notation));
        expect(shape(again)).toEqual(shape(tree));
        expect(canonicalKey(again, signedChainPolicy)).toBe(canonicalKey(tree, signedChainPolicy));
      }),
      { numRuns: 2000 },
    );
  });

  test('every bracket printed is needed, if only against the double factorial', () => {
    fc.assert(
      fc.property(trees(['root', 'factorial']), (tree) => {
        fc.pre(!print(tree).includes('!)!'));
        const characters = [...print(tree)];
        const opened = [];
        characters.forEach((character, index) => {
          if (character === '(') opened.push(index);
          if (character !== ')') return;
          const without = parseExpression(characters.toSpliced(index, 1).toSpliced(opened.pop(), 1).join(''));
          expect(isRefusal(without) || shape(without)).not.toEqual(shape(tree));
        });
      }),
      { numRuns: 1000 },
    );
  });

  test('MathML has stacked fractions, radicals and raised exponents', () => {
    const markup = (text) => typeset(read(text), (tag, _, ...children) => `<${tag}>${children.join('')}</${tag}>`);
    expect(markup('√(4)/(2^3)')).toBe('<mfrac><msqrt><mn>4</mn></msqrt><msup><mn>2</mn><mn>3</mn></msup></mfrac>');
    const fraction = (top, bottom) => `<mfrac><mn>${top}</mn><mn>${bottom}</mn></mfrac>`;
    expect(markup('½/¼')).toBe(`<mrow>${fraction(1, 2)}<mo>÷</mo>${fraction(1, 4)}</mrow>`);
    expect(markup('6/(1+½)')).toMatch(/^<mrow><mn>6<.mn><mo>÷<.mo><mrow><mo>\(/);
    expect(markup('½^2')).toContain('<msup><mrow><mo>(</mo><mfrac>');
  });
});

describe('keys', () => {
  const same = (policy, a, b) => canonicalKey(read(a), policy) === canonicalKey(read(b), policy);

  test.each([
    ['1 - (2 - 3)', '3 + 1 - 2', true],
    ['8 / (4 / 2)', '2 * 8 / 4', true],
    ['2 * (3 + 4)', '2 * 3 + 2 * 4', false],
    ['9 + (7 - 4) * 2', '9 - (4 - 7) * 2', false],
    ['2 ^ 4', '4 ^ 2', false],
    ['5a - 5b', '5b - 5a', false],
  ])('signed chains: %s and %s, %s', (a, b, expected) => expect(same(signedChainPolicy, a, b)).toBe(expected));

  test.each([
    ['1 + 4', '4 + 1', true],
    ['(1 + 2) + 3', '(1 + 3) + 2', false],
    ['5 - 2 + 3', '3 - 2 + 5', false],
    ['(1 * 2) + 3 * 4', '(4 * 3) + 2 * 1', true],
  ])('runs: %s and %s, %s', (a, b, expected) => {
    expect(same({ ...signedChainPolicy, chainOf: runOf }, a, b)).toBe(expected);
  });
});
