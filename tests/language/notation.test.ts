import fc from 'fast-check';
import { afterEach, describe, expect, test } from 'vitest';
import { enumerated, message } from '../../src/core/message.ts';
import { isRefusal, orThrow } from '../../src/core/refusal.ts';
import { parseFaces, parseWhole } from '../../src/games/kit/whole.ts';
import { longDate } from '../../src/language/dates.ts';
import { LANGUAGES } from '../../src/language/languages.ts';
import { chooseNotation, notated } from '../../src/language/notation.ts';
import { grouped } from '../../src/language/numbers.ts';
import { say, worded } from '../../src/language/say.ts';
import { operation } from '../../src/math/expression.ts';
import { shortest } from '../../src/math/numeral.ts';
import { parseExpression, parseSides } from '../../src/math/parse.ts';
import { print, printEquation } from '../../src/math/print.ts';
import { renotated } from '../../src/web/pages/notation.ts';

const DECIMALS = { negation: true, decimals: true };
const choose = (parts) => chooseNotation(`${new URLSearchParams(parts)}`);
const GERMAN = { times: '·', divide: ':', decimal: ',', group: '.' };
afterEach(() => chooseNotation());

function read(text, grammar = {}) {
  const parsed = parseExpression(text, grammar);
  return isRefusal(parsed) ? worded(parsed.message) : print(parsed, 'ascii');
}

const notations = fc.record({
  times: fc.constantFrom('×', '·'),
  divide: fc.constantFrom('÷', ':'),
  decimal: fc.constantFrom('.', ','),
  group: fc.constantFrom(',', '.', '\u202f', '’', ''),
});
const numerals = fc
  .record({ value: fc.bigInt(0n, 200_000n), places: fc.nat(5) })
  .map((figures) => ({ kind: 'numeral', ...shortest(figures) }));
const { tree: trees } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 3 },
    numerals,
    fc
      .tuple(fc.constantFrom('add', 'subtract', 'multiply', 'divide', 'power'), tie('tree'), tie('tree'))
      .map((parts) => operation(...parts)),
    fc.tuple(fc.constantFrom('negate', 'root'), tie('tree')).map((parts) => operation(...parts)),
  ),
}));

describe('reading', () => {
  test.each([
    ['6·4:2⋅3x1∶2', '6*4/2*3*1/2'],
    ['0,25 + 0.250 + ٠٫٢٥ + ۰٫۲۵ + ٠،٢٥ + .25', '0.25+0.25+0.25+0.25+0.25+0.25'],
    ['\u200f١\u200f٢ \u2066×\u061c ۳\u2069', '12*3'],
    ['1,000,000 + 1.000.000 + 1 000 000 + 1\u202f250 + 1’250 + ١٬٢٥٠', '1000000+1000000+1000000+1250+1250+1250'],
    ['1,000.5 + 1.000,5 + 0,125 + 1234,567 + 1.125 + 1,1250 + 2,0', '1000.5+1000.5+0.125+1234.567+1.125+1.125+2'],
  ])('%s', (text, expected) => expect(read(text, DECIMALS)).toBe(expected));

  test.each([
    ['1,000', '1000', '1'],
    ['1.000', '1000', '1'],
    ['2.500', '2500', '2.5'],
    ['1,125', '1125', '1.1250'],
  ])('asks what %s is, and each spelling that it offers is taken', (text, whole, decimal) => {
    expect(read(text, DECIMALS)).toContain(`Write ${whole} if the mark only groups the digits, or ${decimal} if`);
    expect([whole, decimal, decimal.replace('.', ',')].map((spelling) => Number(read(spelling, DECIMALS)))).toEqual(
      [whole, decimal, decimal].map(Number),
    );
  });

  test('a game of whole numbers takes the one reading that is whole', () => {
    expect(['1,250', '1.250', '8,0'].map((text) => read(text))).toEqual(['1250', '1250', '8']);
    expect(read('1,000')).toContain('two different numbers');
    expect(read('0,5 × 8')).toContain('“0,5” is a decimal');
    expect(read('5,8,7')).toContain('is not a number');
    expect(read('5 100')).toContain('operator is missing');
    expect(printEquation(orThrow(parseSides('25 × 50 = 1 250')))).toBe('25 × 50 = 1250');
  });

  test('fields take the same spellings', () => {
    expect(['١٬٢٥٠', '\u200e۲۴\u200f', '1\u202f250', '24٫0'].map((text) => parseWhole(text, 'target'))).toEqual([
      1250, 24, 1250, 24,
    ]);
    expect(parseFaces('\u2067٢٥،\u200f٥٠؛ ۷\u2069')).toEqual([25, 50, 7]);
    expect(worded(parseWhole('1.000', 'target').message)).toContain('two different numbers');
  });
});

describe('showing and reading back', () => {
  test('gives the same mathematics in any notation, or asks about a comma before three digits', () => {
    fc.assert(
      fc.property(trees, notations, (tree, notation) => {
        choose(notation);
        const shown = notated(print(tree));
        if (/(?<![\d,])[1-9]\d{0,2},\d{3}(?!\d)/.test(shown)) expect(read(shown, DECIMALS)).toContain('two different');
        else expect(read(shown, DECIMALS)).toBe(read(print(tree, 'ascii'), DECIMALS));
        expect(print(orThrow(parseExpression(print(tree), DECIMALS)))).toBe(print(tree));
      }),
    );
  });

  test('gives the same count in any grouping', () => {
    fc.assert(
      fc.property(fc.nat(999_999_999), notations, (count, notation) => {
        choose(notation);
        const result = parseWhole(grouped(count), 'target');
        expect(result).toEqual(/^\d+\.000$/.test(grouped(count)) ? expect.objectContaining({ refused: true }) : count);
      }),
    );
  });
});

describe('a chosen notation', () => {
  test('reaches the mathematics and numbers in a message', () => {
    choose(GERMAN);
    expect(say('blanks.verdict.wrongValue', { worked: '0.5 × 3 ÷ 2 = 0.75', target: '1' })).toBe(
      '0,5 · 3 : 2 = 0,75, not 1',
    );
    expect(say('rating.difficulty', { difficulty: 4.2, most: 1000 })).toBe('Difficulty 4,2/1.000');
  });

  test('leaves alone what somebody wrote', () => {
    choose(GERMAN);
    expect(say('math.notNumber', { typed: '1.5×' })).toContain('1.5×');
    for (const text of ['Year 7.2 × tables', 'https://a.example/1.2', '12:30', '31.12.2030'])
      expect(worded(text)).toBe(text);
  });

  test('parts a list with semicolons where a comma would mislead', () => {
    const list = (...keys) => worded(message('blanks.withKeys', { equation: '□', keys: enumerated(keys) }));
    expect(list('0.5', '2')).toBe('□ with 0.5, 2');
    choose(GERMAN);
    expect([list('0.5', '2', '5'), list('1', '2')]).toEqual(['□ with 0,5; 2; 5', '□ with 1, 2']);
  });

  test('never groups digits with its decimal mark', () => {
    choose({ decimal: ',' });
    expect(grouped(1234.5)).toBe('1\u202f234,5');
  });

  test('writes days in figures, and months still in words', () => {
    choose({ dates: 'D.M.Y' });
    expect(longDate('2027-01-02')).toBe('Saturday 02.01.2027');
    expect(longDate('2027-01-02', { month: 'long', year: 'numeric' })).toBe('January 2027');
  });

  test('is put in the place of any language’s on a page from the server', () => {
    const textIn = (notation) => {
      choose(notation);
      return `So: ${notated('0.5 × (8 ÷ 2)')}, of ${grouped(12345)}.`;
    };
    for (const language of LANGUAGES) {
      fc.assert(
        fc.property(notations, (notation) => {
          expect(renotated(textIn(language), language, notation)).toBe(textIn(notation));
        }),
      );
    }
  });
});
