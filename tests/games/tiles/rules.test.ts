import { describe, expect, test } from 'vitest';
import { checkEntry } from '../../../src/games/tiles/rules/check.ts';
import { preferNewTwins, previewEntry } from '../../../src/games/tiles/rules/entry.ts';
import { paddingOf } from '../../../src/games/tiles/rules/padding.ts';
import { rankOf } from '../../../src/games/tiles/rules/rank.ts';
import { tilesRules } from '../../../src/games/tiles/rules/rules.ts';
import { inWords } from '../../../src/language/in-words.ts';
import { worded } from '../../../src/language/say.ts';
import { IDENTITIES } from '../../../src/math/identities.ts';
import { parseExpression } from '../../../src/math/parse.ts';
import { toText } from '../../../src/math/rational.ts';
import boards from '../../fixtures/tiles-verdicts.json';

const puzzle = {
  game: 'tiles',
  level: 'easy',
  tiles: [9, 8, 3, 2, 5, 5, 1],
  center: 9,
  target: 72,
  operators: 'basic',
  goal: { maxTiles: 3, byTiles: [0, 1, 1], counts: 'ideas' },
};
const PANGRAM = '(9 + 3) * 5a + 8 + 5b - 2 + 1';
const played = (...moves) =>
  moves.reduce((state, move) => tilesRules.play(state, move).state, tilesRules.start(puzzle));

test.each(boards)('the known verdicts on $tiles', ({ submissions, ...board }) => {
  let state = tilesRules.start(board);
  const verdicts = submissions.map(([text]) => {
    const turn = tilesRules.play(state, text);
    state = turn.state;
    return [text, turn.verdict.verdict];
  });
  expect(verdicts).toEqual(submissions);
});

test('a refusal marks its place and leaves the finds alone', () => {
  const state = played('9 * 8');
  const text = '9 * (8 / (3 - 2))';
  const turn = tilesRules.play(state, text);
  expect(turn.state).toBe(state);
  expect(text.slice(turn.verdict.span.start, turn.verdict.span.end)).toBe('8 / (3 - 2)');
});

test('messages show the exact value and the earlier find', () => {
  expect(worded(tilesRules.play(played(), '9 / (2 - 8)').verdict.message)).toBe('That makes −3/2, not 72');
  expect(worded(tilesRules.play(played('9*8'), '8x9').verdict.message)).toBe('Already found, as 9 × 8');
});

test('only the target may follow an equals sign', () => {
  expect(checkEntry(puzzle, '9 * 8 = 72').text).toBe('9 × 8');
  expect(checkEntry(puzzle, '9 * 8 = 73').code).toBe('syntax');
});

test('each of the 19 identities has its own message', () => {
  const messages = Object.values(IDENTITIES).flatMap((identities) => identities.map(({ message }) => worded(message)));
  expect([messages.length, new Set(messages).size]).toEqual([19, 19]);
});

test.each([
  ['9 * 8 + 5 - 5', true],
  ['2 * (9 + 8 - 3 - 5)', true],
  ['9 / ((3 - 2) / 8)', true],
  ['9 * 6 / 2 / 3', true],
  ['5 mod 7', true],
  ['9 mod 7', true],
  ['(2 - 5) mod 7', true],
  ['√(7 ^ 2)', true],
  ['4! / 6', true],
  ['4! - 20 - 8', true],
  ['5 - 3 - 2', false],
  ['6 / 2 / 3', false],
  ['23 mod 7', false],
  ['4! / 8', false],
  ['4 - 2', false],
])('%s is padded: %s', (text, padded) => expect(paddingOf(parseExpression(text)) !== undefined).toBe(padded));

describe('scoring', () => {
  test('a padded find scores 1 and says why', () => {
    const { verdict } = tilesRules.play(played(), '9 * 8 + 5 - 5');
    expect(inWords(verdict)).toMatchObject({ points: 1, message: 'Padded, so 1 point: 5a and 5b cancel out' });
  });

  test.each([
    ['9 * (3 + 5b)', '9 * (3 + 5a)', 'Same idea as 9 × (3 + 5b), so an extra: 3 points'],
    ['9 * (5 - 1) * 2', '9 * (5b - 1) * 2', 'Same idea as 9 × (5a − 1) × 2, so an extra: 4 points'],
    ['(9 - 1) * (8 + 3 - 2)', '(1 - 9) * (2 - 8 - 3)', 'Same idea as (9 − 1) × (8 + 3 − 2), so an extra: 5 points'],
  ])('after %s, %s scores as an extra and says why', (first, second, message) => {
    const { state, verdict } = tilesRules.play(played(first), second);
    expect(inWords(verdict)).toMatchObject({ verdict: 'accepted', message });
    const [before, after] = [played(first), state].map(({ finds }) => rankOf(puzzle, finds));
    expect([after.points, after.left]).toEqual([2 * before.points, before.left]);
    expect([tilesRules.isFound(played(first), second), tilesRules.isMissing(played(first), second)]).toEqual([
      true,
      false,
    ]);
  });

  test('extras count toward par, but only the whole goal makes Euler', () => {
    const short = ['9 * 8', '9 * (3 + 5a)'];
    const rank = (...moves) => rankOf(puzzle, played(...moves).finds);
    expect(rank()).toMatchObject({ par: 19, tier: 0, thresholds: [0, 1, 2, 3, 3, 7, 13], left: [0, 1, 1] });
    expect(rank(...short)).toMatchObject({ points: 5, tier: 4, left: [0, 0, 0], pangramLeft: true });
    expect(rank(PANGRAM, '9 * (5a + 5b - 2)', '9 * (5a + 2 + 1)')).toMatchObject({ points: 22, tier: 6 });
    expect(rank(...short, PANGRAM)).toMatchObject({ points: 19, tier: 7 });
    expect(tilesRules.status(played(...short))).toMatchObject({ completed: true, finished: false });
  });
});

describe('an entry being typed', () => {
  test.each([
    ['', [], undefined],
    ['9 * (5 + ', [0, 4], '45'],
    ['5 / [5a + 3', [5, 4, 2], '5/8'],
    ['9 + 77 + 2', [0, 3], undefined],
    ['9 / (5 - 5', [0, 4, 5], undefined],
    ['9 m', [0], undefined],
    ['9 * 8 = ', [0, 1], '72'],
  ])('%s uses %j and is worth %s', (text, used, value) => {
    const preview = previewEntry(puzzle, text);
    expect([preview.used, preview.value && toText(preview.value)]).toEqual([used, value]);
  });

  test('bare twins take the assignment not yet found', () => {
    expect(preferNewTwins(played('9*(3+5)'), '9*(3+5)')).toBe('9 × (3 + 5b)');
    expect(preferNewTwins(played('9*(3+5a)', '9*(3+5b)'), '9*(3+5)')).toBe('9*(3+5)');
    expect(preferNewTwins(played('9*(3+5a)'), '9*(3+5a)')).toBe('9*(3+5a)');
  });
});
