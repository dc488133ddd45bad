import { currentLanguage } from './current.ts';
import { currentNotation } from './notation.ts';

/** A date for the reader. By default "Saturday, January 2, 2027", or "Saturday 02.01.2027" for one who chose figures. */
export function longDate(date: string, parts: Intl.DateTimeFormatOptions = { dateStyle: 'full' }): string {
  const { dates } = currentNotation();
  if (!dates || !(parts.dateStyle || parts.day)) {
    return new Date(date).toLocaleDateString(currentLanguage().locale, { ...parts, timeZone: 'UTC' });
  }
  const figures = inFigures(date, dates);
  const weekday = parts.dateStyle === 'full' ? 'long' : parts.weekday;
  return weekday ? `${longDate(date, { weekday })} ${figures}` : figures;
}

/** A date by a pattern such as `D.M.Y`. */
export function inFigures(date: string, pattern: string): string {
  return pattern.replace(/[YMD]/g, (part) => date.split('-')['YMD'.indexOf(part)]);
}

/** "Sa", to head a column of a month. `Intl` has only three letters or one, and Arabic names all begin alike. */
export function shortWeekday(date: string): string {
  return longDate(date, { weekday: currentLanguage().dir === 'rtl' ? 'narrow' : 'short' }).slice(0, 2);
}
