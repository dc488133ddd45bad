import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const RECKON = fileURLToPath(new URL('../../dist/node/reckon.js', import.meta.url));

/** Runs the built command to its end. */
export function reckon(args: string[], { input = '', env = {}, cwd = process.cwd() } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [RECKON, ...args], {
    input,
    cwd,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}
