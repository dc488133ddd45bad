import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { addDays } from '../../formats/dates.ts';
import { longDate } from '../../language/dates.ts';
import { say } from '../../language/say.ts';
import type { Outcomes } from '../../player/outcome.ts';
import { type DayMark, markOf } from '../../player/statistics.ts';
import { MonthGrid } from '../../ui/kit/month-grid.tsx';
import { useApp } from '../app/context.ts';
import { MARKS, Mark } from '../kit/day-marks.tsx';

const LEGEND: readonly DayMark[] = ['counted', 'late', 'begun', 'frozen'];

interface PlayCalendarProps {
  readonly outcomes: Outcomes;
  readonly frozen: readonly string[];
}

/** One month of play at a time. */
export function PlayCalendar({ outcomes, frozen }: PlayCalendarProps): VNode {
  const { days } = useApp();
  const [month, setMonth] = useState(days.today().slice(0, 7));
  const first = `${month}-01`;
  const turn = (label: string, symbol: string, day: string): VNode => (
    <button
      type="button"
      class="button small"
      aria-label={label}
      disabled={day.slice(0, 7) > days.today()}
      onClick={() => setMonth(day.slice(0, 7))}
    >
      <span class="arrow">{symbol}</span>
    </button>
  );

  return (
    <section class="stats-calendar card stack" aria-label={say('stats.calendar')}>
      <div class="row">
        <h2 id="month-title" aria-live="polite">
          {longDate(first, { month: 'long', year: 'numeric' })}
        </h2>
        {turn(say('stats.previousMonth'), '←', addDays(first, -1))}
        {turn(say('stats.nextMonth'), '→', addDays(first, 31))}
      </div>
      <table aria-labelledby="month-title">
        <MonthGrid month={month} day={(date) => <Day date={date} mark={markOf(outcomes, frozen, date)} />} />
      </table>
      <p class="stats-legend row" aria-hidden="true">
        {LEGEND.map((mark) => (
          <span key={mark}>
            <Mark mark={mark} /> {say(MARKS[mark].meaning)}
          </span>
        ))}
      </p>
    </section>
  );
}

function Day({ date, mark }: { readonly date: string; readonly mark: DayMark }): VNode {
  const { days } = useApp();
  return (
    <div aria-current={date === days.today() ? 'date' : undefined}>
      {Number(date.slice(8))}
      {date <= days.today() && (
        <>
          <Mark mark={mark} />
          <span class="visually-hidden">{say('list.comma') + say(MARKS[mark].meaning)}</span>
        </>
      )}
    </div>
  );
}
