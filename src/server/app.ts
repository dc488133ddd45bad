import { isDeepStrictEqual } from 'node:util';
import { Hono, type MiddlewareHandler } from 'hono';
import type { SiteOptions } from '../formats/options.ts';
import { readOptions } from '../publishing/options.ts';
import { groupRoutes } from './api/groups/routes.ts';
import { apiRoutes } from './api/puzzles.ts';
import { syncRoutes } from './api/sync.ts';
import { brandRoutes } from './brand/routes.ts';
import type { RouteEnvironment, Routes, ServerContext } from './context.ts';
import { deskRoutes } from './desk/routes.ts';
import { watchProxies } from './http/address.ts';
import { assetRoutes } from './http/assets.ts';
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
  ['/', manifestRoutes],
  ['/', archiveRoutes],
  ['/', guideRoutes],
  ['/', correctionRoutes],
  ['/', feedRoutes],
  ['/', walkthroughRoutes],
  ['/desk', deskRoutes],
  // These two take any path, so they come last.
  ['/', assetRoutes],
  ['/', shellRoutes],
];

/** How long a request waits for a slow database before it goes on with the options that were last read. */
const OPTIONS_PATIENCE_MS = 500;

/** The whole site, with the options that `context.site` has. */
export function siteRoutes(context: ServerContext, ...around: MiddlewareHandler<RouteEnvironment>[]): Routes {
  const app: Routes = new Hono({ strict: false });
  app.use(offerLineup(context), ...around, securityHeaders, watchProxies(context), limitWrites(context));
  for (const [path, routes] of PARTS) app.route(path, routes(context));
  return app.notFound((c) => notFound(context, c)).onError((error, c) => failed(context, c, error));
}

export interface App {
  fetch(request: Request, bindings?: object): Promise<Response>;
  request(path: string, init?: RequestInit): Promise<Response>;
}

/**
 * The site as its options now are: its routes are made anew whenever those change, so a part may take them to be fixed.
 * A server wraps it in its cache and scheduler.
 */
export function createApp(context: ServerContext, ...around: MiddlewareHandler<RouteEnvironment>[]): App {
  let made: { readonly options: SiteOptions; readonly routes: Routes } | undefined;
  async function current(): Promise<Routes> {
    const read = await waitAtMost(OPTIONS_PATIENCE_MS, readOptions(context));
    const options = read ?? made?.options ?? context.site.options;
    if (!made || !isDeepStrictEqual(options, made.options)) {
      made = { options, routes: siteRoutes({ ...context, site: siteWith(context.site, options) }, ...around) };
    }
    return made.routes;
  }
  return {
    fetch: async (request, bindings) => (await current()).fetch(request, bindings),
    request: async (path, init) => (await current()).request(path, init),
  };
}
