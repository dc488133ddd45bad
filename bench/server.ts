import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { totalsBetween } from '../src/community/audience/figures.ts';
import { sum } from '../src/core/lists.ts';
import { orThrow } from '../src/core/refusal.ts';
import type { Day } from '../src/formats/api.ts';
import { addDays } from '../src/formats/dates.ts';
import { DEFAULT_LINEUP } from '../src/games/slots.ts';
import { publishedDay } from '../src/publishing/days/published.ts';
import { setOption } from '../src/publishing/options.ts';
import { duration, median, RECKON, type Row, timeOnce } from './measure.ts';
import { type OldSite, withOldSite } from './old-site.ts';

const CONNECTIONS = 32;
const SAMPLE_MS = 1_000;
const SAMPLES = 5;
const REPORTERS = 500;

/** Sends whatever it was given on standard input, with the two headers that it cannot do without. */
const BARE_SERVER = `
  const body = require('node:fs').readFileSync(0);
  const headers = { 'content-type': process.argv[1], 'content-length': body.length };
  const server = require('node:http').createServer((_, response) => response.writeHead(200, headers).end(body));
  server.listen(0, '127.0.0.1', () => console.log(JSON.stringify({ address: 'http://127.0.0.1:' + server.address().port + '/' })));
`;

async function withServer<Result>(
  args: string[],
  { env = {}, input = '' }: { env?: object; input?: string },
  work: (address: string) => Promise<Result>,
): Promise<Result> {
  const child = spawn(process.execPath, args, { env: { ...process.env, ...env }, stdio: ['pipe', 'pipe', 'inherit'] });
  child.stdin.end(input);
  try {
    return await work(JSON.parse(String(await once(child.stdout, 'data'))).address);
  } finally {
    if (child.kill()) await once(child, 'exit');
  }
}

function withReckon<Result>(
  database: string,
  catalogDays: number,
  work: (address: string) => Promise<Result>,
): Promise<Result> {
  const env = {
    RECKON_DATABASE: database,
    RECKON_CATALOG_DAYS: String(catalogDays),
    RECKON_TRUSTED_PROXIES: '127.0.0.1',
  };
  return withServer([RECKON, 'serve', '--port', '0', '--json'], { env }, work);
}

/** Plain sockets, because an HTTP client would be slower than either server and hide the difference. */
async function requestsPerSecond(url: string, bodyBytes: number): Promise<number> {
  const { hostname, port, pathname, host } = new URL(url);
  const request = Buffer.from(`GET ${pathname} HTTP/1.1\r\nHost: ${host}\r\n\r\n`);
  const startedAt = performance.now();
  let answered = 0;
  const sockets = Array.from({ length: CONNECTIONS }, () => {
    const socket = connect(Number(port), hostname);
    let awaited = 0;
    socket.write(request);
    socket.on('data', (chunk) => {
      if (awaited === 0) {
        if (chunk.toString('latin1', 9, 12) !== '200') throw new Error(`${url} failed under load`);
        awaited = chunk.indexOf('\r\n\r\n') + 4 + bodyBytes;
      }
      awaited -= chunk.length;
      if (awaited > 0) return;
      answered++;
      if (performance.now() - startedAt < SAMPLE_MS) socket.write(request);
      else socket.end();
    });
    return once(socket, 'close');
  });
  await Promise.all(sockets);
  return (1000 * answered) / (performance.now() - startedAt);
}

async function besideBareServer(job: string, url: string): Promise<Row> {
  const response = await fetch(url);
  const input = await response.text();
  const bytes = Buffer.byteLength(input);
  return withServer(['-e', BARE_SERVER, response.headers.get('content-type') ?? ''], { input }, async (bareUrl) => {
    const samples: [number, number][] = [];
    while (samples.length < SAMPLES)
      samples.push([await requestsPerSecond(url, bytes), await requestsPerSecond(bareUrl, bytes)]);
    const [ours, bare] = [0, 1].map((side) => Math.round(median(samples.map((pair) => pair[side]))));
    return {
      job,
      result: `${ours} requests a second`,
      beside: `bare \`node:http\` ${bare}, for the same ${bytes} bytes: ${Math.round((100 * ours) / bare)}%`,
    };
  });
}

function cachedPages({ db, database, today }: OldSite, stocking: boolean): Promise<Row[]> {
  const unused = async (): Promise<number> =>
    (await db.selectFrom('catalog').select('id').where('last_used', 'is', null).execute()).length;
  return withReckon(database, stocking ? 3_650 : 0, async (address) => {
    const rows: Row[] = [];
    for (const [name, path] of [
      ['`/api/today.json`', 'api/today.json'],
      ['A daily page', `daily/${addDays(today, -1)}`],
    ]) {
      const before = await unused();
      const row = await besideBareServer(`${name}, ten years published`, address + path);
      rows.push(
        stocking ? { ...row, job: `${row.job}, while ${(await unused()) - before} puzzles were stocked` } : row,
      );
    }
    return rows;
  });
}

async function firstStart({ folder }: OldSite): Promise<Row> {
  const samples: number[] = [];
  while (samples.length < 9) {
    const startedAt = performance.now();
    await withReckon(join(folder, `empty-${samples.length}.db`), 90, async (address) => {
      const { puzzles } = await (await fetch(`${address}api/today.json`)).json();
      if (puzzles.length !== DEFAULT_LINEUP.length) throw new Error('The first day is not whole');
      samples.push(performance.now() - startedAt);
    });
  }
  return {
    job: "From starting `reckon serve` on an empty database to today's puzzles",
    result: duration(median(samples)),
    beside: `slowest of ${samples.length}: ${duration(Math.max(...samples))}`,
  };
}

function uncachedPages({ database, today }: OldSite): Promise<Row[]> {
  return withReckon(database, 0, async (address) => {
    await fetch(`${address}daily/${addDays(today, -2)}`);
    const rows: Row[] = [];
    for (const path of [`daily/${addDays(today, -3)}`, 'calendar', 'sitemap.xml', 'feed.xml']) {
      const time = await timeOnce(async () => (await fetch(address + path)).text());
      rows.push({
        job: `\`/${path.replace(/\d.*/, 'DATE')}\` when not in the cache, ten years published`,
        result: duration(time),
      });
    }
    return rows;
  });
}

/** Reports from many addresses, each with a real find. Counting stays on for the rows that follow. */
async function audienceReports(site: OldSite): Promise<Row> {
  await setOption(site, 'audience', { isOn: true }, { summary: 'Switched audience figures on' });
  const { puzzles } = (await publishedDay(site, site.today)) as Day;
  const bodies: string[] = [];
  for (const puzzle of puzzles) {
    for (const move of orThrow(await site.runJob('solve', puzzle)))
      bodies.push(JSON.stringify({ puzzle: puzzle.id, revision: 1, started: true, finds: [move] }));
  }
  const agent = new Agent({ keepAlive: true });
  return withReckon(site.database, 0, async (address) => {
    let sent = 0;
    const send = async (): Promise<void> => {
      const headers = { 'Content-Type': 'application/json', 'X-Forwarded-For': `198.51.100.${sent % 250}` };
      const asking = request(`${address}api/audience`, { method: 'POST', headers, agent });
      const [response] = await once(asking.end(bodies[sent++ % bodies.length]), 'response');
      if (response.resume().statusCode !== 204) throw new Error(`A report got status ${response.statusCode}`);
    };
    const until = performance.now() + SAMPLES * SAMPLE_MS;
    const time = await timeOnce(() =>
      Promise.all(
        Array.from({ length: REPORTERS }, async () => {
          while (performance.now() < until) await send();
        }),
      ),
    );
    const counted = sum((await totalsBetween(site, site.today, site.today)).map(({ starts }) => starts));
    return {
      job: `Audience reports, ${REPORTERS} at a time`,
      result: `${Math.round((1000 * sent) / time)} a second`,
      beside: `${counted} of ${sent} were counted`,
    };
  });
}

export function run(): Promise<Row[]> {
  return withOldSite(10, async (site) => [
    await firstStart(site),
    await audienceReports(site),
    ...(await cachedPages(site, false)),
    ...(await cachedPages(site, true)),
    ...(await uncachedPages(site)),
  ]);
}
