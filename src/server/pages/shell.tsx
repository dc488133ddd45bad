import { Hono } from 'hono';
import { makeAppPath, parseAppPath } from '../../formats/paths.ts';
import { puzzleId } from '../../formats/puzzle-id.ts';
import { GAMES } from '../../games/registry.ts';
import { slotId, slotPath, slotsOf } from '../../games/slots.ts';
import { publishedPuzzle } from '../../publishing/days/published.ts';
import { Layout } from '../../ui/layout/layout.tsx';
import { titleOf } from '../../ui/pages/titles.ts';
import { cached, type Routes, type ServerContext } from '../context.ts';
import { page } from '../http/html.ts';

/** The pages that the browser app fills in. */
export function shellRoutes(context: ServerContext): Routes {
  const routes: Routes = new Hono();
  // A game's bare name leads to its first daily level, and an only level, named as in an ID, to the bare name.
  for (const { id } of GAMES) {
    const [first] = slotsOf(id);
    routes.get(`/${slotPath(first) === id ? slotId(first) : id}`, async (c) => {
      const slot = (await c.get('todaysSlots')()).find(({ game }) => game === id) ?? first;
      return c.redirect(context.site.base + slotPath(slot));
    });
  }
  return routes.get('*', cached, async (c, next) => {
    const route = parseAppPath(c.req.path);
    if (!route) return next();
    const id = route.page === 'daily' && route.date && puzzleId(route.date, route.slot);
    if (id && !(await publishedPuzzle(context, id))) return c.notFound();
    return page(c, <Layout site={context.site} entry="app" title={titleOf(route)} path={makeAppPath(route)} />);
  });
}
