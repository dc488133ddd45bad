import type { ComponentChildren, VNode } from 'preact';
import { addDays } from '../../formats/dates.ts';

const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];

/** Whole weeks from Sunday, so the first and last may reach into other months. */
function weeksOf(month: string): string[][] {
  const first = `${month}-01`;
  const weeks: string[][] = [];
  for (let day = addDays(first, -new Date(first).getUTCDay()); day.slice(0, 7) <= month; day = addDays(day, 7)) {
    weeks.push(WEEKDAYS.map((_, offset) => addDays(day, offset)));
  }
  return weeks;
}

interface MonthGridProps {
  /** `2027-01` */
  readonly month: string;
  /** Draws the inside of one date's cell. */
  readonly day: (date: string) => ComponentChildren;
}

/** The head and body of a table that shows one month. */
export function MonthGrid({ month, day }: MonthGridProps): VNode {
  return (
    <>
      <thead>
        <tr>
          {WEEKDAYS.map((weekday) => (
            <th key={weekday} scope="col" abbr={weekday}>
              {weekday.slice(0, 2)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weeksOf(month).map((week) => (
          <tr key={week[0]}>
            {week.map((date) => (
              <td key={date}>{date.startsWith(month) && day(date)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </>
  );
}
