import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { groupBy } from '../../src/core/lists.ts';
import { orThrow } from '../../src/core/refusal.ts';
import { MAX_BATCH_BYTES, makeBatches, parseBatch } from '../../src/formats/batch.ts';
import { makeSave, parseSave } from '../../src/formats/save.ts';
import { makeSyncCode, parseSyncCode } from '../../src/formats/sync-code.ts';
import { runJobHere } from '../../src/jobs/table.ts';
import { inWords } from '../../src/language/in-words.ts';
import { nextHints } from '../../src/player/hints.ts';
import { outcomeOf } from '../../src/player/outcome.ts';
import { device } from '../support/device.ts';
import { dailyWin } from '../support/history.ts';

const [MOVE, COMPLETE] = dailyWin('2031-03-10');

const FIRST_HINTS = {
  tiles: ['One solution uses 3, 9 and 12.', 'Its operators are + and +.'],
  blanks: [
    'Call the blanks A, B and C, so that A × B + C = 47.',
    'One missing solution looks like this: □ × 9 + □ = 47.',
  ],
  guess: ['The last step is a multiplication.', 'The step in brackets is an addition.'],
};

describe('a history file', () => {
  it('opens as the first release exported it', () => {
    const save = orThrow(parseSave(readFileSync('tests/fixtures/stored/history-1.json', 'utf8')));
    const puzzles = groupBy(save.events, ({ puzzle }) => puzzle);
    const outcome = (slot: string) => outcomeOf(puzzles.get(`2031-03-10/${slot}`) ?? []);
    expect(save.damaged).toEqual([]);
    expect(outcome('guess/standard')).toMatchObject({ completedOn: '2031-03-10', tallies: { guesses: 2 } });
    expect(outcome('blanks/standard')).toMatchObject({ completed: false, gaveUp: true, hints: 1 });
  });

  it('keeps events of unknown kinds whole, and sets damaged ones aside', () => {
    const later = { ...COMPLETE, kind: 'badge', badge: { name: 'early bird' } };
    const broken = [{ ...MOVE, move: 7 }, null, { ...COMPLETE, padding: 'x'.repeat(30_000) }];
    const save = parseSave(makeSave({ events: [MOVE, ...broken, later] as never }));
    expect(save).toMatchObject({ events: [MOVE, later], damaged: broken });
  });

  it('sets aside events whose dates are not on the calendar', () => {
    const broken = [
      { ...COMPLETE, day: '2027-99-99' },
      { ...COMPLETE, puzzle: '2027-02-30/guess/standard' },
    ];
    expect(parseSave(makeSave({ events: broken as never }))).toMatchObject({ events: [], damaged: broken });
  });

  it.each([
    [{ game: 'tiles', level: 'easy', tiles: '2 3 5 7 8 9 12', center: '9', target: '24' }],
    [{ game: 'blanks', equation: '_*_+_=47' }],
    [{ game: 'guess', answer: '(2+5)*3' }],
  ])('counts once a hint that the first release stored as words: $game', async (draft) => {
    const { puzzle } = orThrow(await runJobHere('compose', draft));
    const hints = orThrow(await runJobHere('hints', { puzzle, moves: [] }));
    const id = `2031-03-10/${puzzle.game}/${puzzle.level}`;
    const { solution } = hints;
    const old = FIRST_HINTS[puzzle.game].map((text, line) => ({
      ...COMPLETE,
      puzzle: id,
      kind: 'hint',
      solution,
      line,
      text,
    }));
    const batch = gzipSync(makeSave({ events: old.map((hint, n) => ({ ...hint, id: `old ${n}` })) })).toString(
      'base64',
    );
    const { events } = orThrow(await parseBatch(batch));
    expect(events.map((event) => 'text' in event)).toEqual([false, false]);

    const phone = device({ ...puzzle, id, revision: 1 });
    const [first] = nextHints(phone.game, hints);
    expect(outcomeOf([...events, ...phone.add(first).recorded]).hints).toBe(2);
    expect(nextHints(device(phone.game.puzzle, events).game, hints).map(({ step }) => step)).toEqual(
      hints.lines.length > 2 ? [2] : [],
    );
  });

  it('sets aside what is nested too deeply to be stored', () => {
    const text = makeSave({ events: [MOVE, 'here'] as never }).replace('"here"', '['.repeat(1e5) + ']'.repeat(1e5));
    const { events, damaged } = orThrow(parseSave(text));
    expect(events).toEqual([MOVE]);
    expect(JSON.parse(makeSave({ damaged })).damaged).toHaveLength(1);
  });

  it.each([
    ['', 'not a history file'],
    ['{"puzzles": []}', 'not a history file'],
    [makeSave({ events: [MOVE] }).slice(0, -9), 'cut short'],
    ['{"format": "reckon-history", "version": 2}', 'newer version'],
  ])('refuses with the cause: $1', (text, cause) => {
    expect(inWords(parseSave(text))).toMatchObject({ refused: true, message: expect.stringContaining(cause) });
  });
});

describe('sync batches', () => {
  it('split what does not compress, and read back the same', async () => {
    const events = Array.from({ length: 1500 }, (_, n) => ({
      ...MOVE,
      id: `${n}`,
      move: randomBytes(700).toString('base64'),
    }));
    const read = [];
    for await (const batch of makeBatches(events)) {
      expect(batch.length).toBeLessThanOrEqual(MAX_BATCH_BYTES);
      read.push(orThrow(await parseBatch(batch)).events);
    }
    expect(read.length).toBeGreaterThan(1);
    expect(read.flat()).toEqual(events);
  });

  it('refuse to unpack past their limit', async () => {
    const padded = makeSave({ events: [] }) + ' '.repeat(5_000_000);
    expect(await parseBatch(gzipSync(padded).toString('base64'))).toMatchObject({ refused: true });
  });
});

it('reads a sync code as people type it', () => {
  const code = makeSyncCode(Uint8Array.from({ length: 28 }, (_, n) => n));
  expect(code).toBe('0123-4567-89AB-CDEF-GHJK-MNPQ-RSTV');
  const spellings = [
    ' ol23 4567 89ab cdef ghjk mnpq rstv\n',
    code.replaceAll('-', '–'),
    `https://a.example/stats#sync=${code}.`,
  ];
  for (const typed of spellings) expect(parseSyncCode(typed)).toBe(code);
  expect(parseSyncCode(code.slice(1))).toBeUndefined();
});
