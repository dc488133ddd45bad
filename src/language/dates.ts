/** A date in words. By default "Saturday, January 2, 2027". */
export function longDate(date: string, parts: Intl.DateTimeFormatOptions = { dateStyle: 'full' }): string {
  return new Date(date).toLocaleDateString('en-US', { ...parts, timeZone: 'UTC' });
}
