import { BlockList, isIPv4, isIPv6, SocketAddress } from 'node:net';
import type { Context, MiddlewareHandler } from 'hono';
import type { RouteEnvironment, ServerContext } from '../context.ts';

const WARN_EVERY_MS = 60 * 60_000;
const PROXY_HEADERS = ['X-Forwarded-For', 'X-Forwarded-Proto', 'X-Real-IP', 'Forwarded'];

/** Addresses that are the operator's own, and never a visitor's from the internet. */
const PRIVATE = new BlockList();
for (const range of ['127.0.0.0/8', '10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', '::1/128', 'fc00::/7']) {
  const [network, prefix] = range.split('/');
  PRIVATE.addSubnet(network, Number(prefix), familyOf(network));
}

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return isIPv6(address) ? 'ipv6' : 'ipv4';
}

function isAmong(ranges: BlockList | undefined, address: string): boolean {
  return ranges?.check(address, familyOf(address)) ?? false;
}

/** An address in its one spelling. Some proxies add the port: `192.0.2.1:4711`, `[2001:db8::1]:4711`. */
function readAddress(text = ''): string | undefined {
  const address = text.trim().replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  if (isIPv4(address)) return address;
  if (!isIPv6(address)) return undefined;
  return new SocketAddress({ address, family: 'ipv6' }).address.replace(/^::ffff:(?=.*\.)/, '');
}

function peerOf(c: Context<RouteEnvironment>): string | undefined {
  return readAddress(c.env?.incoming?.socket.remoteAddress);
}

/** Nearest first. */
function hopsOf(c: Context<RouteEnvironment>): (string | undefined)[] {
  return (c.req.header('X-Forwarded-For') ?? '').split(',').reverse().map(readAddress);
}

/** One IPv6 connection has a whole /64 of addresses to choose from, so they count as one. */
function networkOf(address: string): string {
  const [head, tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail];
  return `${groups.slice(0, 4).join(':')}::/64`;
}

/** Several limits ask about one request. */
const clients = new WeakMap<Context, string>();

/** Who is asking: the nearest address on the way here that is not a trusted proxy. */
export function clientAddress(c: Context<RouteEnvironment>, trustedProxies?: BlockList): string {
  const client = clients.get(c) ?? findClient(c, trustedProxies);
  clients.set(c, client);
  return client;
}

function findClient(c: Context<RouteEnvironment>, trustedProxies?: BlockList): string {
  let address = peerOf(c) ?? 'unknown';
  for (const hop of hopsOf(c)) {
    if (!hop || !isAmong(trustedProxies, address)) break;
    address = hop;
  }
  return isIPv6(address) ? networkOf(address) : address;
}

/** Why the visitors behind the proxy that this request came through cannot be told apart. */
function proxyProblem({ trustedProxies, site }: ServerContext, c: Context<RouteEnvironment>): string | undefined {
  const peer = peerOf(c);
  if (!peer) return undefined;
  // The server speaks no TLS, so a request for an https site's own name has come through a proxy.
  const isProxied =
    PROXY_HEADERS.some((name) => c.req.header(name)) || site.origin === `https://${c.req.header('Host')}`;
  if (!isProxied) return undefined;
  if (isAmong(trustedProxies, peer)) {
    return hopsOf(c)[0] ? undefined : `The proxy at ${peer} sends no address in X-Forwarded-For`;
  }
  // A public address may be a visitor's, and those stay out of the log.
  return `A proxy${isAmong(PRIVATE, peer) ? ` at ${peer}` : ''} is not in RECKON_TRUSTED_PROXIES`;
}

/** Tells the operator, at once and then hourly, while a proxy makes all visitors look like one. */
export function watchProxies(context: ServerContext): MiddlewareHandler<RouteEnvironment> {
  const warnedAt = new Map<string, number>();
  return (c, next) => {
    const problem = proxyProblem(context, c);
    if (problem && performance.now() - (warnedAt.get(problem) ?? -Infinity) > WARN_EVERY_MS) {
      warnedAt.set(problem, performance.now());
      context.reportError(`${problem}, so all visitors behind it share the limits of one address.`, 'proxy');
    }
    return next();
  };
}
