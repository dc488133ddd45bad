import { Hono } from 'hono';
import type { Today } from '../../formats/api.ts';
import { addDays, isDate, startOfDay } from '../../formats/dates.ts';
import { slotId } from '../../games/slots.ts';
import { slotsOn } from '../../publishing/days/lineup.ts';
import { publishedCalendar, publishedDay } from '../../publishing/days/published.ts';
import { today } from '../../publishing/publisher.ts';
import { cached, type Routes, type ServerContext } from '../context.ts';
import { readableAnywhere } from '../http/security.ts';
import { checkHealth } from './health.ts';

export function apiRoutes(context: ServerContext): Routes {
  const { timeZone } = context;
  const routes: Routes = new Hono();

  routes.get('/api/today.json', cached, readableAnywhere, async (c) => {
    const day = await publishedDay(context, today(context));
    if (!day) return c.notFound();
    const nextReleaseAt = startOfDay(timeZone, addDays(day.date, 1)).toISOString();
    const lineup = (await slotsOn(context, day.date)).map(slotId);
    return c.json({ ...day, timeZone, nextReleaseAt, lineup } satisfies Today);
  });

  routes.get('/api/days/:file{.+\\.json}', cached, readableAnywhere, async (c) => {
    const date = c.req.param('file').slice(0, -'.json'.length);
    const day = isDate(date) ? await publishedDay(context, date) : undefined;
    return day ? c.json(day) : c.notFound();
  });

  routes.get('/api/calendar.json', cached, readableAnywhere, async (c) => c.json(await publishedCalendar(context)));

  routes.get('/api/openapi.json', cached, async (c) => {
    const { describeApi } = await import('./openapi.ts');
    return c.json(describeApi(context.site));
  });

  routes.get('/healthz', async (c) => {
    const health = await checkHealth(context);
    return c.json(health, health.status === 'down' ? 503 : 200);
  });

  return routes;
}
