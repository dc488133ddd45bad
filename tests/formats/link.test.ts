import { describe, expect, test } from 'vitest';
import { MAX_LINK_CHARACTERS, makeFragment, parseFragment } from '../../src/formats/link.ts';
import { RULES } from '../../src/games/parts.ts';
import { SLOTS } from '../../src/games/slots.ts';
import { runJobHere } from '../../src/jobs/table.ts';
import stored from '../fixtures/stored/links-1.json';

const BASE64URL = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const GUESS = { game: 'guess', level: 'standard', target: '21', answer: '(2+5)*3' };

const open = async (fragment) => (await runJobHere('compose', parseFragment(fragment))).puzzle;

test.each(stored.links)('a stored link to $puzzle.game $puzzle.level still opens', async ({ fragment, puzzle }) => {
  expect(await open(`#${fragment}`)).toEqual(puzzle);
});

test.each(SLOTS)('a link to a generated $game $level puzzle is short and gives the same puzzle', async (slot) => {
  for (const seed of ['one', 'two', 'three']) {
    const puzzle = await runJobHere('generate', { ...slot, seed });
    const fragment = makeFragment(RULES.of(slot.game).draftOf(puzzle));
    expect(fragment).toMatch(/^[\w-]{1,200}$/);
    expect(await open(fragment)).toEqual(puzzle);
  }
});

test('the punctuation of a sentence around a link does no harm', () => {
  for (const ending of ['.', ').', ', ', '!']) expect(parseFragment(makeFragment(GUESS) + ending)).toEqual(GUESS);
});

test('the longest puzzle within the limits has a link', () => {
  const roots = `${'sqrt('.repeat(64)}2${')'.repeat(64)}`.padEnd(1000, '+1');
  const draft = { game: 'blanks', level: 'master', equation: roots, choices: Array(32).fill(roots).join(', ') };
  expect(parseFragment(makeFragment(draft))).toEqual(draft);
});

describe('refusals', () => {
  const fragment = makeFragment(GUESS);

  test('a link cut anywhere is damaged', () => {
    for (let length = 1; length < fragment.length; length++) {
      expect(parseFragment(fragment.slice(0, length)).code).toBe('damaged-link');
    }
  });

  test('no change of one character is misread', () => {
    for (let place = 0; place < fragment.length; place++) {
      for (const character of BASE64URL) {
        const read = parseFragment(fragment.slice(0, place) + character + fragment.slice(place + 1));
        // The last character has spare bits, so a few changes there leave the puzzle as it was.
        if (read.code !== 'damaged-link') expect(read).toEqual(GUESS);
      }
    }
  });

  test('a newer version is told from damage', () => {
    expect(parseFragment(stored.newer)).toMatchObject({
      code: 'newer-link',
      message: expect.stringContaining('newer version'),
    });
    expect(parseFragment(stored.newer.slice(0, -2)).code).toBe('damaged-link');
  });

  test('an empty or enormous fragment has its message', () => {
    expect(parseFragment('#').code).toBe('empty-link');
    expect(parseFragment(makeFragment({ game: 'x'.repeat(MAX_LINK_CHARACTERS) })).code).toBe('damaged-link');
  });

  test.each([
    { game: 'constructor' },
    { game: 'tiles', tiles: '1 2 3 4 5 6 7 8 9', target: '5' },
    { game: 'blanks', equation: '_+9^9^9=1' },
    { game: 'blanks', equation: `${'('.repeat(10_000)}_=1` },
  ])('a well-formed link with an impossible puzzle is refused by its workshop (%#)', async (draft) => {
    expect(await runJobHere('compose', parseFragment(makeFragment(draft)))).toMatchObject({ refused: true });
  });
});
