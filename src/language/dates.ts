import { currentLanguage } from './current.ts';
import { currentNotation } from './notation.ts';

const formats: Record<string, Intl.DateTimeFormat> = {};

/** A date for the reader. By default "Saturday, January 2, 2027", or "Saturday 02.01.2027" for one who chose figures. */
export function longDate(date: string, parts: Intl.DateTimeFormatOptions = { dateStyle: 'full' }): string {
  const { dates } = currentNotation();
  if (!dates || !(parts.dateStyle || parts.day)) {
    const { locale } = currentLanguage();
    // Making a format takes far longer than using it.
    const key = locale + JSON.stringify(parts);
    formats[key] ??= new Intl.DateTimeFormat(locale, { ...parts, timeZone: 'UTC' });
    return formats[key].format(new Date(date));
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
