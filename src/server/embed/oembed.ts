import { type Context, Hono } from 'hono';
import { type EmbedRoute, FRAME_HEIGHT, parseEmbedPath } from '../../formats/embed.ts';
import { type AppRoute, makeAppPath } from '../../formats/paths.ts';
import { puzzleId } from '../../formats/puzzle-id.ts';
import { languageOf } from '../../language/languages.ts';
import { publishedPuzzle } from '../../publishing/days/published.ts';
import { type Embedding, frameCode } from '../../ui/embed/code.ts';
import type { Site } from '../../ui/layout/site.ts';
import { titleOf } from '../../ui/pages/titles.ts';
import { cached, type Routes, type ServerContext } from '../context.ts';

/** In pixels: room for a board. */
const FRAME_WIDTH = 480;

/** A day that is still to come is no more there for a frame than for a page. */
export async function isPlayable(context: ServerContext, route: AppRoute): Promise<boolean> {
  const id = route.page === 'daily' && route.date && puzzleId(route.date, route.slot);
  return !id || (await publishedPuzzle(context, id)) !== undefined;
}

/** A static host reads no query, so an export has a file for each slot's own page. */
export function oEmbedFile(route: AppRoute): string | undefined {
  return route.page === 'daily' && !route.date ? `oembed/${makeAppPath(route)}.json` : undefined;
}

/** For a page's discovery link. `play` has none, since a server is never sent the fragment that holds its puzzle. */
export function oEmbedAddress({ origin, root, base, isStatic }: Site, route: AppRoute): string | undefined {
  if (!origin || !('slot' in route)) return undefined;
  const file = oEmbedFile(route);
  if (isStatic) return file && origin + base + file;
  return `${origin}${root}oembed?${new URLSearchParams({ url: origin + base + makeAppPath(route), format: 'json' })}`;
}

type Asked = Pick<Embedding, 'route' | 'fragment' | 'language'>;

/** The game at one of this site's addresses, whatever its scheme. */
function gameAt(home: URL, address: string): Asked | undefined {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.host !== home.host || !url.pathname.startsWith(home.pathname)) return undefined;
  const steps = url.pathname.slice(home.pathname.length).split('/');
  const language = languageOf(steps[0]) && steps.shift();
  const route: EmbedRoute | undefined = parseEmbedPath(steps.join('/'));
  if (route?.page !== 'play') return route && { route, language };
  return url.hash ? { route, language, fragment: url.hash.slice(1) } : undefined;
}

function atMost(usual: number, asked?: string): number {
  return Number(asked) >= 1 ? Math.min(usual, Math.floor(Number(asked))) : usual;
}

/** https://oembed.com, in JSON. */
export function oEmbedRoutes(context: ServerContext): Routes {
  const { name, origin, root, base } = context.site;
  const routes: Routes = new Hono();
  if (!origin) return routes;
  const home = origin + root;

  async function answer(c: Context, asked: Asked | undefined, most: Record<string, string> = {}): Promise<Response> {
    if (!asked || !(await isPlayable(context, asked.route))) {
      return c.json({ error: 'This site has no game at that address' }, 404);
    }
    const title = `${titleOf(asked.route)} · ${name}`;
    const size = { width: atMost(FRAME_WIDTH, most.maxwidth), height: atMost(FRAME_HEIGHT, most.maxheight) };
    const html = frameCode({ ...asked, home, title }, size);
    return c.json({ version: '1.0', type: 'rich', provider_name: name, provider_url: home, title, html, ...size });
  }

  routes.get('/oembed/:file{.+\\.json}', cached, (c) =>
    answer(c, gameAt(new URL(home), origin + base + c.req.param('file').slice(0, -'.json'.length))),
  );
  return routes.get('/oembed', (c) => {
    const { url = '', format = 'json', ...most } = c.req.query();
    if (format !== 'json') return c.json({ error: 'Only the format json is offered' }, 501);
    return answer(c, gameAt(new URL(home), url), most);
  });
}
