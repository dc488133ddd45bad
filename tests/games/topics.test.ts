import { describe, expect, test } from 'vitest';
import { TOPIC_IDS, topicOf } from '../../src/games/kit/topic.ts';
import { lessonOf } from '../../src/games/lesson.ts';
import { slotId } from '../../src/games/slots.ts';
import { slotFor, slotsTeaching, topicNamed } from '../../src/games/teaching.ts';
import { generateSeries } from '../../src/jobs/series.ts';
import { runJobHere } from '../../src/jobs/table.ts';
import { worded } from '../../src/language/say.ts';
import { PRESENTERS } from '../../src/ui/registry.ts';
import { worksheetFile } from '../../src/ui/worksheet/file.tsx';
import { isWhole, needsOrder, work } from '../support/schoolwork.ts';

const range = (from, to) => ({ from, to });

function series(slot, filters, count = 30) {
  const [game, level] = slot.split('/');
  return generateSeries(runJobHere, { game, level, count, seed: 'class', filters });
}

async function lessons(slot, filters, count = 30) {
  const puzzles = await series(slot, filters, count);
  expect(puzzles.message && worded(puzzles.message)).toBeUndefined();
  expect(new Set(puzzles.map((puzzle) => JSON.stringify(puzzle))).size).toBe(count);
  return Promise.all(puzzles.map((puzzle) => lessonOf(puzzle, { topic: topicOf(filters) })));
}

/** Every solution that the puzzle asks for, worked out afresh. */
function workings({ puzzle, solutions }) {
  return solutions.map((move) => {
    const written = puzzle.equation ? [puzzle.equation.split('=')[0], move.split(',')] : [move.replace(/[ab]/g, '')];
    return { ...work(...written), needsOrder: () => needsOrder(...written) };
  });
}

/** The words and mathematics of a sheet and its key. */
async function printed(made) {
  await PRESENTERS.load(made[0].puzzle.game);
  return worksheetFile({ lessons: made }, 'both')
    .replace(/<style.*<\/style>/s, '')
    .replace(/<\/(p|div|li|h\d)>/g, '\n')
    .replace(/<[^>]*>/g, '');
}

const isNatural = ({ values }) => values.every((value) => isWhole(value) && value >= 0);
const only = (allowed) => (one) => one.signs.every((sign) => allowed.includes(sign));
const bondsTo = (total) => ({
  every: (one) => only('+')(one) && isNatural(one) && one.value === total,
  some: ({ signs }) => signs.includes('+'),
  beyond: /[−×÷√^]|multipl|divi|half|third|about/i,
});

/** What every solution keeps to, what one at least must have, and what the sheet must not mention. */
const MEANINGS = {
  'bonds-10': bondsTo(10),
  'bonds-20': bondsTo(20),
  'times-tables': {
    every: (one) => only('*')(one) && one.given.every((factor) => factor >= 2 && factor <= 12) && one.value <= 144,
    some: ({ signs }) => signs.includes('*'),
    beyond: /[+−÷√^]|divi|about/i,
  },
  'order-of-operations': {
    every: (one) => only('+-*/')(one) && isNatural(one),
    some: (one) => one.needsOrder(),
    beyond: /[√^]|about|\d\.\d\d/,
  },
  negatives: {
    every: (one) => only('+-*')(one) && one.values.every(isWhole),
    some: ({ values }) => values.some((value) => value < 0),
    beyond: /[÷√^]|divi|about/i,
  },
  fractions: {
    every: (one) => only('+-*/')(one) && one.values.every((value) => value >= 0),
    some: ({ values }) => !values.every(isWhole),
    beyond: /[√^]/,
  },
  decimals: {
    every: (one) => only('+-*/')(one) && one.values.every((value) => value >= 0 && isWhole(value * 1000)),
    some: ({ given }) => !given.every(isWhole),
    beyond: /[√^]/,
  },
  powers: {
    every: (one) => only('+-*^')(one) && isNatural(one),
    some: ({ signs }) => signs.includes('^'),
    beyond: /[÷√]|divi|about/i,
  },
  roots: {
    every: (one) => only('+-*√')(one) && one.values.every((value) => value > -1e-9),
    some: ({ signs }) => signs.includes('√'),
    beyond: /[÷^]|divi|about/i,
  },
};

describe.each(TOPIC_IDS)('%s', (topic) => {
  test.each(slotsTeaching(topic).map(slotId))(
    'fills a sheet of %s that needs it and keeps to it',
    async (slot) => {
      const { every, some, beyond } = MEANINGS[topic];
      const made = await lessons(slot, { topic });
      for (const lesson of made) {
        const worked = workings(lesson);
        expect(worked.every(every) && worked.some(some), JSON.stringify(lesson.puzzle)).toBe(true);
      }
      expect(
        (await printed(made)).match(new RegExp(`.{0,40}(${beyond.source}).{0,20}`, beyond.flags))?.[0],
      ).toBeUndefined();
    },
    60_000,
  );
});

describe('a teacher’s own topic', () => {
  const sums = { operators: ['add', 'subtract'], numbers: range(1, 10), targets: range(1, 20) };

  test.each([
    ['blanks/standard', sums, '-'],
    ['blanks/master', sums, '-'],
    ['blanks/standard', { operators: ['add'], targets: range(5, 10) }, '+'],
    ['blanks/standard', { operators: ['root'] }, '√'],
    ['blanks/master', { operators: ['multiply', 'root'] }, '√'],
    ['blanks/master', { operators: ['add'], numbers: range(10, 90), targets: range(100, 100) }, '+'],
    ['blanks/standard', { operators: ['add', 'multiply', 'power'], needs: ['add'] }, '+'],
    ['tiles/easy', sums, '-'],
    ['tiles/easy', { operators: ['multiply'] }, '*'],
    ['tiles/easy', { numbers: range(1000, 9999), needs: ['add'] }, '+'],
    ['guess/standard', sums, '-'],
    ['guess/long', sums, '-'],
    ['reach/four', sums, '-'],
    ['reach/six', { operators: ['add', 'subtract'] }, '-'],
  ])(
    '%s with %j has thirty that need %s',
    async (slot, filters, sign) => {
      for (const lesson of await lessons(slot, filters)) {
        const worked = workings(lesson);
        expect(
          worked.some(({ signs }) => signs.includes(sign)),
          JSON.stringify(lesson.puzzle),
        ).toBe(true);
        const { from, to } = filters.numbers ?? range(0, 10_000);
        expect(worked.flatMap(({ given }) => given).filter((number) => number < from || number > to)).toEqual([]);
      }
    },
    60_000,
  );

  test.each(['blanks/standard', 'blanks/master', 'tiles/easy', 'guess/standard', 'guess/long', 'reach/four'])(
    'a %s sheet of sums mentions nothing else',
    async (slot) => {
      const made = await lessons(slot, { operators: ['add', 'subtract'] }, 12);
      expect(made.flatMap(workings).every(isNatural)).toBe(true);
      const beyond = /.{0,40}([×÷√]|multipl|divi|about|half|third|[\s(]−\d|twin|marked a and).{0,20}/i;
      expect((await printed(made)).match(beyond)?.[0]).toBeUndefined();
    },
  );

  test.each([
    ['blanks/standard', { topic: 'fractions' }, /does not teach “Fractions”: choose Blanks Master/],
    ['blanks/master', { topic: 'fractions', noFractions: true }, /both needed and ruled out/],
    ['blanks/master', { operators: ['add'], needs: ['root'] }, /“√” is both needed and ruled out/],
    ['blanks/standard', { needs: ['fractions'] }, /choose Blanks Master/],
    ['blanks/standard', { operators: ['add'], targets: range(900, 999) }, /widen the targets; allow other operators/],
    ['blanks/master', { numbers: range(20, 21) }, /widen the numbers/],
    ['blanks/standard', { operators: ['add'], targets: range(4, 4) }, /^Only \d+ .*ask for fewer.*widen the targets/],
    ['tiles/easy', { operators: ['add', 'root'] }, /lacks one.*choose /],
    ['tiles/easy', { operators: ['add'], targets: range(900, 999) }, /widen the targets/],
    ['tiles/hard', { needs: ['negatives'] }, /choose Blanks Master/],
    ['tiles/impossible', { targets: range(900_000, 999_999) }, /widen the targets/],
    ['tiles/impossible', { needs: ['decimals'] }, /choose Blanks Master/],
    ['guess/long', { needs: ['decimals'] }, /choose Blanks Master/],
    ['guess/long', { operators: ['add', 'subtract'], needs: ['precedence'] }, /both needed and ruled out/],
    ['guess/long', { operators: ['add'], targets: range(40, 999) }, /widen the targets/],
  ])('%s with %j is refused, with what to change', async (slot, filters, advice) => {
    expect(worded((await series(slot, filters)).message)).toMatch(advice);
  });
});

test('no Guess clue on a sheet of sums goes below zero, and an answer with no rival still has clues', async () => {
  for (const { notes } of await lessons('guess/standard', { operators: ['add', 'subtract'] })) {
    for (const { cells } of notes) expect(isNatural(work(cells)) && only('+-')(work(cells)), cells).toBe(true);
  }
  const { puzzle } = await runJobHere('compose', { game: 'guess', answer: '(9*9)*9' });
  expect((await lessonOf(puzzle)).notes).toHaveLength(2);
});

test('a topic is known however it is spelled, and brings a game and level that teach it', () => {
  expect(['Number bonds to 10', 'bonds20', 'Times Table', 'square roots', 'negative numbers'].map(topicNamed)).toEqual([
    'bonds-10',
    'bonds-20',
    'times-tables',
    'roots',
    'negatives',
  ]);
  expect(worded(topicNamed('calculus').message)).toMatch(/choose bonds-10, /);
  expect(slotFor(undefined, undefined, { topic: 'fractions' })).toEqual({ game: 'blanks', level: 'master' });
  expect(slotFor('blanks', undefined, { needs: ['fractions'] })).toEqual({ game: 'blanks', level: 'master' });
  expect(slotFor('blanks', undefined, {})).toEqual({ game: 'blanks', level: 'standard' });
});
