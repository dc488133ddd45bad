import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Context, Hono } from 'hono';
import { type ElementSettings, FRAME_HEIGHT, makeEmbedPath, parseEmbedPath } from '../../formats/embed.ts';
import { GAMES } from '../../games/registry.ts';
import { isPlain, SLOTS, type Slot, slotId, slotPath, slotsOf } from '../../games/slots.ts';
import { say } from '../../language/say.ts';
import { frameAncestors, originPattern } from '../../publishing/embedding-sites.ts';
import { EmbedPage } from '../../ui/embed/embed-page.tsx';
import { allEditions } from '../../ui/layout/editions.ts';
import { titleOf } from '../../ui/pages/titles.ts';
import { cached, type Routes, type ServerContext } from '../context.ts';
import { page } from '../http/html.ts';
import { allowFraming } from '../http/security.ts';
import { WEB_FOLDER } from '../web-folder.ts';
import { isPlayable, oEmbedAddress } from './oembed.ts';

/** Each slot's path by its ID. A game alone means its plain slot, or else its first in the line-up. */
function slotPaths(lineup: readonly Slot[]): Record<string, string> {
  const meantBy = (slots: readonly Slot[]): Slot =>
    slots.find(isPlain) ?? lineup.find(({ game }) => game === slots[0].game) ?? slots[0];
  return Object.fromEntries([
    ...SLOTS.map((slot) => [slotId(slot), slotPath(slot)]),
    ...GAMES.map(({ id }) => [id, slotPath(meantBy(slotsOf(id)))]),
  ]);
}

/** The only pages that can be framed, and the script that frames them. */
export function embedRoutes(context: ServerContext): Routes {
  const { site } = context;
  const { sites } = site.options.embedding;
  const origins = site.isStatic && sites.length > 0 ? originPattern(sites) : undefined;
  const routes: Routes = new Hono();

  const absent = (c: Context, reason: string): Promise<Response> =>
    page(
      c,
      <EmbedPage site={site} title={say('error.notFound')}>
        <p class="notice warn">{reason}</p>
      </EmbedPage>,
      404,
    );

  routes.get('/embed.js', cached, async (c) => {
    const settings: ElementSettings = {
      name: site.name,
      slots: slotPaths(await c.get('todaysSlots')()),
      languages: allEditions(site).flatMap(({ language, prefix }) => (prefix ? language.code : [])),
      height: FRAME_HEIGHT,
    };
    const code = await readFile(join(WEB_FOLDER, site.assetsOf('element').script), 'utf8');
    // The function also keeps the script's names out of the page that loads it.
    return c.body(`((SETTINGS)=>{${code}\n})(${JSON.stringify(settings)});\n`, 200, {
      'Content-Type': 'text/javascript; charset=utf-8',
    });
  });

  return routes.get('/embed/*', cached, async (c) => {
    allowFraming(c, frameAncestors(sites));
    const route = parseEmbedPath(c.req.path);
    if (!route) {
      const [, name, rest = ''] = /^\/embed\/(.+?)(\/[\d-]+|\/practice)?$/.exec(c.req.path) ?? [];
      const paths = slotPaths(await c.get('todaysSlots')());
      const meant = Object.hasOwn(paths, name) && parseEmbedPath(paths[name] + rest);
      if (!meant) return absent(c, say('error.nothingHere'));
      return c.redirect(site.base + makeEmbedPath(meant) + new URL(c.req.url).search);
    }
    if (!(await isPlayable(context, route))) return absent(c, say('app.dayUnpublished'));
    return page(
      c,
      <EmbedPage site={site} title={titleOf(route)} origins={origins} oEmbed={oEmbedAddress(site, route)} />,
    );
  });
}
