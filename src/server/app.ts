import { Hono, type MiddlewareHandler } from 'hono';
import { apiRoutes } from './api/puzzles.ts';
import { syncRoutes } from './api/sync.ts';
import type { RouteEnvironment, Routes, ServerContext } from './context.ts';
import { deskRoutes } from './desk/routes.ts';
import { watchProxies } from './http/address.ts';
import { assetRoutes } from './http/assets.ts';
import { failed, notFound } from './http/errors.tsx';
import { limitWrites } from './http/limits.ts';
import { securityHeaders } from './http/security.ts';
import { archiveRoutes } from './pages/archive.tsx';
import { correctionRoutes } from './pages/corrections.tsx';
import { feedRoutes } from './pages/feeds.ts';
import { guideRoutes } from './pages/guides.tsx';
import { offerLineup } from './pages/lineup.ts';
import { manifestRoutes } from './pages/manifest.ts';
import { shellRoutes } from './pages/shell.tsx';
import { walkthroughRoutes } from './walkthroughs/routes.tsx';

/** Each part of the site, and where it is mounted. */
const PARTS: readonly [path: string, routes: (context: ServerContext) => Routes][] = [
  ['/', apiRoutes],
  ['/api/sync', syncRoutes],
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

/** The whole site. A server wraps it in its cache and scheduler; tests and the export call `app.request`. */
export function createApp(context: ServerContext, ...around: MiddlewareHandler<RouteEnvironment>[]): Routes {
  const app: Routes = new Hono({ strict: false });
  app.use(offerLineup(context), ...around, securityHeaders, watchProxies(context), limitWrites(context));
  for (const [path, routes] of PARTS) app.route(path, routes(context));
  return app.notFound((c) => notFound(context, c)).onError((error, c) => failed(context, c, error));
}
