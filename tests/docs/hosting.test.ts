import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { DEFAULT_LINEUP } from '../../src/games/slots.ts';
import { setPassword } from '../../src/publishing/editor/account.ts';
import { scratchFolder } from '../support/databases.ts';
import { PASSWORD, visitorOf } from '../support/desk.ts';
import { freePort } from '../support/postgres.ts';
import { lacks, pathOf } from '../support/programs.ts';
import { RECKON } from '../support/reckon.ts';
import { serveReleased } from '../support/released-site.ts';
import { clockAt } from '../support/site.ts';

/* These run the recipes of docs/operating.md as it prints them. Only a port and the root folders are the test's own. */

const MANUAL = readFileSync('docs/operating.md', 'utf8');

function codeUnder(heading: string, language: string, manual = MANUAL) {
  const section = manual.slice(manual.indexOf(`# ${heading}\n`));
  return new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, 's').exec(section)[1];
}

/** Runs nginx for the length of the current test, with this inside its `server` block. Returns its origin. */
async function startNginx(block: string) {
  const [folder, port] = [scratchFolder(), await freePort()];
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr crit; ${process.getuid() === 0 ? 'user root;' : ''}
    events {} http { access_log off; ${temporary.join(' ')} server { listen 127.0.0.1:${port}; ${block} } }`,
  );
  const nginx = spawn(pathOf('nginx'), ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });
  onTestFinished(async () => {
    if (nginx.kill()) await once(nginx, 'exit');
  });
  await vi.waitUntil(() => existsSync(join(folder, 'nginx.pid')), { timeout: 60_000 });
  return `http://127.0.0.1:${port}`;
}

// Only Linux answers on every loopback address, which is how these tests are more than one visitor.
describe.skipIf(process.platform !== 'linux' || lacks('nginx'))('the nginx block', () => {
  const TRUSTED = /^Environment=RECKON_TRUSTED_PROXIES=(.*)$/m.exec(MANUAL)[1];

  async function behindNginx(env: Record<string, string>, base?: string) {
    const { context, site } = await serveReleased(undefined, { env, base });
    const origin = await startNginx(codeUnder('A reverse proxy', 'nginx').replace('3000', new URL(site.url).port));
    return { context, site, origin };
  }

  async function startSync(origin: string, localAddress: string, more = {}) {
    const headers = { 'Content-Type': 'application/json', ...more };
    const sent = request(`${origin}/api/sync/start`, { method: 'POST', headers, localAddress }).end('{}');
    const [response] = await once(sent, 'response');
    await text(response);
    return response.statusCode;
  }

  it.each(['/', '/puzzles/'])('serves the site at %s, and lets the editor send a file of 10 MB', async (base) => {
    const { context, site, origin } = await behindNginx({ RECKON_TRUSTED_PROXIES: TRUSTED }, base);
    const today = await fetch(`${origin}${base}api/today.json`);
    expect((await today.json()).puzzles).toHaveLength(DEFAULT_LINEUP.length);
    const again = await fetch(today.url, { headers: { 'If-None-Match': today.headers.get('ETag') } });
    expect(again.status).toBe(304);
    const home = await fetch(origin + base);
    expect(home.headers.get('Content-Security-Policy')).toContain("default-src 'self'");
    const script = await fetch(origin + /<script[^>]* src="(.*?)"/.exec(await home.text())[1]);
    expect([script.status, script.headers.get('Cache-Control')]).toEqual([200, expect.stringContaining('immutable')]);

    await setPassword(context, PASSWORD);
    const editor = visitorOf({
      request: (path, init) => fetch(new URL(path, origin), { ...init, redirect: 'manual' }),
    });
    expect((await editor.post(`${base}desk/sign-in`, { password: PASSWORD })).status).toBe(200);
    const rows = JSON.stringify([{ game: 'guess', answer: '(2+9)*3' }]).padEnd(10_000_000);
    const imported = await editor.post(`${base}desk/import`, { file: new File([rows], 'queue.json') });
    expect([imported.status, imported.text]).toEqual([200, expect.stringContaining('Imported 1')]);
    expect(site.log).toBe('');
  });

  it('keeps visitors apart, whatever they say their address is', async () => {
    // Room for ten codes from each address.
    const { origin } = await behindNginx({ RECKON_TRUSTED_PROXIES: TRUSTED, RECKON_SYNC_MB: '1' });
    for (let started = 0; started < 10; started++) expect(await startSync(origin, '127.0.0.2')).toBe(201);
    expect(await startSync(origin, '127.0.0.2')).toBe(507);
    expect(await startSync(origin, '127.0.0.2', { 'X-Forwarded-For': '203.0.113.9' })).toBe(507);
    expect(await startSync(origin, '127.0.0.3')).toBe(201);
  });

  it('is named in the log when it is not trusted', async () => {
    const { site, origin } = await behindNginx({ RECKON_TRUSTED_PROXIES: '' });
    await startSync(origin, '127.0.0.2');
    await expect.poll(() => site.log, { timeout: 60_000 }).toContain('127.0.0.1 is not in RECKON_TRUSTED_PROXIES');
    expect(site.log).not.toContain('127.0.0.2');
  });
});

it.skipIf(lacks('sh', 'rsync', 'nginx'))('the static host’s script publishes day after day', async () => {
  const root = scratchFolder();
  const put = (path: string, content: string) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content, { mode: 0o755 });
    return join(root, path);
  };
  const script = codeUnder('A static host', 'sh').replaceAll(/\/(opt|srv|var)\//g, `${root}$&`);
  const [, command] = /^# crontab.*?: (?:\S+ ){5}(.*)$/m.exec(script);
  put('srv/reckon/publish.sh', script);

  // The command is where the documented `npm install` puts it, and nowhere else.
  const programs = join(root, /npm install --prefix (\S+)/.exec(MANUAL)[1], 'node_modules/.bin');
  mkdirSync(programs, { recursive: true });
  chmodSync(RECKON, 0o755);
  symlinkSync(RECKON, join(programs, 'reckon'));
  // Stands in for ssh: it drops the host's name, and runs the far end of rsync here.
  const RSYNC_RSH = put('remote-shell', '#!/bin/sh\nshift\nexec "$@"\n');
  const PATH = [dirname(process.execPath), dirname(pathOf('rsync')), '/usr/bin', '/bin'].join(':');
  const runAsCron = (date: string) => {
    const env = { PATH, RSYNC_RSH, ...clockAt(`${date}T00:01:00Z`) };
    const { status, stderr } = spawnSync(pathOf('sh'), ['-c', command], { cwd: root, env, encoding: 'utf8' });
    expect(status, stderr).toBe(0);
  };

  const served = join(root, 'var/www/puzzles');
  put('var/www/puzzles/.well-known/acme-challenge/token', 'proof');
  put('var/www/puzzles/assets/of-an-old-release.js', '');
  chmodSync(served, 0o775);
  const origin = await startNginx(
    `root ${served}; ${codeUnder('On a static host', 'nginx', readFileSync('docs/embedding.md', 'utf8'))}`,
  );
  const get = (path: string) => fetch(`${origin}/${path}`);

  for (const date of ['2031-03-10', '2031-03-11', '2031-03-11']) {
    runAsCron(date);
    expect(await (await get('api/today.json')).json()).toMatchObject({
      date,
      puzzles: { length: DEFAULT_LINEUP.length },
    });
  }
  expect((await (await get('api/calendar.json')).json()).dates).toEqual(['2031-03-10', '2031-03-11']);
  for (const path of ['', 'guess', 'daily/2031-03-10', 'sitemap.xml']) expect((await get(path)).status, path).toBe(200);
  const isFramed = async (path: string) => !(await get(path)).headers.has('Content-Security-Policy');
  for (const path of ['embed/guess', 'embed/tiles/easy/2031-03-10', 'de/embed/play']) {
    expect([(await get(path)).status, await isFramed(path)], path).toEqual([200, true]);
  }
  for (const path of ['', 'guess', 'stats', 'nothing']) expect(await isFramed(path), path).toBe(false);
  const readers = async (path: string) => (await get(path)).headers.get('Access-Control-Allow-Origin');
  expect(await Promise.all(['api/today.json', 'api/days/2031-03-10.json', 'feed.xml'].map(readers))).toEqual([
    '*',
    '*',
    null,
  ]);
  expect(await (await get('embed.js')).text()).toContain('reckon-puzzle');
  expect((await (await get('oembed/guess.json')).json()).html).toContain('https://puzzles.example/embed/guess');
  expect(await (await get('.well-known/acme-challenge/token')).text()).toBe('proof');
  expect(statSync(served).mode & 0o777).toBe(0o775);
  for (const path of ['assets/of-an-old-release.js', '.reckon-export.json', 'data/reckon.db']) {
    expect((await get(path)).status, path).toBe(404);
  }

  // With its database lost, the job fails and leaves the host's archive alone.
  rmSync(join(root, 'srv/reckon/data'), { recursive: true });
  expect(() => runAsCron('2031-03-12')).toThrow();
  expect((await get('daily/2031-03-10')).status).toBe(200);
});
