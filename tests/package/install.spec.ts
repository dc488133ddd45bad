import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { build, preview } from 'vite';
import { DEFAULT_LINEUP } from '../../src/games/slots.ts';

const PROGRAM = `
import { solveBlanks, solveTiles } from 'reckon-puzzles';
const total: number = solveTiles({ tiles: [2, 3, 5, 7], target: 24 }).total;
export const result: string = [total, solveBlanks({ equation: '_*_+_=47' }).count].join();
// @ts-expect-error: with no types this would pass.
export const wrong = () => solveTiles({ tiles: '2 3', target: 5 });
console.log(result);
`;
const PAGE = `<script type="module">import { result } from './program.ts'; document.title = result;</script>`;

const scratch = mkdtempSync(join(tmpdir(), 'reckon-install-'));
const checkout = join(scratch, 'checkout');
// npm passes its own project's settings down in the environment, and a stranger's shell has none of them.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name)),
);
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: 'utf8' });

test.describe.configure({ timeout: 600_000 });

test.beforeAll(() => {
  for (const file of run('.', 'git', 'ls-files').trim().split('\n')) cpSync(file, join(checkout, file));
  run(checkout, 'git', 'init', '--quiet');
  run(checkout, 'git', 'add', '--all');
  run(
    checkout,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '--quiet',
    '-m',
    'Snapshot',
  );
});

test.afterAll(() => rmSync(scratch, { recursive: true }));

/** Packs a checkout in which nothing is installed or built yet. */
function packed() {
  run(checkout, 'npm', 'pack', '--silent', '--pack-destination', scratch);
  return join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith('.tgz')),
  );
}

for (const [index, [name, source]] of [
  ['the packed file, with --ignore-scripts', () => [packed(), '--ignore-scripts']],
  // From version 12, npm refuses a git URL unless it is allowed.
  ['a git URL', () => [`git+${pathToFileURL(checkout)}`, '--allow-git=all']],
].entries()) {
  test(`installed from ${name}, the site plays and the library has types`, async ({ page }) => {
    const folder = join(scratch, `user-${index}`);
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
    run(folder, 'npm', 'install', '--no-audit', '--no-fund', ...source());

    const server = spawn('npx', ['reckon', 'serve', '--port', '0', '--json'], {
      cwd: folder,
      env,
      detached: true,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    try {
      const [line] = await once(createInterface(server.stdout), 'line');
      await page.goto(new URL('guess', JSON.parse(line).address).href);
      const { puzzles } = await (await page.request.get(new URL('api/today.json', page.url()).href)).json();
      expect(puzzles).toHaveLength(DEFAULT_LINEUP.length);
      await page.keyboard.type(`${puzzles.find(({ game }) => game === 'guess').answer}\n`);
      await expect(page.getByRole('status')).toContainText('Solved');
    } finally {
      process.kill(-server.pid);
      await once(server, 'close');
    }

    writeFileSync(join(folder, 'program.ts'), PROGRAM);
    run(
      folder,
      process.execPath,
      resolve('node_modules/typescript/bin/tsc'),
      '--strict',
      '--module',
      'nodenext',
      'program.ts',
    );
    expect(run(folder, process.execPath, 'program.js')).toBe('5,3\n');

    writeFileSync(join(folder, 'index.html'), PAGE);
    const config = { root: folder, configFile: false, logLevel: 'error', preview: { host: '127.0.0.1', port: 0 } };
    await build(config);
    const site = await preview(config);
    await page.goto(site.resolvedUrls.local[0]);
    await expect(page).toHaveTitle('5,3');
    await site.close();
  });
}
