import type { VNode } from 'preact';
import { longDate } from '../../language/dates.ts';
import { say } from '../../language/say.ts';
import { MonthGrid } from '../kit/month-grid.tsx';
import type { Site } from '../layout/site.ts';
import { Page } from './page.tsx';

const RECENT_MONTHS = 12;

interface CalendarProps {
  readonly site: Site;
  /** Every published day, oldest first. */
  readonly dates: readonly string[];
  readonly today: string;
  /** Without one, the latest months are shown. */
  readonly year?: string;
}

/** The years that have a page, oldest first. */
export function yearsOf(dates: readonly string[]): string[] {
  return [...new Set(dates.map((date) => date.slice(0, 4)))];
}

export function CalendarPage({ site, dates, today, year }: CalendarProps): VNode {
  const allMonths = [...new Set(dates.map((date) => date.slice(0, 7)))];
  const months = year ? allMonths.filter((month) => month.startsWith(year)) : allMonths.slice(-RECENT_MONTHS).reverse();
  const published = new Set(dates);
  return (
    <Page
      site={site}
      title={year ? say('calendar.titleOfYear', { year }) : say('menu.calendar')}
      description={say('calendar.description')}
      path={year ? `calendar/${year}` : 'calendar'}
      width="wide"
    >
      {dates.length === 0 && <p class="notice">{say('calendar.empty')}</p>}
      {allMonths.length > RECENT_MONTHS && <Years base={site.base} years={yearsOf(dates)} current={year} />}
      <div class="calendar">
        {months.map((month) => (
          <Month key={month} base={site.base} month={month} published={published} today={today} />
        ))}
      </div>
    </Page>
  );
}

function Years({ base, years, current }: { base: string; years: readonly string[]; current?: string }): VNode {
  return (
    <nav class="calendar-years" aria-label={say('calendar.years')}>
      {[undefined, ...years.toReversed()].map((year) => (
        <a
          key={year}
          class={year === current ? 'button small primary' : 'button small'}
          href={year ? `${base}calendar/${year}` : `${base}calendar`}
          aria-current={year === current ? 'page' : undefined}
        >
          {year ?? say('calendar.latest')}
        </a>
      ))}
    </nav>
  );
}

interface MonthProps {
  readonly base: string;
  /** `2027-01` */
  readonly month: string;
  readonly published: ReadonlySet<string>;
  readonly today: string;
}

function Month({ base, month, published, today }: MonthProps): VNode {
  const day = (date: string): VNode => {
    const number = Number(date.slice(8));
    if (!published.has(date)) return <span>{number}</span>;
    return (
      <a
        href={`${base}daily/${date}`}
        aria-label={longDate(date, { dateStyle: 'long' })}
        aria-current={date === today ? 'date' : undefined}
      >
        {number}
      </a>
    );
  };
  return (
    <table>
      <caption>
        <h2>{longDate(`${month}-01`, { month: 'long', year: 'numeric' })}</h2>
      </caption>
      <MonthGrid month={month} day={day} />
    </table>
  );
}
