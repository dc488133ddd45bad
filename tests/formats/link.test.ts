import { describe, expect, test } from 'vitest';
import { makeFragment } from '../../src/formats/link.ts';
import { MAX_LINK_CHARACTERS, parseFragment } from '../../src/formats/read-link.ts';
import { RULES } from '../../src/games/parts.ts';
import { gameOf } from '../../src/games/registry.ts';
import { runJobHere } from '../../src/jobs/table.ts';
import { inWords } from '../../src/language/in-words.ts';
import first from '../fixtures/stored/links-1.json';
import second from '../fixtures/stored/links-2.json';
import { inIdeas } from '../support/former-tiles.ts';

const BASE64URL = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const GUESS = { game: 'guess', level: 'standard', target: '21', answer: '(2+5)*3' };

const open = async (fragment) => (await runJobHere('compose', parseFragment(fragment))).puzzle;

test.each([...first.links, ...second.links])(
  'a stored link to $puzzle.game $puzzle.level still opens',
  async ({ fragment, puzzle }) => {
    expect(await open(`#${fragment}`)).toEqual(inIdeas(puzzle));
  },
);

test('a puzzle keeps its link, which is shorter than it was in version 1', () => {
  for (const [index, { fragment, puzzle }] of second.links.entries()) {
    expect(makeFragment(RULES.of(puzzle.game).draftOf(puzzle))).toBe(fragment);
    expect(fragment.length).toBeLessThan(first.links[index].fragment.length);
  }
});

test('when a game gains a field, links stay as they were, and one that uses it is not misread without it', () => {
  const before = makeFragment(GUESS);
  const { fields } = gameOf('guess');
  fields.push({ name: 'base', holds: 'number' });
  let using = '';
  try {
    expect(makeFragment(GUESS)).toBe(before);
    expect(parseFragment(before)).toEqual(GUESS);
    using = makeFragment({ ...GUESS, base: '8' });
    expect(parseFragment(using)).toEqual({ ...GUESS, base: '8' });
  } finally {
    fields.pop();
  }
  expect(parseFragment(using).code).toBe('newer-link');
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

  test.each(Object.entries(second.newer))('a newer %s is told from damage', (_, fragment) => {
    expect(inWords(parseFragment(fragment))).toMatchObject({
      code: 'newer-link',
      message: expect.stringContaining('newer version'),
    });
    expect(parseFragment(fragment.slice(0, -2)).code).toBe('damaged-link');
  });

  test('an empty or enormous fragment has its message', () => {
    expect(parseFragment('#').code).toBe('empty-link');
    expect(parseFragment(makeFragment({ ...GUESS, answer: 'x'.repeat(MAX_LINK_CHARACTERS) })).code).toBe(
      'damaged-link',
    );
  });

  test.each([
    { game: 'tiles', tiles: '1 2 3 4 5 6 7 8 9', target: '5' },
    { game: 'blanks', equation: '_+9^9^9=1' },
    { game: 'blanks', equation: `${'('.repeat(10_000)}_=1` },
  ])('a well-formed link with an impossible puzzle is refused by its workshop (%#)', async (draft) => {
    expect(await runJobHere('compose', parseFragment(makeFragment(draft)))).toMatchObject({ refused: true });
  });
});
