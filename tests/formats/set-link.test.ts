import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { makeSetFragment, parseSetFragment } from '../../src/formats/set-link.ts';

const drafts = [
  { game: 'blanks', level: 'master', equation: '_+_=10', choices: '1, 3, 7, 9' },
  { game: 'guess', level: 'standard', answer: '(2+5)*3', target: '21' },
];
const packed = (text) => `set1.${deflateSync(text).toString('base64url')}`;

test('a set comes back from its link, even with a full stop after it', async () => {
  const fragment = await makeSetFragment({ title: 'Año 3 |\n<b>', drafts });
  expect(await parseSetFragment(`#${fragment}.`)).toEqual({ title: 'Año 3 | <b>', drafts });
});

test('is zlib data of the title and a line for each puzzle', async () => {
  const text = 'Bonds\nblanks|master|_+_=10|1, 3, 7, 9\nguess|standard|(2+5)*3|21';
  expect(await parseSetFragment(packed(text))).toEqual({ title: 'Bonds', drafts });
});

test('no link that was cut opens', async () => {
  const fragment = await makeSetFragment({ title: '', drafts });
  for (let end = 0; end < fragment.length; end++) {
    expect((await parseSetFragment(fragment.slice(0, end))).code).toBe('damaged-link');
  }
});

test.each([
  ['a later version', 'set2.abcd', 'newer-link'],
  ['an unknown game', packed('\nchess|blitz'), 'newer-link'],
  ['too many puzzles', packed('\nguess|standard|(2+5)*3'.repeat(101)), 'limit'],
  ['megabytes of text', packed('\n'.repeat(10_000_000)), 'damaged-link'],
])('%s is refused', async (_, fragment, code) => {
  expect((await parseSetFragment(fragment)).code).toBe(code);
});
