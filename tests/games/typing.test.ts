import { expect, test } from 'vitest';
import { makeFragment } from '../../src/formats/link.ts';
import { parseFragment } from '../../src/formats/read-link.ts';
import { guessRules } from '../../src/games/guess/rules/rules.ts';
import { parseWhole } from '../../src/games/kit/whole.ts';
import { checkEntry } from '../../src/games/tiles/rules/check.ts';
import { previewEntry } from '../../src/games/tiles/rules/entry.ts';
import { parseExpression } from '../../src/math/parse.ts';
import { print } from '../../src/math/print.ts';

const BOARD = { tiles: [3, 8, 27, 24], target: 24, operators: 'basic' };

test.each([
  ['٣×٨', '3 × 8'],
  ['۳*۸', '3 × 8'],
  ['२७ − ३', '27 − 3'],
  ['𝟛×𝟾', '3 × 8'],
  ['3✖️8', '3 × 8'],
  ['27➖3', '27 − 3'],
  ['２７ー３', '27 − 3'],
  ['\u202b3 × 8\u202c', '3 × 8'],
  ['24 = 3 × 8', '3 × 8'],
  ['24 = 24', '24'],
])('Tiles reads %s', (typed, text) => expect(checkEntry(BOARD, typed)).toMatchObject({ text }));

test('a target that stands first must be the target, and uses no tile', () => {
  expect(checkEntry(BOARD, '25 = 3 × 8')).toMatchObject({ code: 'syntax', span: { start: 0, end: 2 } });
  expect(checkEntry(BOARD, '24 = -3 + 27')).toMatchObject({ code: 'syntax' });
  expect(checkEntry({ ...BOARD, target: -5 }, '-5 = 3 - 8')).toMatchObject({ text: '3 − 8' });
  expect(previewEntry(BOARD, '24 = 3 + 8 ×')).toEqual({ used: [0, 1], value: { numerator: 11n, denominator: 1n } });
});

test('a field takes digits of any script', () => expect(parseWhole('١٢٨', 'target')).toBe(128));

test.each([
  ['((√9)!)!', '((√9)!)!'],
  ['3!!', '(3!)!'],
])('%s is not printed as a double factorial', (typed, text) => expect(print(parseExpression(typed))).toBe(text));

test('a link survives escaping and what follows it', () => {
  const draft = { game: 'guess', answer: '(2+5)*3' };
  const fragment = makeFragment(draft);
  const escaped = fragment.replace(/./g, (letter) => `%${letter.charCodeAt(0).toString(16)}`);
  for (const ending of ['%20', '%0D%0A', '.%C2%A0', '%22', '%E2%80%8B']) {
    expect(parseFragment(`#${fragment}${ending}`)).toEqual(draft);
  }
  expect(parseFragment(escaped)).toEqual(draft);
  expect(parseFragment(`${fragment}%E2`)).toMatchObject({ code: 'damaged-link' });
});

test('Guess turns away a guess made before, but a history that has one replays as it was', () => {
  const start = guessRules.start({ game: 'guess', level: 'standard', target: 21, answer: '(2+5)*3' });
  const { state } = guessRules.play(start, '(7+7)+7');
  expect(guessRules.objection(state, '7 + 7 + 7')).toMatchObject({ verdict: 'duplicate' });
  expect(guessRules.objection(state, '(7+7)*7')).toBeUndefined();
  expect(guessRules.play(state, '(7+7)+7').state.rows).toHaveLength(2);
});
