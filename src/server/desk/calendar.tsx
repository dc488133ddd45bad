import { Hono } from 'hono';
import type { VNode } from 'preact';
import { addDays, isDate } from '../../formats/dates.ts';
import { slotId } from '../../games/slots.ts';
import { longDate } from '../../language/dates.ts';
import { slotName } from '../../language/names.ts';
import { comingSlots } from '../../publishing/days/lineup.ts';
import { today } from '../../publishing/publisher.ts';
import { listQueue } from '../../publishing/queue/entries.ts';
import { type DayPlan, planDays, type SlotPlan } from '../../publishing/queue/plan.ts';
import type { Routes, ServerContext } from '../context.ts';
import { Notices, noticesFor } from './attention.tsx';
import { FillForm } from './fill-form.tsx';
import { deskPage, useDesk } from './frame.tsx';
import { Heading, Link } from './parts.tsx';
import { Setup, setupOf } from './setup.tsx';

const WEEKDAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];

export const KIND_NAMES: Record<SlotPlan['kind'], string> = {
  published: 'Published',
  pinned: 'Pinned',
  queued: 'From the queue',
  draft: 'Draft',
  catalog: 'From the catalog',
  empty: 'Not released',
};

/** A date that has days on both sides of it. */
export function isPlannable(date: string): boolean {
  return isDate(date) && date >= '1000' && date < '9999';
}

/** "5 published, 2 not released". */
function tally(slots: readonly SlotPlan[]): string {
  return Object.entries(KIND_NAMES)
    .map(([kind, name]) => [slots.filter((plan) => plan.kind === kind).length, name.toLowerCase()])
    .filter(([count]) => count)
    .map((words) => words.join(' '))
    .join(', ');
}

function DayCell({ day: { date, slots }, isToday }: { readonly day: DayPlan; readonly isToday: boolean }): VNode {
  return (
    <li class={`desk-weekday-${new Date(date).getUTCDay()}`}>
      <a href={useDesk().href(`/days/${date}`)} aria-current={isToday ? 'date' : undefined}>
        <b aria-hidden="true">{Number(date.slice(8))}</b>
        <span class="visually-hidden">
          {longDate(date)}: {tally(slots)}
        </span>
        <span class="desk-marks" aria-hidden="true">
          {slots.map(({ slot, kind }) => (
            <i
              key={slotId(slot)}
              class={`desk-mark ${kind}`}
              data-game={slot.game}
              title={`${slotName(slot)}: ${KIND_NAMES[kind].toLowerCase()}`}
            />
          ))}
        </span>
      </a>
    </li>
  );
}

function Month({ days, currentDate }: { readonly days: readonly DayPlan[]; readonly currentDate: string }): VNode {
  return (
    <div class="stack">
      <div class="desk-weekdays eyebrow" aria-hidden="true">
        {WEEKDAYS.map((name) => (
          <span key={name}>{name}</span>
        ))}
      </div>
      <ol class="desk-month">
        {days.map((day) => (
          <DayCell key={day.date} day={day} isToday={day.date === currentDate} />
        ))}
      </ol>
      <ul class="desk-legend" aria-label="Legend">
        {Object.entries(KIND_NAMES).map(([kind, name]) => (
          <li key={kind}>
            <i class={`desk-mark ${kind}`} /> {name}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function calendarRoutes(context: ServerContext): Routes {
  const routes: Routes = new Hono();
  return routes.get('/', async (c) => {
    const currentDate = today(context);
    const first = `${c.req.query('month') ?? currentDate.slice(0, 7)}-01`;
    if (!isPlannable(first)) return c.notFound();
    const nextMonth = addDays(first, 31).slice(0, 7);
    const last = addDays(`${nextMonth}-01`, -1);
    const tomorrow = addDays(currentDate, 1);
    const queue = await listQueue(context);
    const setup = await setupOf(context);
    const title = longDate(first, { month: 'long', year: 'numeric' });
    return deskPage(
      context,
      c,
      { title, tab: 'Calendar' },
      <>
        <Heading title={title}>
          <Link class="button small" to={`?month=${addDays(first, -1).slice(0, 7)}`} rel="prev">
            Earlier
          </Link>
          <Link class="button small" to="">
            Today
          </Link>
          <Link class="button small" to={`?month=${nextMonth}`} rel="next">
            Later
          </Link>
        </Heading>
        <Notices notices={await noticesFor(context, queue)} />
        <Setup {...setup} />
        <div class="desk-columns desk-with-aside">
          <Month days={await planDays(context, queue, first, last)} currentDate={currentDate} />
          <FillForm
            offered={await comingSlots(context)}
            from={first > tomorrow ? first : tomorrow}
            to={last >= tomorrow ? last : addDays(currentDate, 30)}
          />
        </div>
      </>,
    );
  });
}
