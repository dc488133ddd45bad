import type { VNode } from 'preact';
import type { BareId } from '../../core/message.ts';
import { addDays } from '../../formats/dates.ts';
import { longDate } from '../../language/dates.ts';
import { say } from '../../language/say.ts';
import type { Outcomes } from '../../player/outcome.ts';
import { type DayMark, markOf } from '../../player/statistics.ts';
import { useApp } from '../app/context.ts';
import './day-marks.css';

export const MARKS: Record<DayMark, { readonly symbol: string; readonly meaning: BareId }> = {
  counted: { symbol: '✓', meaning: 'day.counted' },
  frozen: { symbol: '✻', meaning: 'day.frozen' },
  late: { symbol: '✓', meaning: 'day.late' },
  begun: { symbol: '•', meaning: 'day.begun' },
  none: { symbol: '', meaning: 'day.none' },
};

export function Mark({ mark }: { readonly mark: DayMark }): VNode {
  return (
    <span class={`day-mark ${mark}`} aria-hidden="true">
      {MARKS[mark].symbol}
    </span>
  );
}

interface WeekStripProps {
  readonly outcomes: Outcomes;
  readonly frozen: readonly string[];
}

/** The last seven days. */
export function WeekStrip({ outcomes, frozen }: WeekStripProps): VNode {
  const app = useApp();
  const days = [-6, -5, -4, -3, -2, -1, 0].map((back) => {
    const date = addDays(app.days.today(), back);
    return { date, mark: markOf(outcomes, frozen, date) };
  });
  const completed = days.filter(({ mark }) => mark === 'counted').length;
  return (
    <span class="week-strip" role="img" aria-label={say('day.week', { completed })}>
      {days.map(({ date, mark }) => (
        <span key={date}>
          <Mark mark={mark} />
          {longDate(date, { weekday: 'narrow' })}
        </span>
      ))}
    </span>
  );
}
