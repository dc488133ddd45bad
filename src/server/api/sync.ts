import { type Context, Hono } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { HTTPException } from 'hono/http-exception';
import type { CookieOptions } from 'hono/utils/cookie';
import { eraseSync, exchange, startSync } from '../../community/sync.ts';
import { type Exchange, exchangeSchema } from '../../formats/sync.ts';
import { parseSyncCode } from '../../formats/sync-code.ts';
import type { SyncRefusal } from '../../formats/sync-refusals.ts';
import { worded } from '../../language/say.ts';
import type { Routes, ServerContext } from '../context.ts';
import { clientAddress } from '../http/address.ts';
import { requireJson } from '../http/json.ts';
import { limitRate } from '../http/limits.ts';

const COOKIE = 'reckon_sync';
/** The longest that browsers allow. Every exchange starts it again. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;
/** A school may make many exchanges, but nobody many large ones. */
const MAX_MEGABYTES_A_MINUTE = 250;

const STATUS = {
  'unknown-code': 404,
  'unknown-cursor': 409,
  erased: 410,
  'code-full': 413,
  'site-full': 507,
  'address-full': 507,
} as const;

function refused(c: Context, { code, message }: SyncRefusal): Response {
  return c.json({ error: worded(message), code }, STATUS[code]);
}

async function readExchange(c: Context): Promise<Exchange> {
  const { data } = exchangeSchema.safeParse(await c.req.json().catch(() => undefined));
  if (data) return data;
  throw new HTTPException(400, { message: 'Send JSON with a code, and optionally a cursor and a batch in base64.' });
}

export function syncRoutes(context: ServerContext): Routes {
  const { base, origin } = context.site;
  const cookie: CookieOptions = {
    path: `${base}api/sync`,
    httpOnly: true,
    sameSite: 'Strict',
    secure: origin?.startsWith('https:'),
  };
  const remember = (c: Context, code: string): void =>
    setCookie(c, COOKIE, parseSyncCode(code) as string, { ...cookie, maxAge: COOKIE_SECONDS });
  const traffic = limitRate(context, MAX_MEGABYTES_A_MINUTE * 1_000_000, `${MAX_MEGABYTES_A_MINUTE} MB`);
  const routes: Routes = new Hono();

  // The cookie outlives a browser's clearing of script storage. This is the only route that reads it.
  routes.get('/', (c) => c.json({ code: parseSyncCode(getCookie(c, COOKIE) ?? '') }));

  // Or another site's form could plant its own code in the cookie.
  routes.post('/*', requireJson);

  routes.post('/start', async (c) => {
    const started = await startSync(context, clientAddress(c, context.trustedProxies));
    if ('refused' in started) return refused(c, started);
    remember(c, started.code);
    return c.json(started, 201);
  });

  routes.post('/exchange', async (c) => {
    const request = await readExchange(c);
    traffic.require(c);
    const reply = await exchange(context, request, clientAddress(c, context.trustedProxies));
    const sent = 'refused' in reply ? [] : reply.batches;
    traffic.count(
      c,
      sent.reduce((sum, { length }) => sum + length, request.batch?.length ?? 0),
    );
    if ('refused' in reply) return refused(c, reply);
    remember(c, request.code);
    return c.json(reply);
  });

  routes.post('/leave', (c) => {
    deleteCookie(c, COOKIE, cookie);
    return c.json({});
  });

  routes.post('/erase', async (c) => {
    await eraseSync(context, (await readExchange(c)).code);
    deleteCookie(c, COOKIE, cookie);
    return c.json({});
  });

  return routes;
}
