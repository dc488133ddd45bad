import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const RECKON = fileURLToPath(new URL('../../dist/node/reckon.js', import.meta.url));

/** Runs the built command to its end. */
export function reckon(args: string[], { input = '', env = {}, cwd = process.cwd(), program = RECKON } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [program, ...args], {
    input,
    cwd,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}
