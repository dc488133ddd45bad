import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRefusal } from '../../../src/core/refusal.ts';
import { keyMaker, moveOf, printFilled, readFilling, valueOfFilling } from '../../../src/games/blanks/rules/filling.ts';
import { readPuzzle } from '../../../src/games/blanks/rules/read-template.ts';
import { judge } from '../../../src/games/blanks/rules/rules.ts';
import { puzzleOf } from '../../../src/games/blanks/rules/template.ts';
import { readDraft } from '../../../src/games/blanks/workshop/draft.ts';
import { worded } from '../../../src/language/say.ts';

const numRuns = Number(process.env.FUZZ_RUNS ?? 3000);

const noise = fc.constantFrom(...'()[=,; !.a-√²_'.split(''), '\u200b', '😀');
const operator = fc.constantFrom('+', '-', '−', '*', ' x ', '/', '÷', '^', '');
const number = fc.constantFrom('0', '1', '2', '9', '１２', '½', '2/3', '√2', 'sqrt(8)', '-1', '2√3', '(1+√2)', '3²');
const operand = fc.oneof(number, fc.constantFrom('_', '__', '□', '?', '√_', '(_+_)', '(_*2)', '_²'));

/** Mostly well formed, with a stray character now and then. */
function typed(item, separator) {
  const piece = fc.tuple(item, fc.oneof({ weight: 12, arbitrary: separator }, noise));
  return fc.array(piece, { minLength: 1, maxLength: 4 }).map((pieces) => pieces.flat().slice(0, -1).join(''));
}

const list = typed(number, fc.constantFrom(',', ', ', ';', ' '));
const drafts = fc.record({
  equation: fc.tuple(typed(operand, operator), number).map((sides) => sides.join('=')),
  choices: fc.option(list, { nil: undefined }),
});

test('a draft is refused with a message, or reads back from its stored form as the same puzzle', () => {
  const property = fc.property(
    drafts,
    fc.array(fc.nat(), { minLength: 12, maxLength: 12 }),
    list,
    (draft, places, text) => {
      const template = readDraft({ game: 'blanks', ...draft });
      if (isRefusal(template)) return void expect(worded(template.message)).not.toContain('undefined');
      const stored = readPuzzle(puzzleOf(template, 1));
      const filling = places.slice(0, template.blanks).map((place) => place % template.keypad.length);
      const outcomeOf = (read) => {
        const value = valueOfFilling(read, filling);
        return [puzzleOf(read, 1), keyMaker(read)(filling), isRefusal(value) ? value.message : value];
      };
      expect(outcomeOf(stored)).toEqual(outcomeOf(template));
      expect(readFilling(stored, moveOf(template, filling))).toEqual(filling);
      expect(worded(judge(template, [], text).message) + printFilled(template, filling)).not.toMatch(/undefined|NaN/);
    },
  );
  fc.assert(property, { numRuns });
});
