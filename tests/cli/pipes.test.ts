import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, it } from 'vitest';
import { RECKON } from '../support/reckon.ts';

it.each([
  ['generate guess --count 300', 0],
  ['blanks solve _*_+_=47', 0],
  ['blanks check _*_+_=47 5,8,6', 1],
  ['blanks solve nonsense', 2],
])('`%s` exits with %i although its reader has gone, as `head` does', async (command, status) => {
  const child = spawn(process.execPath, [RECKON, ...command.split(' ')], { stdio: ['ignore', 'pipe', 'pipe'] });
  child.stdout.destroy();
  child.stderr.destroy();
  expect((await once(child, 'exit'))[0]).toBe(status);
});
