const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

/** "Jan 2". */
export function shortDate(date: string): string {
  return `${MONTHS[Number(date.slice(5, 7)) - 1]} ${Number(date.slice(8))}`;
}

/** "1 day", "2 days". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}

/** A date in words. By default "Saturday, January 2, 2027". */
export function longDate(date: string, parts: Intl.DateTimeFormatOptions = { dateStyle: 'full' }): string {
  return new Date(date).toLocaleDateString('en-US', { ...parts, timeZone: 'UTC' });
}
