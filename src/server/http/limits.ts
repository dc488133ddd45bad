import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { say } from '../../language/say.ts';
import type { RouteEnvironment, ServerContext } from '../context.ts';
import { clientAddress } from './address.ts';

const KILOBYTE = 1024;
const MEGABYTE = 1024 * KILOBYTE;
const MINUTE_MS = 60_000;
/** A school has one address, so a limit on what all its pupils do at once is one player's times this. */
export const MAX_PLAYERS_PER_ADDRESS = 500;

/** Every request but GET and HEAD is held to the first row that its path starts with. */
export const WRITE_LIMITS = [
  { path: '/desk/import', bytes: 11 * MEGABYTE, perMinute: 30 },
  { path: '/desk/brand', bytes: 10 * MEGABYTE, perMinute: 600 },
  { path: '/desk', bytes: MEGABYTE, perMinute: 1_200 },
  { path: '/api/audience', bytes: 8 * KILOBYTE, perMinute: 20 * MAX_PLAYERS_PER_ADDRESS },
  { path: '/api/sync/start', bytes: KILOBYTE, perMinute: 2 * MAX_PLAYERS_PER_ADDRESS },
  { path: '/api/sync', bytes: MEGABYTE, perMinute: 40 * MAX_PLAYERS_PER_ADDRESS },
  { path: '/api/groups', bytes: 256 * KILOBYTE, perMinute: 60 * MAX_PLAYERS_PER_ADDRESS },
  { path: '/', bytes: 64 * KILOBYTE, perMinute: 30 },
] as const;

/** What each address has used of something in this minute. */
interface RateLimit {
  /** Throws a 429 if the request's address has reached the limit. */
  require(c: Context<RouteEnvironment>): void;
  count(c: Context<RouteEnvironment>, amount: number): void;
}

/** `refusal` is the limit in words, or makes the error to throw. */
export function limitRate(
  { now, trustedProxies }: ServerContext,
  perMinute: number,
  refusal: string | (() => Error),
): RateLimit {
  let minuteStart = 0;
  let counts = new Map<string, number>();
  return {
    require(c) {
      const time = now().getTime();
      if (time < minuteStart || time >= minuteStart + MINUTE_MS) [minuteStart, counts] = [time, new Map()];
      if ((counts.get(clientAddress(c, trustedProxies)) ?? 0) < perMinute) return;
      c.header('Retry-After', String(Math.ceil((minuteStart + MINUTE_MS - time) / 1000)));
      if (typeof refusal !== 'string') throw refusal();
      throw new HTTPException(429, { message: say('error.tooManyRequests', { limit: refusal }) });
    },
    count(c, amount) {
      const client = clientAddress(c, trustedProxies);
      counts.set(client, (counts.get(client) ?? 0) + amount);
    },
  };
}

function limitBody(bytes: number): MiddlewareHandler {
  const size = bytes < MEGABYTE ? `${bytes / KILOBYTE} kB` : `${bytes / MEGABYTE} MB`;
  const check = bodyLimit({
    maxSize: bytes,
    onError() {
      throw new HTTPException(413, { message: say('error.tooLarge', { size }) });
    },
  });
  // Node reads no more than the stated length. Hono's check would make a stream of the body, which is slow.
  return (c, next) => (Number(c.env?.incoming?.headers?.['content-length']) <= bytes ? next() : check(c, next));
}

export function limitWrites(context: ServerContext): MiddlewareHandler<RouteEnvironment> {
  const guards = WRITE_LIMITS.map(({ path, bytes, perMinute }) => ({
    path,
    rate: limitRate(context, perMinute, String(perMinute)),
    checkBody: limitBody(bytes),
  }));
  return (c, next) => {
    const guard = isRead(c.req.method) ? undefined : guards.find(({ path }) => c.req.path.startsWith(path));
    if (!guard) return next();
    guard.rate.require(c);
    guard.rate.count(c, 1);
    return guard.checkBody(c, next);
  };
}

export function isRead(method: string | undefined): boolean {
  return method === 'GET' || method === 'HEAD';
}
