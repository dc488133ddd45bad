import { type Context, Hono } from 'hono';
import { GroupError, turnAway } from '../../../community/groups/refusal.ts';
import type { Routes, ServerContext } from '../../context.ts';
import { isRead } from '../../http/limits.ts';
import { type Endpoint, groupEndpoints } from './endpoints.ts';
import { refused } from './refusals.ts';
import { shareOut } from './shares.ts';

export function groupRoutes(context: ServerContext): Routes {
  const routes: Routes = new Hono();
  const shares = shareOut(context);

  async function answer(c: Context, endpoint: Endpoint): Promise<Response> {
    try {
      if (!context.site.options.groups.isOn) turnAway('groups-off');
      if (isRead(c.req.method)) shares.countRead(c);
      const body = await endpoint(c);
      return typeof body === 'string' ? c.body(body) : c.json(body);
    } catch (error) {
      if (error instanceof GroupError) return refused(c, error);
      throw error;
    }
  }

  for (const [request, endpoint] of Object.entries(groupEndpoints(context, shares))) {
    const [method, path] = request.split(' ');
    routes.on(method, `/${path}`, (c) => answer(c, endpoint));
  }
  return routes;
}
