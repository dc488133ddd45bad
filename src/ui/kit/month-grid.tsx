import type { ComponentChildren, VNode } from 'preact';
import { addDays } from '../../formats/dates.ts';
import { longDate, shortWeekday } from '../../language/dates.ts';
import { currentNotation } from '../../language/notation.ts';

/** Whole weeks from the reader's first day, so the first and last may reach into other months. */
function weeksOf(month: string): string[][] {
  const first = `${month}-01`;
  const weeks: string[][] = [];
  const daysBefore = (new Date(first).getUTCDay() + 7 - Number(currentNotation().firstDay)) % 7;
  for (let day = addDays(first, -daysBefore); day.slice(0, 7) <= month; day = addDays(day, 7)) {
    weeks.push(Array.from({ length: 7 }, (_, offset) => addDays(day, offset)));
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
  const weeks = weeksOf(month);
  return (
    <>
      <thead>
        <tr>
          {weeks[0].map((date) => (
            <th key={date} scope="col" abbr={longDate(date, { weekday: 'long' })}>
              {shortWeekday(date)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weeks.map((week) => (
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
