import fc from 'fast-check';
import { expect, it } from 'vitest';
import { addDays, dateIn, daysBetween, isDate, startOfDay } from '../../src/formats/dates.ts';

it('knows which texts are dates', () => {
  expect(['2028-02-29', '2031-12-31'].filter(isDate)).toHaveLength(2);
  expect(['2027-02-29', '2031-13-01', '2031-3-4', '2031-03-04T00:00', ''].filter(isDate)).toEqual([]);
});

it('counts days across a leap day', () => {
  expect(addDays('2028-02-28', 2)).toBe('2028-03-01');
  expect(daysBetween('2028-03-01', '2028-02-28')).toBe(-2);
});

it.each([
  ['America/New_York', '2027-03-14', '2027-03-14T05:00:00.000Z', 23],
  ['Europe/Rome', '2027-10-31', '2027-10-30T22:00:00.000Z', 25],
  ['America/Havana', '2024-03-10', '2024-03-10T05:00:00.000Z', 23],
  ['Asia/Kathmandu', '2027-01-02', '2027-01-01T18:15:00.000Z', 24],
  ['Pacific/Kiritimati', '2027-01-02', '2027-01-01T10:00:00.000Z', 24],
])('finds the start and length of a day in %s', (zone, date, start, hours) => {
  expect(startOfDay(zone, date).toISOString()).toBe(start);
  expect(startOfDay(zone, addDays(date, 1)).getTime() - Date.parse(start)).toBe(hours * 3_600_000);
});

it('puts every instant between the start of its day and the start of the next', () => {
  const zones = fc.constantFrom(...Intl.supportedValuesOf('timeZone'));
  const instants = fc.integer({ min: Date.parse('2024-01-01'), max: Date.parse('2040-01-01') });
  fc.assert(
    fc.property(zones, instants, (zone, instant) => {
      const date = dateIn(zone, instant);
      expect(startOfDay(zone, date).getTime()).toBeLessThanOrEqual(instant);
      expect(startOfDay(zone, addDays(date, 1)).getTime()).toBeGreaterThan(instant);
    }),
  );
});
