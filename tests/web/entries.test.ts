import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isRefusal, orThrow } from '../../src/core/refusal.ts';
import { readTemplate } from '../../src/games/blanks/rules/read-template.ts';
import * as blanks from '../../src/games/blanks/view/entry.ts';
import * as typing from '../../src/games/blanks/view/typing.ts';
import { parseLine } from '../../src/games/guess/rules/line.ts';
import * as guess from '../../src/games/guess/view/entry.ts';
import * as tiles from '../../src/games/tiles/view/entry.ts';
import { worded } from '../../src/language/say.ts';
import { MAX_CHARACTERS } from '../../src/math/parse.ts';

describe('a Tiles entry', () => {
  const typed = (text: string) => [...text].reduce(tiles.type, tiles.EMPTY_ENTRY);
  const shown = ({ text }: tiles.Entry) => tiles.piecesOf(text).map((piece) => piece.shown + (piece.mark ?? ''));

  it.each([
    ['12x5b:3', ['12', '×', '5b', '÷', '3']],
    ['sqrt9%2', ['√', '9', 'mod', '2']],
    ['2+sq', ['2', '+', 's', 'q']],
    ['3²', ['3', '^', '2']],
    ['3^^2', ['3', '^', '2']],
    ['2⁽5-3)', ['2', '^', '(', '5', '−', '3', ')']],
    ['2😀3', ['2', '😀', '3']],
  ])('shows %s', (text, pieces) => expect(shown(typed(text))).toEqual(pieces));

  it('deletes a typed number by the digit, and a tapped tile or a word whole', () => {
    expect(shown(tiles.deleteBackward(typed('9+12')))).toEqual(['9', '+', '1']);
    expect(shown(tiles.deleteBackward(tiles.place(typed('9+'), '12')))).toEqual(['9', '+']);
    expect(shown(tiles.deleteBackward(typed('9+sqrt')))).toEqual(['9', '+']);
  });

  it('does not join two numbers when the sign between them is deleted', () => {
    expect(shown(tiles.deleteBackward(tiles.moveBy(typed('1+2'), -1)))).toEqual(['1', '2']);
    expect(shown(tiles.deleteForward(tiles.moveBy(typed('1+2'), -2)))).toEqual(['1', '2']);
  });

  it('keeps its caret inside the text, and undoes back to nothing', () => {
    const edit = fc.oneof(
      fc
        .string({ unit: fc.constantFrom(...'0123456789+*(²^ asqrt😀'), maxLength: 8 })
        .map((text) => (entry) => tiles.type(entry, text)),
      fc.constantFrom('12', '5a', 'mod').map((symbol) => (entry) => tiles.place(entry, symbol)),
      fc.integer({ min: -4, max: 4 }).map((pieces) => (entry) => tiles.moveBy(entry, pieces)),
      fc.constantFrom(tiles.deleteBackward, tiles.deleteForward, tiles.clear, tiles.undo),
    );
    fc.assert(
      fc.property(fc.array(edit, { maxLength: 30, size: 'max' }), (edits) => {
        let entry = tiles.EMPTY_ENTRY;
        for (const apply of edits) {
          entry = apply(entry);
          expect(entry.caret).toBeGreaterThanOrEqual(0);
          expect(entry.caret).toBeLessThanOrEqual(entry.text.length);
        }
        expect(edits.reduce(tiles.undo, entry).text).toBe('');
      }),
    );
  });

  it('stops just past the limit, where the rules refuse it', () => {
    const entry = tiles.type(tiles.EMPTY_ENTRY, '@'.repeat(1_000_000));
    expect(shown(entry)).toHaveLength(MAX_CHARACTERS + 1);
  });
});

describe('a Guess entry', () => {
  function played(text: string) {
    const move = guess.moveOf(guess.entryOf(text, 'standard'));
    const line = isRefusal(move) ? move : parseLine(move);
    return isRefusal(line) ? undefined : line.cells;
  }

  it.each(['2+5*3', '(2 + 5) × 3 = 21', '[2+5]X3', '（２＋５）·３', '((2+5)*(3))', '21=(2+5)*3', '(٢➕٥)✖️٣'])(
    'plays %s',
    (text) => expect(played(text)).toBe('2+5×3'),
  );

  it.each([
    '5*(4-1)',
    '(2+5*3)',
    '12+3*4',
    '02+5*3',
    '2+-5*3',
    '2.5+3*4',
    '2+5*31',
    '2+5*3+1',
    '2+5*3²',
    '2+5*3!',
    'two',
    '+',
  ])('refuses %s', (text) => expect(played(text)).toBeUndefined());

  it('erases a cell, or the last character of what does not fit', () => {
    expect(guess.erased(guess.entryOf('(2+5)', 'standard')).cells).toBe('2+');
    expect(guess.erased(guess.entryOf('2+55', 'standard'))).toMatchObject({ cells: '2+5', text: '2+5' });
  });
});

describe('a Blanks entry', () => {
  const CHOICES = ['1', '2', '12', '1/2', '3/4', '-1', 'sqrt(2)', 'sqrt(12)', 'sqrt(2)/2'];
  const MASTER = orThrow(readTemplate('_*(_+_)=7', CHOICES));

  /** Typed key by key, which must come to the same as pasting. */
  function typed(text: string, template = MASTER) {
    const empty = blanks.emptyEntry(template.blanks);
    const entry = [...text].reduce((before, key) => typing.type(before, key, template), empty);
    expect(typing.type(empty, text, template)).toEqual(entry);
    return entry;
  }

  it.each([
    ['1,2,12', '1,2,12'],
    ['1 2 1/2', '1,2,1/2'],
    ['½¾−1', '1/2,3/4,-1'],
    ['1 / 2, 3 ÷ 4, 2', '1/2,3/4,2'],
    ['sqrt(2) SQRT12 √2/2', 'sqrt(2),sqrt(12),sqrt(2)/2'],
    ['r2r2r12', 'sqrt(2),sqrt(2),sqrt(12)'],
    ['2*(1+r2)=7', '2,1,sqrt(2)'],
    ['7 = 2(1+r2)', '2,1,sqrt(2)'],
    ['١،٢،ー١', '1,2,-1'],
    ['2,1,', '2,1,'],
  ])('reads %s', (text, filling) => {
    expect(typed(text).filling.join()).toBe(filling);
    expect(typed(text).typed?.objection).toBeUndefined();
  });

  it.each([
    ['7*(_*_+_)=336', undefined, '7*(6*7+6)=336', '6,7,6'],
    ['7*(_*_+_)=336', undefined, '336=7(6x7+6)', '6,7,6'],
    ['(_+_)^2-_=20', undefined, '(2+3)²-5', '2,3,5'],
    ['_*_=4', ['8', '1/2'], '8*1/2=4', '8,1/2'],
    ['_-_=1', ['2', '1', '-1'], '2-1', '2,1'],
  ])('reads %s with %s written out as %s, with no complaint on the way', (equation, choices, text, filling) => {
    const template = orThrow(readTemplate(equation, choices));
    expect(typed(text, template)).toMatchObject({ filling: filling.split(','), typed: { objection: undefined } });
    for (let end = 1; end < text.length; end++) expect(typed(text.slice(0, end), template).typed?.isFaulty).toBeFalsy();
  });

  const WITHOUT = ['9', '2', '3', '1/2'];
  it.each([
    ['_*_+_=21', WITHOUT, '9,2/3,3', '2/3 is not on the keypad'],
    ['_*_+_=21', WITHOUT, '-3,2,2', '−3 is not on the keypad'],
    ['_*_+_=21', WITHOUT, '1,2,3', '1 is not on the keypad'],
    ['_*_+_=21', WITHOUT, '92/33', '“92/33” is not on the keypad'],
    ['_*_+_=21', WITHOUT, '9,2,1/', '“1/” is not on the keypad'],
    ['_-_=3', ['2', '-1'], '2-1', '1 is not on the keypad'],
    ['_*_+_=47', undefined, '58,7', '“58” is not on the keypad'],
    ['_*_+_=47', undefined, '5871', 'more choices than there are blanks'],
    ['_*_+_=47', undefined, '5,,8,7', 'A choice is missing'],
    ['_*_+_=47', undefined, '5+8*7', '“5+8*7”'],
    ['_*_+_=47', undefined, '5*(8+7)', 'is not this equation'],
    ['_*_+_=47', undefined, '5*8+7=48', 'is not this equation'],
    ['_*_+_=47', undefined, '5.8,7', '“5.8”'],
  ])('on %s with %s, will not play %s', (equation, choices, text, cause) => {
    expect(worded(typed(text, orThrow(readTemplate(equation, choices))).typed?.objection)).toContain(cause);
  });

  it('plays a list as it is written, or not at all', () => {
    const item = fc.constantFrom(...CHOICES, '3', '-2', '2/3', '21', '1/21', 'sqrt(1)', '2*sqrt(2)', '1+2', '1.2');
    fc.assert(
      fc.property(fc.array(item, { minLength: 2, maxLength: 4 }), (items) => {
        const entry = typed(items.join());
        const played = blanks.isFull(entry) && !entry.typed?.objection ? entry.filling : undefined;
        expect(played).toEqual(items.length === 3 && items.every((one) => CHOICES.includes(one)) ? items : undefined);
      }),
    );
  });

  it('goes on from a choice that was tapped', () => {
    const tapped = orThrow(blanks.choose(blanks.emptyEntry(3), '12'));
    for (const text of [',1,2', '1,2', '1 2'])
      expect(typing.type(tapped, text, MASTER).filling).toEqual(['12', '1', '2']);
  });

  it('reaches every choice by the arrow keys, either way round', () => {
    for (const step of [1, -1] as const) {
      let entry = blanks.emptyEntry(1);
      const seen = CHOICES.map(() => {
        entry = blanks.cycle(entry, CHOICES, step);
        return entry.filling[0];
      });
      expect(seen).toEqual(step === 1 ? CHOICES : CHOICES.toReversed());
    }
  });

  it('erases from the last blank back', () => {
    const once = typing.eraseTyped(typed('1,2,1/2'), MASTER);
    expect(once.filling).toEqual(['1', '2', '']);
    expect(typing.eraseTyped(once, MASTER)).toEqual({ filling: ['1', '', ''], active: 1 });
  });
});
