/* A date is always text, `2027-01-02`, so dates sort and compare as text. */

const DAY_MS = 86_400_000;

/** Whether the text is a day of the calendar, written in full. */
export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Negative when `to` is the earlier one. */
export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

const formats = new Map<string, Intl.DateTimeFormat>();

/** The date that a calendar in this zone shows at this instant. */
export function dateIn(timeZone: string, instant: Date | number): string {
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  formats.set(timeZone, format);
  const { year, month, day } = Object.fromEntries(format.formatToParts(instant).map((part) => [part.type, part.value]));
  return `${year}-${month}-${day}`;
}

/** The first instant of a date. It is searched for, because where clocks change at midnight a day may have no 00:00. */
export function startOfDay(timeZone: string, date: string): Date {
  const MINUTE_MS = 60_000;
  let before = (Date.parse(date) - DAY_MS) / MINUTE_MS;
  let within = (Date.parse(date) + DAY_MS) / MINUTE_MS;
  while (within - before > 1) {
    const middle = Math.floor((before + within) / 2);
    if (dateIn(timeZone, middle * MINUTE_MS) < date) before = middle;
    else within = middle;
  }
  return new Date(within * MINUTE_MS);
}
