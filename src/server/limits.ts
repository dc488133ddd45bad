import { type BlockList, isIP, isIPv6 } from 'node:net';
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import type { RouteEnvironment, ServerContext } from './context.ts';

const KILOBYTE = 1024;
const MEGABYTE = 1024 * KILOBYTE;
const MINUTE_MS = 60_000;

/** Every request but GET and HEAD is held to the first row that its path starts with. */
export const WRITE_LIMITS = [
  { path: '/desk/import', bytes: 11 * MEGABYTE, perMinute: 30 },
  { path: '/desk', bytes: MEGABYTE, perMinute: 1_200 },
  { path: '/api/sync/start', bytes: KILOBYTE, perMinute: 30 },
  { path: '/api/sync', bytes: MEGABYTE, perMinute: 240 },
  { path: '/', bytes: 64 * KILOBYTE, perMinute: 30 },
] as const;

/** Who is asking: the nearest address on the way here that is not a trusted proxy. */
export function clientAddress(c: Context<RouteEnvironment>, trustedProxies?: BlockList): string {
  let address = c.env?.incoming?.socket.remoteAddress ?? 'unknown';
  for (const hop of (c.req.header('X-Forwarded-For') ?? '').split(',').reverse()) {
    if (!isIP(hop.trim()) || !trustedProxies?.check(address, isIPv6(address) ? 'ipv6' : 'ipv4')) break;
    address = hop.trim();
  }
  return isIPv6(address) && !address.includes('.') ? networkOf(address) : address;
}

/** One IPv6 connection has a whole /64 of addresses to choose from, so they count as one. */
function networkOf(address: string): string {
  const [head, tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail];
  return `${groups.slice(0, 4).join(':')}::/64`;
}

function limitRate({ now, trustedProxies }: ServerContext, perMinute: number): (c: Context<RouteEnvironment>) => void {
  let minuteStart = 0;
  let counts = new Map<string, number>();
  return (c) => {
    const time = now().getTime();
    if (time < minuteStart || time >= minuteStart + MINUTE_MS) [minuteStart, counts] = [time, new Map()];
    const client = clientAddress(c, trustedProxies);
    const count = (counts.get(client) ?? 0) + 1;
    counts.set(client, count);
    if (count <= perMinute) return;
    c.header('Retry-After', String(Math.ceil((minuteStart + MINUTE_MS - time) / 1000)));
    throw new HTTPException(429, {
      message: `Too many requests: the limit is ${perMinute} a minute. Try again shortly.`,
    });
  };
}

function limitBody(bytes: number): MiddlewareHandler {
  const size = bytes < MEGABYTE ? `${bytes / KILOBYTE} kB` : `${bytes / MEGABYTE} MB`;
  return bodyLimit({
    maxSize: bytes,
    onError() {
      throw new HTTPException(413, { message: `That is too large: the limit is ${size}.` });
    },
  });
}

export function limitWrites(context: ServerContext): MiddlewareHandler<RouteEnvironment> {
  const guards = WRITE_LIMITS.map(({ path, bytes, perMinute }) => ({
    path,
    checkRate: limitRate(context, perMinute),
    checkBody: limitBody(bytes),
  }));
  return (c, next) => {
    const guard = isRead(c.req.method) ? undefined : guards.find(({ path }) => c.req.path.startsWith(path));
    guard?.checkRate(c);
    return guard ? guard.checkBody(c, next) : next();
  };
}

export function isRead(method: string | undefined): boolean {
  return method === 'GET' || method === 'HEAD';
}
