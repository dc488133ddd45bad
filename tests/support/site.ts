import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { dateIn } from '../../src/formats/dates.ts';
import { RECKON, reckon } from './reckon.ts';

export const NOW = '2031-03-10T12:00:00Z';

/** The environment in which a process's clock starts at this time. */
export function clockAt(time: string) {
  return { TEST_NOW: time, NODE_OPTIONS: `--import=${new URL('./clock.js', import.meta.url).href}` };
}

export interface SiteOptions {
  now?: string;
  /** Queue rows, approved. One with no `date` is pinned to today. */
  puzzles?: object[];
  /** Such as `/puzzles/`. */
  base?: string;
  env?: Record<string, string>;
  /** The `reckon.js` of another build. */
  program?: string;
}

export type TestSite = Awaited<ReturnType<typeof startSite>>;

/** Runs the built `reckon serve` on a free port and, unless `env` names one, on a database of its own. */
export async function startSite({
  now = NOW,
  puzzles = [],
  base,
  env: settings = {},
  program = RECKON,
}: SiteOptions = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'reckon-site-'));
  const env = {
    RECKON_DATABASE: join(folder, 'reckon.db'),
    RECKON_TIMEZONE: 'UTC',
    RECKON_CATALOG_DAYS: '0',
    RECKON_URL: base ? `http://127.0.0.1${base}` : '',
    HOST: '127.0.0.1',
    ...settings,
  };
  let offset = Date.parse(now) - Date.now();
  let server: ChildProcess | undefined;

  const site = {
    /** Ends in a slash. */
    url: '',
    folder,
    database: env.RECKON_DATABASE,
    /** What the server has written to standard error. */
    log: '',
    now: () => new Date(Date.now() + offset),
    today: () => dateIn(env.RECKON_TIMEZONE, site.now()),
    fetch: (path: string, init?: RequestInit) => fetch(site.url + path.replace(/^\//, ''), init),
    json: async (path: string) => (await site.fetch(path)).json(),

    /** Runs a command with the site's database and clock. */
    reckon: (args: string[], input = '') =>
      reckon(args, { input, program, env: { ...env, ...clockAt(site.now().toISOString()) } }),

    /** Imports and approves queue rows, exactly as given. */
    queue: (rows: object[]) =>
      succeed(site.reckon(['queue', 'import', '-', '--approve', '--json'], JSON.stringify(rows))),

    revise: (id: string, puzzle: object, note: string) =>
      succeed(site.reckon(['revise', id, '-', '--note', note, '--json'], JSON.stringify(puzzle))),

    /** The next request finds the new day released. */
    async setClock(time: string) {
      offset = Date.parse(time) - Date.now();
      if (server?.send(time)) await once(server, 'message');
    },

    /** Starts it again after `halt`, on the same port. */
    async start() {
      const port = site.url ? new URL(site.url).port : '0';
      const child = spawn(process.execPath, [program, 'serve', '--port', port, '--json'], {
        env: { ...process.env, ...env, ...clockAt(site.now().toISOString()) },
        stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
      });
      child.stderr?.on('data', (chunk) => {
        site.log += chunk;
      });
      for await (const line of createInterface(child.stdout as NodeJS.ReadableStream)) {
        site.url = JSON.parse(line).address;
        server = child;
        return;
      }
      throw new Error(`The server did not start: ${site.log}`);
    },

    /** Ends the process and keeps its data. Returns its exit status. */
    async halt(signal: NodeJS.Signals = 'SIGTERM') {
      const child = server;
      server = undefined;
      if (child?.kill(signal)) await once(child, 'exit');
      return child?.exitCode;
    },

    async stop() {
      await site.halt('SIGKILL');
      rmSync(folder, { recursive: true, force: true });
    },
  };

  if (puzzles.length > 0) site.queue(puzzles.map((puzzle) => ({ date: site.today(), ...puzzle })));
  await site.start();
  return site;
}

function succeed({ status, stdout, stderr, json }: ReturnType<typeof reckon>) {
  if (status !== 0) throw new Error(`The command failed: ${stdout}${stderr}`);
  return json();
}
