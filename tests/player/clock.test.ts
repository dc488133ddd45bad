import { expect, it } from 'vitest';
import { addDays, startOfDay } from '../../src/formats/dates.ts';
import { clockCorrection, publisherDay } from '../../src/player/clock.ts';

const HOUR = 3_600_000;
const dayIn = (timeZone: string, date: string) => {
  return { date, timeZone, puzzles: [], nextReleaseAt: startOfDay(timeZone, addDays(date, 1)).toISOString() };
};

it.each([
  ['America/New_York', '2031-03-09', 23],
  ['America/New_York', '2031-11-02', 25],
  ['Europe/Rome', '2031-03-30', 23],
  ['Europe/Rome', '2031-10-26', 25],
])('turns the day once when the clocks change in %s on %s', (zone, date, hours) => {
  const start = startOfDay(zone, date).getTime();
  // Offline since the day before, so that only the zone tells the day.
  const heard = dayIn(zone, addDays(date, -1));
  expect(publisherDay(heard, start - 1)).toBe(heard.date);
  expect(publisherDay(heard, start)).toBe(date);
  expect(publisherDay(heard, start + hours * HOUR - 1)).toBe(date);
  expect(publisherDay(heard, start + hours * HOUR)).toBe(addDays(date, 1));
  expect(clockCorrection(dayIn(zone, date), start, start + 900)).toBe(0);
});

it('sets right a clock that is on another day than the server', () => {
  const today = dayIn('UTC', '2031-03-10');
  const noon = Date.parse('2031-03-10T12:00Z');
  expect(clockCorrection(today, noon + 72 * HOUR, noon)).toBe(-72 * HOUR);
  expect(clockCorrection(today, noon - 72 * HOUR, noon)).toBe(72 * HOUR);
  expect(clockCorrection(today, noon + 72 * HOUR, Number.NaN)).toBe(0);
});
