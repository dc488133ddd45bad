import { isDeepStrictEqual } from 'node:util';
import type { MiddlewareHandler } from 'hono';
import { getPathNoStrict } from 'hono/utils/url';
import type { SiteOptions } from '../formats/options.ts';
import { readOptions } from '../publishing/options.ts';
import { together } from '../store/together.ts';
import { audienceRoutes } from './api/audience.ts';
import { groupRoutes } from './api/groups/routes.ts';
import { apiRoutes } from './api/puzzles.ts';
import { syncRoutes } from './api/sync.ts';
import { brandRoutes } from './brand/routes.ts';
import type { RouteEnvironment, Routes, ServerContext } from './context.ts';
import { deskRoutes } from './desk/routes.ts';
import { oEmbedRoutes } from './embed/oembed.ts';
import { embedRoutes } from './embed/routes.tsx';
import { watchProxies } from './http/address.ts';
import { assetRoutes } from './http/assets.ts';
import { byEdition, LANGUAGELESS, leaveOtherLanguages, routesBelow, speak } from './http/editions.ts';
import { failed, notFound } from './http/errors.tsx';
import { limitWrites } from './http/limits.ts';
import { securityHeaders } from './http/security.ts';
import { waitAtMost } from './http/wait-at-most.ts';
import { archiveRoutes } from './pages/archive.tsx';
import { correctionRoutes } from './pages/corrections.tsx';
import { feedRoutes } from './pages/feeds.ts';
import { guideRoutes } from './pages/guides.tsx';
import { offerLineup } from './pages/lineup.ts';
import { manifestRoutes } from './pages/manifest.ts';
import { shellRoutes } from './pages/shell.tsx';
import { siteWith } from './settings.ts';
import { walkthroughRoutes } from './walkthroughs/routes.tsx';

/** Each part of the site, and where it is mounted. */
const PARTS: readonly [path: string, routes: (context: ServerContext) => Routes][] = [
  ['/', apiRoutes],
  ['/api/sync', syncRoutes],
  ['/', groupRoutes],
  ['/', brandRoutes],
  ['/', audienceRoutes],
  ['/', manifestRoutes],
  ['/', archiveRoutes],
  ['/', guideRoutes],
  ['/', correctionRoutes],
  ['/', feedRoutes],
  ['/', walkthroughRoutes],
  ['/', embedRoutes],
  ['/', oEmbedRoutes],
  ['/desk', deskRoutes],
  // These two take any path, so they come last.
  ['/', assetRoutes],
  ['/', shellRoutes],
];

/** How long a request waits for a slow database before it goes on with the options that were last read. */
const OPTIONS_PATIENCE_MS = 500;

export interface App {
  fetch(request: Request, bindings?: object): Promise<Response>;
  request(path: string, init?: RequestInit, bindings?: object): Promise<Response>;
}

function appOf(fetch: App['fetch']): App {
  return {
    fetch,
    request: (path, init, bindings) => fetch(new Request(new URL(path, 'http://localhost'), init), bindings),
  };
}

/** The whole site, with the options that `context.site` has. Each language has routes of its own, and all share limits. */
export function siteRoutes(
  context: ServerContext,
  ...around: MiddlewareHandler<RouteEnvironment>[]
): App & Pick<Routes, 'routes'> {
  const [lineup, proxies, limits] = [offerLineup(context), watchProxies(context), limitWrites(context)];
  const routesFor = byEdition(context.site, (edition) => {
    const own = { ...context, site: { ...context.site, base: context.site.root + edition.prefix } };
    const app = routesBelow(edition);
    app.use(lineup, ...around, speak(edition), securityHeaders, proxies, limits);
    if (!edition.prefix) app.use(leaveOtherLanguages(own.site));
    for (const [path, routes] of PARTS) if (!edition.prefix || !LANGUAGELESS.test(path)) app.route(path, routes(own));
    return app.notFound((c) => notFound(own, c)).onError((error, c) => failed(own, c, error));
  });
  const app = appOf(async (request, bindings) => routesFor(getPathNoStrict(request)).fetch(request, bindings));
  return { ...app, routes: routesFor('/').routes };
}

/**
 * The site as its options now are: its routes are made anew whenever those change, so a part may take them to be fixed.
 * A server wraps it in its cache and scheduler.
 */
export function createApp(context: ServerContext, ...around: MiddlewareHandler<RouteEnvironment>[]): App {
  let made: { readonly options: SiteOptions; readonly routes: App } | undefined;
  async function current(): Promise<App> {
    const read = await waitAtMost(OPTIONS_PATIENCE_MS, readOptions(context));
    const options = read ?? made?.options ?? context.site.options;
    if (!made || !isDeepStrictEqual(options, made.options)) {
      made = { options, routes: siteRoutes({ ...context, site: siteWith(context.site, options) }, ...around) };
    }
    return made.routes;
  }
  const shared = together(async (_, requests: readonly Request[]) => Array<App>(requests.length).fill(await current()));
  return appOf(async (request, bindings) => (await shared(context.db, request)).fetch(request, bindings));
}
