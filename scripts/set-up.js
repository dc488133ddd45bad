import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Runs a program in the project's folder, and ends this process too if it fails. */
export function run(program, args, env = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', env: { ...process.env, ...env } });
  if (error) fail(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** The npm that started this script, which on Windows cannot be run by name without a shell. */
export function npm(args, env) {
  run(process.execPath, [process.env.npm_execpath ?? fail('Run this script through npm.'), ...args], env);
}

function addContents(hash, path) {
  if (!statSync(path).isDirectory()) return hash.update(path).update(readFileSync(path));
  return readdirSync(path).reduce((soFar, name) => addContents(soFar, join(path, name)), hash);
}

/** Does a step unless its stamp shows that it was done for these very inputs. */
function whenChanged(inputs, stamp, step) {
  const digest = inputs
    .reduce((hash, input) => addContents(hash, join(ROOT, input)), createHash('sha256'))
    .digest('hex');
  const stampPath = join(ROOT, stamp);
  if (existsSync(stampPath) && readFileSync(stampPath, 'utf8') === digest) return;
  step();
  mkdirSync(dirname(stampPath), { recursive: true });
  writeFileSync(stampPath, digest);
}

/** Installs and builds whatever is missing or out of date. */
export function setUp() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    fail(`Reckon needs Node 20.19 or later, and this is ${process.version}.`);
  whenChanged(['package-lock.json'], 'node_modules/.installed', () => {
    console.error('Installing dependencies…');
    npm(['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error']);
  });
  whenChanged(['src', 'config', 'package.json', 'package-lock.json'], 'dist/.built', () => {
    console.error('Building…');
    npm(['run', '--silent', 'build']);
  });
}
