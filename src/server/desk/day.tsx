import { Hono } from 'hono';
import type { VNode } from 'preact';
import { addDays } from '../../formats/dates.ts';
import { puzzleId } from '../../formats/puzzle-id.ts';
import { RULES } from '../../games/parts.ts';
import { slotId } from '../../games/slots.ts';
import { WALKTHROUGH_GAMES } from '../../games/walkthroughs.ts';
import { longDate } from '../../language/dates.ts';
import { misdatedDays, withdrawDay } from '../../publishing/days/withdraw.ts';
import { today } from '../../publishing/publisher.ts';
import { listQueue } from '../../publishing/queue/entries.ts';
import { planDays, type SlotPlan } from '../../publishing/queue/plan.ts';
import type { Routes, ServerContext } from '../context.ts';
import { isPlannable, KIND_NAMES } from './calendar.tsx';
import { EntryRow } from './entry-row.tsx';
import { deskPage, Form, finish, useDesk } from './frame.tsx';
import { Heading, Link } from './parts.tsx';
import { PrintForm } from './print.tsx';
import { PuzzleRow, TestPlayLink } from './puzzle-row.tsx';

interface SlotRowProps {
  readonly date: string;
  readonly plan: SlotPlan;
  readonly isPast: boolean;
  readonly isMisdated: boolean;
}

function SlotRow({ date, plan, isPast, isMisdated }: SlotRowProps): VNode {
  const { site, here } = useDesk();
  const { slot, kind } = plan;
  const tone = { published: 'good', draft: 'warn', empty: 'bad', pinned: '', queued: '', catalog: 'plain' }[kind];
  const row = { rowId: puzzleId(date, slot), slot, badges: <span class={`badge ${tone}`}>{KIND_NAMES[kind]}</span> };
  if ('entry' in plan) return <EntryRow entry={plan.entry} badges={row.badges} />;

  if (!('puzzle' in plan)) {
    const actions = !isPast && (
      <Form to="/fill" values={{ from: date, to: date, slot: slotId(slot), stay: 'yes' }} inPlace>
        {kind === 'catalog' && (
          <button id={`reroll-${row.rowId}`} class="button small" type="submit">
            Make a draft
          </button>
        )}
        <Link class="button small" to={`/compose?${new URLSearchParams({ ...slot, date, back: here })}`}>
          Compose
        </Link>
      </Form>
    );
    return <PuzzleRow {...row} actions={actions} />;
  }

  const { puzzle } = plan;
  const actions = !isMisdated && (
    <Form to="/walkthroughs" values={RULES.of(slot.game).draftOf(puzzle)}>
      {WALKTHROUGH_GAMES.includes(slot.game) && (
        <button class="button small" type="submit">
          Walkthrough
        </button>
      )}
      <TestPlayLink site={site} puzzle={puzzle} />
      <Link class="button small" to={`/embed?${new URLSearchParams({ slot: slotId(slot), date })}`}>
        Embed
      </Link>
      <Link class="button small" to={`/revise/${puzzle.id}`}>
        Revise
      </Link>
    </Form>
  );
  return (
    <PuzzleRow {...row} puzzle={puzzle} difficulty={puzzle.difficulty} actions={actions}>
      {puzzle.note && (
        <p class="muted">
          Revision {puzzle.revision}: {puzzle.note}
        </p>
      )}
    </PuzzleRow>
  );
}

function Withdrawal({ date, current }: { readonly date: string; readonly current: string }): VNode {
  return (
    <Form to={`/days/${date}/withdraw`} class="stack">
      <p class="notice bad">
        This day is published, but today is {longDate(current)}, so a clock was wrong. Withdrawing it gives its puzzles
        back to the queue and the catalog.
      </p>
      <div class="row">
        <button class="button primary" type="submit">
          Withdraw this day
        </button>
      </div>
    </Form>
  );
}

export function dayRoutes(context: ServerContext): Routes {
  const routes: Routes = new Hono();
  routes.post('/days/:date/withdraw', async (c) => {
    const date = c.req.param('date');
    if (!isPlannable(date)) return c.notFound();
    const refusal = await withdrawDay(context, date);
    return finish(context, c, refusal ?? `Withdrew ${longDate(date)}, and gave its puzzles back.`, `/days/${date}`);
  });
  return routes.get('/days/:date', async (c) => {
    const date = c.req.param('date');
    if (!isPlannable(date)) return c.notFound();
    const isMisdated = (await misdatedDays(context)).includes(date);
    // A day that lies ahead is hidden until it has begun, so it is looked at from its own end.
    const viewer = isMisdated ? { ...context, now: () => new Date(addDays(date, 2)) } : context;
    const [{ slots }] = await planDays(viewer, await listQueue(context), date, date);
    const isComing = date >= today(context) && slots.some(({ kind }) => kind !== 'published');
    return deskPage(
      context,
      c,
      { title: longDate(date), tab: 'Calendar' },
      <>
        <Heading title={longDate(date)}>
          <Link class="button small" to={`/days/${addDays(date, -1)}`} rel="prev">
            Day before
          </Link>
          <Link class="button small" to={`?month=${date.slice(0, 7)}`}>
            Month
          </Link>
          <Link class="button small" to={`/days/${addDays(date, 1)}`} rel="next">
            Day after
          </Link>
        </Heading>
        {isMisdated && <Withdrawal date={date} current={today(context)} />}
        <div class="desk-group">
          <ul>
            {slots.map((plan) => (
              <SlotRow
                key={slotId(plan.slot)}
                date={date}
                plan={plan}
                isPast={date < today(viewer)}
                isMisdated={isMisdated}
              />
            ))}
          </ul>
        </div>
        {!isMisdated && (isComing || slots.some(({ kind }) => kind === 'published')) && (
          <PrintForm
            date={date}
            isComing={isComing}
            isLocked={slots.some((plan) => 'entry' in plan && plan.entry.isPrinted)}
          />
        )}
      </>,
    );
  });
}
