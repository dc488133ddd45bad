import { addDays, dateIn, startOfDay } from '../../formats/dates.ts';

/** One of the publisher's days, from its first millisecond up to, but not including, `end`. */
export interface DaySpan {
  readonly start: number;
  readonly end: number;
}

/** Returns a function quick enough for every request. It gives the same object for as long as the day lasts. */
export function daySpans(timeZone: string): (time: number) => DaySpan {
  let span: DaySpan = { start: 0, end: 0 };
  return (time) => {
    if (time < span.start || time >= span.end) {
      const date = dateIn(timeZone, time);
      span = { start: startOfDay(timeZone, date).getTime(), end: startOfDay(timeZone, addDays(date, 1)).getTime() };
    }
    return span;
  };
}
