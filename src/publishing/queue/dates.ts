import { type Refusal, refuse } from '../../core/refusal.ts';
import { dateIn, isDate } from '../../formats/dates.ts';

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const WEEKDAY = /\b(sun|mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?)(day)?\b/;
const TIME = /[t\s,]\s*(?:at )?(\d\d?:\d\d(?::\d\d(?:\.\d+)?)?)\s*(?:[ap]\.?m\.?)?\s*(z|utc|gmt|[+-]\d\d(?::?\d\d)?)?$/;
/** A spreadsheet's count of days. It is not read, since spreadsheets count from 1900 or from 1904. */
const SERIAL_NUMBER = /^\d{5}(?:[.,]\d+)?$/;

/** Where the year, the month and the day stand. */
const ORDERS = { ymd: [0, 1, 2], dmy: [2, 1, 0], mdy: [2, 0, 1] } as const;
type Order = keyof typeof ORDERS;

/** The dates that some text could mean. */
interface Readings {
  readonly dates: ReadonlyMap<Order, string>;
  /** With a month's name or a full year in front, a date says nothing of how other rows order their numbers. */
  readonly showsOrder: boolean;
}

function monthNumber(word: string): number | undefined {
  const index = word.length < 3 ? -1 : MONTHS.findIndex((month) => month.startsWith(word.toLowerCase()));
  return index < 0 ? undefined : index + 1;
}

function readingsOf(text: string, today: string): Readings {
  const parts =
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(TIME, '')
      .replace(WEEKDAY, '')
      .replace(/(?<=\d)(st|nd|rd|th)\b|\b(the|of)\b/g, '')
      .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
      .match(/\d+|[a-z]+/g) ?? [];
  const dates = new Map<Order, string>();
  for (const [order, places] of Object.entries(parts.length === 3 ? ORDERS : {}) as [Order, readonly number[]][]) {
    const [year, month, day] = places.map((place) => parts[place]);
    const date = `${year.length === 2 ? '20' : ''}${year}-${String(monthNumber(month) ?? month).padStart(2, '0')}-${day.padStart(2, '0')}`;
    // Nobody who writes 14/03/31 in a queue means 2014.
    if (isDate(date) && !(order === 'ymd' && year.length === 2 && date < today)) dates.set(order, date);
  }
  return { dates, showsOrder: parts.every((part) => /^\d+$/.test(part)) && parts[0]?.length !== 4 };
}

/** Whether the text is a moment in some zone at which the site's calendar shows another date. */
function fallsOnAnotherDay(text: string, date: string, timeZone: string): boolean {
  const [, time, zone] = TIME.exec(text.toLowerCase()) ?? [];
  const instant = Date.parse(text);
  return zone !== undefined && /[1-9]/.test(time) && !Number.isNaN(instant) && dateIn(timeZone, instant) !== date;
}

/** Returns the reader of a file's dates. It is given all of them first, since one may settle the order of another. */
export function dateReader(
  texts: readonly string[],
  today: string,
  timeZone: string,
): (text: string) => string | Refusal {
  const readings = new Map([...new Set(texts)].map((text) => [text, readingsOf(text, today)]));
  const witnesses = [...readings.values()].filter(({ dates, showsOrder }) => showsOrder && dates.size > 0);
  const orders = (Object.keys(ORDERS) as Order[]).filter((order) => witnesses.every(({ dates }) => dates.has(order)));

  return (text) => {
    const { dates, showsOrder } = readings.get(text) ?? readingsOf(text, today);
    const settled = showsOrder && orders.length > 0 ? orders : [...dates.keys()];
    const [date, ...others] = new Set(settled.flatMap((order) => dates.get(order) ?? []));
    if (!date) {
      const advice = SERIAL_NUMBER.test(text)
        ? 'In the spreadsheet, format the column as dates'
        : 'Write it as 2031-03-14';
      return refuse('date', `“${text}” is not a date. ${advice}.`);
    }
    if (others.length > 0) {
      return refuse('date', `The date “${text}” is ambiguous. Write it as ${[date, ...others].join(' or ')}.`);
    }
    if (fallsOnAnotherDay(text, date, timeZone)) {
      return refuse('date', `The date “${text}” is ambiguous: in ${timeZone} that is another day. Leave out the time.`);
    }
    return date;
  };
}
