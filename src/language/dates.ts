/** A date in words. By default "Saturday, January 2, 2027". */
export function longDate(date: string, parts: Intl.DateTimeFormatOptions = { dateStyle: 'full' }): string {
  return new Date(date).toLocaleDateString('en-US', { ...parts, timeZone: 'UTC' });
}

/** "Sa", to head a column of a month. `Intl` has only three letters or one. */
export function shortWeekday(date: string): string {
  return longDate(date, { weekday: 'short' }).slice(0, 2);
}
