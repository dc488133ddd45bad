import './require-node.js';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Runs a program in the project's folder, and ends this process too if it fails. */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) fail(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** The npm that started this script, which on Windows cannot be run by name without a shell. */
export function npm(args, options) {
  run(process.execPath, [process.env.npm_execpath ?? fail('Run this script through npm.'), ...args], options);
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

/** Set-up talks on standard error, so that it never mixes with a command's result. */
const ASIDE = ['ignore', 2, 2];

export function install() {
  whenChanged(['package-lock.json'], 'node_modules/.installed', () => {
    console.error('Installing dependencies…');
    npm(['ci', '--include=dev', '--ignore-scripts', '--no-dry-run', '--no-audit', '--no-fund', '--loglevel=error'], {
      stdio: ASIDE,
    });
  });
}

export function build() {
  whenChanged(['src', 'config', 'scripts', 'package.json', 'package-lock.json'], 'dist/.built', () => {
    console.error('Building…');
    npm(['run', '--silent', 'build'], { stdio: ASIDE });
  });
}
