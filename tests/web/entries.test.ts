import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_CHARACTERS } from '../../src/math/parse.ts';
import { isRefusal, orThrow } from '../../src/math/refusal.ts';
import * as blanks from '../../src/web/games/blanks/entry.ts';
import { fill } from '../../src/web/games/guess/entry.ts';
import * as tiles from '../../src/web/games/tiles/entry.ts';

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
  it.each(['2+5*3', '(2 + 5) × 3 = 21', '[2+5]X3', '（２＋５）·３'])('reads %s', (text) => {
    expect(fill('', text)).toBe('2+5×3');
    expect([...text].reduce((cells, character) => orThrow(fill(cells, character)), '')).toBe('2+5×3');
  });

  it.each(['12+3', '+', '2^3', 'two', '2+5*31'])('refuses %s', (text) => expect(isRefusal(fill('', text))).toBe(true));
});

describe('a Blanks entry', () => {
  const CHOICES = ['1', '2', '12', '1/2', '3/4', '-1', 'sqrt(2)', 'sqrt(12)', 'sqrt(2)/2'];
  const typed = (text: string) => blanks.type(blanks.emptyEntry(3), text, CHOICES);

  it.each([
    ['1,2,12', '1,2,12'],
    ['1 2; 1/2', '1,2,1/2'],
    ['½¾−1', '1/2,3/4,-1'],
    ['1 / 2, 3 ÷ 4, 2', '1/2,3/4,2'],
    ['sqrt(2) SQRT12 √2/2', 'sqrt(2),sqrt(12),sqrt(2)/2'],
    ['r2r2r12', 'sqrt(2),sqrt(2),sqrt(12)'],
    ['2*(1+r2)=7', '2,1,sqrt(2)'],
    ['2,1/', '2,,'],
  ])('reads %s', (text, filling) => expect(orThrow(typed(text)).filling.join()).toBe(filling));

  it.each([
    ['7', '“7” is not on the keypad'],
    ['1/3', '“1/3” is not on the keypad'],
    ['2,2,2,2', 'Press Enter, or pick a blank to change'],
  ])('refuses %s', (text, message) => expect(typed(text)).toMatchObject({ message }));

  it('reads any list of choices as they are spelled in a move', () => {
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...CHOICES), { minLength: 3, maxLength: 3 }), (filling) => {
        expect(orThrow(typed(filling.join())).filling).toEqual(filling);
      }),
    );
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
    const once = blanks.erase(orThrow(typed('1,2,1/2')));
    expect(once.filling).toEqual(['1', '2', '']);
    expect(blanks.erase(once)).toEqual({ filling: ['1', '', ''], active: 1 });
  });
});
