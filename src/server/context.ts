import type { BlockList } from 'node:net';
import type { HttpBindings } from '@hono/node-server';
import type { Hono, MiddlewareHandler } from 'hono';
import type { Publisher } from '../publishing/publisher.ts';
import type { Site } from '../ui/layout/site.ts';

/** What every part of the server is given. */
export interface ServerContext extends Publisher {
  readonly site: Site;
  /** The site's origin is only the address that it listens on. */
  readonly lacksAddress?: boolean;
  /** Whose `X-Forwarded-For` is believed. Nobody's, if absent. */
  readonly trustedProxies?: BlockList;
  /** Room for all synced histories together, if the operator has set it. */
  readonly syncMegabytes?: number;
  /** Aborted when the server is told to stop, so that no request goes on waiting. */
  readonly stopping?: AbortSignal;
  /** See `Store`. */
  isWritable?(): boolean;
  reportError(error: unknown, during: string): void;
}

export interface RouteEnvironment {
  /** Absent when a request is made from within the process. */
  Bindings: Partial<HttpBindings> | undefined;
  Variables: { isCached?: boolean };
}

/** A part's routes, with paths that leave out the site's base. */
export type Routes = Hono<RouteEnvironment>;

/**
 * Marks one route as the same for every visitor, so that its 200s are kept in memory and by a CDN until the next edit or
 * the turn of the day. Its handler must read nothing of the request but the path. All other responses are `no-store`.
 */
export const cached: MiddlewareHandler<RouteEnvironment> = (c, next) => {
  c.set('isCached', true);
  return next();
};
