import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { availableParallelism } from 'node:os';
import { getRequestListener } from '@hono/node-server';
import { orThrow, RefusalError, refuse } from '../core/refusal.ts';
import { addDays } from '../formats/dates.ts';
import { createJobPool } from '../jobs/pool.ts';
import { ACTORS } from '../publishing/editor/log.ts';
import { readOptions } from '../publishing/options.ts';
import { today } from '../publishing/publisher.ts';
import { type Environment, readStoreSettings } from '../publishing/settings.ts';
import { settleZone } from '../publishing/site.ts';
import { describeLocation, openStore } from '../store/open.ts';
import { type App, createApp } from './app.ts';
import type { ServerContext } from './context.ts';
import { ResponseCache } from './http/cache.ts';
import { isRead } from './http/limits.ts';
import { waitAtMost } from './http/wait-at-most.ts';
import { loadGames } from './load-games.ts';
import { errorReporter } from './logger.ts';
import { keepHouse } from './schedule/housekeeping.ts';
import { type Scheduler, startScheduler } from './schedule/scheduler.ts';
import { readServerSettings, readSite } from './settings.ts';

const MAX_THREADS = 4;
/** How long open requests get to finish when the server is told to stop. */
const GRACE_MS = 20_000;
/** Longer than proxies keep an idle connection, so that they never reuse one that is being closed. */
const KEEP_ALIVE_MS = 75_000;

export interface RunningServer {
  readonly address: string;
  /** Where the database is, if this start made it. */
  readonly newDatabase?: string;
  /** Finishes open requests first. */
  stop(): Promise<void>;
}

/** Starts the site. Requests that come before today's release is done wait for it. */
export async function startServer(environment: Environment): Promise<RunningServer> {
  const { database, timeZone: namedZone } = readStoreSettings(environment);
  const { host, port, catalogDays, ...limits } = readServerSettings(environment);
  const site = readSite(environment);
  await loadGames();
  const { db, isNew, isWritable } = await openStore(database, { failFast: true });
  const giveUp = async (error: unknown): Promise<never> => {
    await db.destroy();
    throw error;
  };
  const timeZone = await settleZone(db, namedZone).then(orThrow).catch(giveUp);
  const options = await readOptions({ db }).catch(giveUp);

  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  const origin = await listen(server, host, port).catch(giveUp);

  const jobs = createJobPool({ threads: Math.min(Math.max(availableParallelism(), 2), MAX_THREADS) });
  const backgroundJobs = createJobPool({ threads: 1, background: true });
  const stopping = new AbortController();
  const context: ServerContext = {
    stopping: stopping.signal,
    db,
    timeZone,
    isWritable,
    ...limits,
    runJob: jobs.runJob,
    now: () => new Date(),
    site: { ...site, origin: site.origin ?? origin, options },
    lacksAddress: site.origin === undefined,
    reportError: errorReporter(),
    // The desk puts its editor in this place.
    actor: () => ACTORS.scheduler,
  };

  /** All that depends on the time zone, and is made anew when that changes. */
  function run(context: ServerContext): { scheduler: Scheduler; listener: RequestListener } {
    const cache = new ResponseCache(context, async (path) => app.request(path));
    const releaser = { ...context, runJob: jobs.runUrgentJob };
    const scheduler = startScheduler(releaser, {
      stocker: { ...context, runJob: backgroundJobs.runJob },
      catalogDays,
      onZoneChange(timeZone) {
        scheduler.stop();
        running = run({ ...context, timeZone });
      },
      afterRelease() {
        for (const path of pathsToWarm(today(context))) cache.renewed(path);
        keepHouse(context).catch((error) => context.reportError(error, 'housekeeping'));
      },
    });
    const app: App = createApp(context, cache.keep, async (_, next) => {
      await scheduler.released();
      await next();
    });
    return { scheduler, listener: cacheFirst(cache, getRequestListener(app.fetch), site.base) };
  }
  let running = run(context);
  server.on('request', (request, response) => running.listener(request, response));

  return {
    address: origin + site.base,
    newDatabase: isNew ? describeLocation(database) : undefined,
    async stop() {
      stopping.abort();
      running.scheduler.stop();
      await backgroundJobs.close();
      await drain(server);
      await jobs.close();
      await db.destroy();
    },
  };
}

/**
 * Asked for before any visitor does, so that today can be played even if the database goes down first. Yesterday's page
 * has its solutions worked out and kept.
 */
function pathsToWarm(date: string): string[] {
  return ['/api/today.json', `/api/days/${date}.json`, '/api/calendar.json', `/daily/${addDays(date, -1)}`];
}

async function listen(server: Server, host: string, port: number): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause =
      code === 'EADDRINUSE'
        ? `Port ${port} is already in use. Choose another with --port or PORT.`
        : `Cannot listen on host ${host}, port ${port}: ${message}`;
    throw new RefusalError(refuse('listen', cause));
  }
  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${(server.address() as AddressInfo).port}`;
}

/** Answers from the cache before a `Request` is even made. A proxy may pass the base path on, or strip it. */
function cacheFirst(cache: ResponseCache, app: RequestListener, base: string): RequestListener {
  return (request, response) => {
    let url = request.url ?? '/';
    if (base !== '/' && url.startsWith(base)) url = request.url = url.slice(base.length - 1);
    else if (`${url}/` === base) return void response.writeHead(308, { Location: base }).end();

    const query = url.indexOf('?');
    const path = query < 0 ? url : url.slice(0, query);
    if (!isRead(request.method) || !cache.has(path)) return app(request, response);
    const fresh = cache.fresh(path);
    if (fresh) return fresh.send(request, response);
    cache.renewed(path).then((renewed) => (renewed ? renewed.send(request, response) : app(request, response)));
  };
}

async function drain(server: Server): Promise<void> {
  // `close` ends only the connections that are idle at that moment.
  const sweep = setInterval(() => server.closeIdleConnections(), 20);
  await waitAtMost(GRACE_MS, once(server.close(), 'close'));
  clearInterval(sweep);
  server.closeAllConnections();
}
