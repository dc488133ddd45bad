import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addDays } from '../../src/formats/dates.ts';
import type { Slot } from '../../src/games/slots.ts';
import { SLOTS, slotId } from '../../src/games/slots.ts';
import { type Outcome, UNPLAYED } from '../../src/player/outcome.ts';
import { markOf, slotsOnRecord } from '../../src/player/statistics.ts';
import { presumeDaily, streakOf } from '../../src/player/streaks.ts';
import { datesFrom } from '../support/history.ts';

const FIRST = '2031-12-20';
const GUESS: Slot = { game: 'guess', level: 'standard' };
const completedOn = (day: string): Outcome => ({ ...UNPLAYED, completed: true, completedOn: day });

/** One letter a day, the last being today: Won, won a day Late, won Too late, missed (.) or never published (x). */
function diary(days: string) {
  const dates = datesFrom(FIRST, days.length);
  const outcomes: Record<string, Outcome> = {};
  dates.forEach((date, day) => {
    const delay = 'WLT'.indexOf(days[day]);
    if (delay >= 0) outcomes[`${date}/guess/standard`] = completedOn(addDays(date, delay));
  });
  const calendar = { dates: dates.filter((_, day) => days[day] !== 'x'), missing: {} };
  return { dates, outcomes, streak: streakOf(outcomes, calendar, dates[days.length - 1], GUESS) };
}

describe('a line-up', () => {
  const dates = datesFrom(FIRST, 8);
  const lineups = [
    { from: dates[0], slots: ['tiles/easy', 'guess/standard'] },
    { from: dates[2], slots: ['tiles/easy'] },
  ];
  const outcomes = Object.fromEntries(
    dates.slice(0, 2).map((date) => [`${date}/guess/standard`, { ...completedOn(date), played: true }]),
  );

  it('is followed offline, so a dropped slot is not missed on the presumed days', () => {
    const calendar = presumeDaily({ dates: dates.slice(0, 2), missing: {}, lineups }, outcomes, dates[7]);
    expect(streakOf(outcomes, calendar, dates[7], GUESS)).toMatchObject({ current: 2, daysToFreeze: 0 });
    expect(streakOf(outcomes, calendar, dates[7]).current).toBe(0);
  });

  it('leaves a dropped slot in the statistics of those who played it', () => {
    const shown = (played) => slotsOnRecord(played, { dates, missing: {}, lineups }, dates[7]).map(slotId);
    expect(shown(outcomes)).toEqual(['tiles/easy', 'guess/standard']);
    expect(shown({})).toEqual(['tiles/easy']);
  });
});

describe('a streak', () => {
  it.each([
    ['counts days in a row', 'WWW', 3, 3, 0],
    ['counts a puzzle finished the next day', 'WLW', 3, 3, 0],
    ['does not count one finished later', 'WTWW', 3, 3, 5],
    ['is not hurt while today and yesterday can still be played', 'WW..', 2, 2, 0],
    ['spends the freeze on one missed day', 'WW.W', 3, 3, 6],
    ['ends at two missed days', 'WWW..W', 1, 3, 0],
    ['ends at a miss before the freeze is earned back', 'W.WWWWWW.W', 1, 7, 0],
    ['earns the freeze back with seven days', 'W.WWWWWWW.W', 9, 9, 6],
    ['holds only one freeze', `${'W'.repeat(20)}..W`, 1, 20, 0],
    ['spends no freeze before it has begun', '....W', 1, 1, 0],
    ['survives three days of downtime with its freeze', 'WWxxxW', 3, 3, 0],
    ['survives while the site is still down', 'WWxxx', 2, 2, 0],
  ])('%s', (_, days, current, best, daysToFreeze) => {
    expect(diary(days).streak).toMatchObject({ current, best, daysToFreeze });
  });

  it('counts days played on another site', () => {
    const { outcomes, dates } = diary('WWW');
    expect(streakOf(outcomes, { dates: [dates[2]], missing: {} }, dates[2]).current).toBe(3);
  });

  it('leaves out a day that has not come', () => {
    const { outcomes, dates } = diary('WWW');
    expect(streakOf(outcomes, { dates: [dates[0]], missing: {} }, dates[0]).current).toBe(1);
  });

  it('ends during days offline, with an old calendar or none', () => {
    const { outcomes, dates } = diary('WWW.....');
    for (const known of [dates.slice(0, 3), []]) {
      const calendar = presumeDaily({ dates: known, missing: {} }, outcomes, dates[7]);
      expect(streakOf(outcomes, calendar, dates[7])).toEqual({ current: 0, best: 3, daysToFreeze: 0, frozen: [] });
    }
  });

  it('marks each day for the calendar', () => {
    const { outcomes, streak, dates } = diary('W.WT..');
    const begun = { ...outcomes, [`${dates[5]}/tiles/easy`]: { ...UNPLAYED, played: true } };
    const marks = dates.map((date) => markOf(begun, streak.frozen, date));
    expect(marks).toEqual(['counted', 'frozen', 'counted', 'late', 'none', 'begun']);
  });
});

/** For each slot of a day: never published, not completed, or completed after so many days. */
type Cell = 'unpublished' | 'missed' | number;

function plainModel(days: Cell[][]) {
  const wasWon = (cells: Cell[] = []) => cells.includes(0) || cells.includes(1);
  const state = { current: 0, best: 0, hasFreeze: true, sinceSpent: 0, missedInARow: 0 };
  days.forEach((cells, day) => {
    if (cells.every((cell) => cell === 'unpublished')) return;
    if (wasWon(cells)) {
      state.current += 1;
      state.best = Math.max(state.best, state.current);
      state.missedInARow = 0;
      state.sinceSpent += 1;
      if (state.sinceSpent === 7) state.hasFreeze = true;
      return;
    }
    const isToday = day === days.length - 1;
    if (isToday || (day === days.length - 2 && !wasWon(days[day + 1]))) return;
    state.missedInARow += 1;
    if (state.missedInARow === 2 && state.current > 0) state.hasFreeze = true;
    if (state.missedInARow >= 2 || !state.hasFreeze) state.current = 0;
    else if (state.current > 0) Object.assign(state, { hasFreeze: false, sinceSpent: 0 });
  });
  return { current: state.current, best: state.best, hasFreeze: state.hasFreeze };
}

it('equals a plain day-by-day model on random calendars', () => {
  const cell = fc.constantFrom<Cell>(0, 0, 0, 0, 0, 1, 2, 'missed', 'unpublished');
  const allAlike = cell.map((same) => SLOTS.map(() => same));
  const day = fc.oneof(fc.tuple(...SLOTS.map(() => cell)), allAlike);
  fc.assert(
    fc.property(fc.array(day, { minLength: 1, maxLength: 60, size: 'max' }), (days) => {
      const dates = datesFrom(FIRST, days.length);
      const outcomes: Record<string, Outcome> = {};
      const lineups = [{ from: FIRST, slots: SLOTS.map(slotId) }];
      const calendar = { dates: [] as string[], missing: {} as Record<string, string[]>, lineups };
      days.forEach((cells, n) => {
        const missing = SLOTS.filter((_, slot) => cells[slot] === 'unpublished').map(slotId);
        if (missing.length < SLOTS.length) calendar.dates.push(dates[n]);
        if (missing.length > 0) calendar.missing[dates[n]] = missing;
        cells.forEach((delay, slot) => {
          if (typeof delay !== 'number') return;
          outcomes[`${dates[n]}/${slotId(SLOTS[slot])}`] = completedOn(addDays(dates[n], delay));
        });
      });
      const ours = (slot?: Slot) => {
        const { current, best, daysToFreeze } = streakOf(outcomes, calendar, dates[days.length - 1], slot);
        return { current, best, hasFreeze: daysToFreeze === 0 };
      };
      expect(ours()).toEqual(plainModel(days));
      expect(SLOTS.map(ours)).toEqual(SLOTS.map((_, slot) => plainModel(days.map((cells) => [cells[slot]]))));
    }),
    { numRuns: 300 },
  );
});
