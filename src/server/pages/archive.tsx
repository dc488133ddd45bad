import { Hono } from 'hono';
import { isDate } from '../../formats/dates.ts';
import { parsePuzzleId } from '../../formats/puzzle-id.ts';
import { neighboringDates, publishedDates, publishedDay, publishedPuzzle } from '../../publishing/days/published.ts';
import { solvedDay } from '../../publishing/days/solved.ts';
import { today } from '../../publishing/publisher.ts';
import { CalendarPage, yearsOf } from '../../ui/pages/calendar.tsx';
import { DayRecordPage } from '../../ui/pages/day-record.tsx';
import { UpdatesPage } from '../../ui/pages/updates.tsx';
import { PAGES } from '../../ui/registry.ts';
import { cached, type Routes, type ServerContext } from '../context.ts';
import { page } from '../http/html.ts';
import { updateNotes } from './updates.ts';

/** The record of what was published: calendar, daily pages and updates. */
export function archiveRoutes(context: ServerContext): Routes {
  const { site } = context;
  const routes: Routes = new Hono();

  routes.get('/calendar/:year?', cached, async (c) => {
    const year = c.req.param('year');
    const dates = await publishedDates(context);
    if (year !== undefined && !yearsOf(dates).includes(year)) return c.notFound();
    return page(c, <CalendarPage site={site} dates={dates} today={today(context)} year={year} />);
  });

  routes.get('/daily/:date', cached, async (c) => {
    const date = c.req.param('date');
    const day = isDate(date) ? await publishedDay(context, date) : undefined;
    if (!day) return c.notFound();
    const neighbors = await neighboringDates(context, date);
    return page(c, <DayRecordPage site={site} day={day} {...neighbors} solved={await solvedDay(context, day)} />);
  });

  routes.get('/step-check', async (c) => {
    const { puzzle: id = '', attempt = '' } = c.req.query();
    const date = parsePuzzleId(id)?.date;
    const puzzle = await publishedPuzzle(context, id);
    const stepCheck = puzzle && PAGES.of(puzzle.game).stepCheck;
    if (!date || !stepCheck) return c.notFound();
    return page(c, <stepCheck.Page site={site} date={date} puzzle={puzzle} attempt={attempt} />);
  });

  routes.get('/updates', cached, async (c) => page(c, <UpdatesPage site={site} notes={await updateNotes(context)} />));

  return routes;
}
