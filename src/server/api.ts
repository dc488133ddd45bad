import { Hono } from 'hono';
import type { Health, Today } from '../formats/api.ts';
import { addDays, isDate, startOfDay } from '../formats/dates.ts';
import { slotId } from '../games/slots.ts';
import { publishedCalendar, publishedDay } from '../publishing/published.ts';
import { today } from '../publishing/publisher.ts';
import { unfilledSlots } from '../publishing/release.ts';
import { cached, type Routes, type ServerContext } from './context.ts';
import { waitAtMost } from './patience.ts';

const HEALTH_PATIENCE_MS = 10_000;

export function apiRoutes(context: ServerContext): Routes {
  const { timeZone } = context;
  const routes: Routes = new Hono();

  routes.get('/api/today.json', cached, async (c) => {
    const day = await publishedDay(context, today(context));
    if (!day) return c.notFound();
    const nextReleaseAt = startOfDay(timeZone, addDays(day.date, 1)).toISOString();
    return c.json({ ...day, timeZone, nextReleaseAt } satisfies Today);
  });

  routes.get('/api/days/:file{.+\\.json}', cached, async (c) => {
    const date = c.req.param('file').slice(0, -'.json'.length);
    const day = isDate(date) ? await publishedDay(context, date) : undefined;
    return day ? c.json(day) : c.notFound();
  });

  routes.get('/api/calendar.json', cached, async (c) => c.json(await publishedCalendar(context)));

  routes.get('/api/openapi.json', cached, async (c) => {
    const { describeApi } = await import('./openapi.ts');
    return c.json(describeApi(context.site));
  });

  // The reasons stay on the desk: they may quote an unpublished puzzle.
  routes.get('/healthz', async (c) => {
    const date = today(context);
    const slots = await waitAtMost(HEALTH_PATIENCE_MS, unfilledSlots(context, date));
    if (!slots) return c.json({ status: 'down', database: 'unavailable', date } satisfies Health, 503);
    const unfilled = slots.map(({ slot }) => slotId(slot));
    return c.json({ status: unfilled.length > 0 ? 'degraded' : 'ok', database: 'ok', date, unfilled } satisfies Health);
  });

  return routes;
}
