import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isRefusal } from '../../src/core/refusal.ts';
import { parseBatch } from '../../src/formats/batch.ts';
import { makeSave, parseSave } from '../../src/formats/save.ts';
import { exchangeSchema } from '../../src/formats/sync.ts';
import { parseSyncCode } from '../../src/formats/sync-code.ts';
import { RULES } from '../../src/games/parts.ts';
import { worded } from '../../src/language/say.ts';
import { openGame } from '../../src/player/game.ts';
import { streakOf } from '../../src/player/streaks.ts';
import { dailyWin } from '../support/history.ts';

const numRuns = Number(process.env.FUZZ_RUNS ?? 500);
const EVENTS = dailyWin('2031-03-10');
const TEXT = makeSave({ events: EVENTS });
const PUZZLE = {
  id: EVENTS[0].puzzle,
  revision: 1,
  game: 'guess',
  level: 'standard',
  target: 21,
  answer: '(2+5)*3',
} as const;
const recorder = { now: () => 0, today: () => '2031-03-10', newId: () => 'new', record() {} };

const splice = (text: string) =>
  fc
    .tuple(fc.nat(text.length), fc.nat(6), fc.string({ maxLength: 4 }))
    .map(([at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut));
const field = fc.constantFrom(...Object.keys(EVENTS[0]), 'follows');
const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom('hint', 'standing', '9999-99-99', EVENTS[0].id));
const alteredEvent = fc
  .tuple(fc.constantFrom(...EVENTS), field, value)
  .map(([event, name, to]) => ({ ...event, [name]: to }));
const alteredSave = fc.array(alteredEvent, { maxLength: 3 }).map((events) => makeSave({ events }));

it('refuses a save, or accounts for every event and can play what it kept', () => {
  fc.assert(
    fc.property(fc.oneof(splice(TEXT), alteredSave), (text) => {
      const save = parseSave(text);
      if (isRefusal(save)) return worded(save.message) !== '';
      const { outcome } = openGame(
        { rules: RULES.of('guess'), puzzle: PUZZLE, events: save.events, settings: {} },
        recorder,
      );
      streakOf({ [PUZZLE.id]: outcome, [save.events[0]?.puzzle]: outcome }, { dates: [], missing: {} }, '2031-03-10');
      return save.events.length + save.damaged.length === JSON.parse(text).events.length;
    }),
    { numRuns },
  );
});

it('refuses a damaged batch or reads it unchanged', async () => {
  await fc.assert(
    fc.asyncProperty(splice(gzipSync(TEXT).toString('base64')), async (batch) => {
      const save = await parseBatch(batch);
      if (!isRefusal(save)) expect(save.events).toEqual(EVENTS);
    }),
    { numRuns },
  );
});

it('accepts only sync bodies whose cursor fits a database integer and whose batch is base64', () => {
  const body = fc.record(
    { code: fc.oneof(fc.string(), fc.jsonValue()), cursor: splice('1200.0123456789abcdef'), batch: splice('H4sIAAAA') },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(body, (sent) => {
      const { data } = exchangeSchema.safeParse(sent);
      if (!data) return true;
      parseSyncCode(data.code);
      return Number.parseInt(data.cursor ?? '0', 10) < 2 ** 31 && !/[^\w+/=]/.test(data.batch ?? '');
    }),
    { numRuns },
  );
});
