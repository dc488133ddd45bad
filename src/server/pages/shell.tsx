import { Hono } from 'hono';
import { isGroupPage, makeAppPath, parseAppPath } from '../../formats/paths.ts';
import { GAMES } from '../../games/registry.ts';
import { isPlain, slotId, slotPath, slotsOf } from '../../games/slots.ts';
import { Layout } from '../../ui/layout/layout.tsx';
import { hasGroups } from '../../ui/layout/site.ts';
import { titleOf } from '../../ui/pages/titles.ts';
import { cached, type Routes, type ServerContext } from '../context.ts';
import { isPlayable, oEmbedAddress } from '../embed/oembed.ts';
import { page } from '../http/html.ts';

/** The pages that the browser app fills in. */
export function shellRoutes(context: ServerContext): Routes {
  const routes: Routes = new Hono();
  // A plain slot, named as in an ID, leads to the game's bare name. Without one, that leads to the first daily level.
  for (const { id } of GAMES) {
    const [first] = slotsOf(id);
    routes.get(`/${isPlain(first) ? slotId(first) : id}`, async (c) => {
      const daily = isPlain(first) ? first : (await c.get('todaysSlots')()).find(({ game }) => game === id);
      return c.redirect(context.site.base + slotPath(daily ?? first));
    });
  }
  return routes.get('*', cached, async (c, next) => {
    const route = parseAppPath(c.req.path);
    if (!route || (isGroupPage(route) && !hasGroups(context.site))) return next();
    if (!(await isPlayable(context, route))) return c.notFound();
    return page(
      c,
      <Layout
        site={context.site}
        entry="app"
        title={titleOf(route)}
        path={makeAppPath(route)}
        oEmbed={oEmbedAddress(context.site, route)}
      />,
    );
  });
}
