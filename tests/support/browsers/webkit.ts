import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { freePort } from '../postgres.ts';
import { type Program, pathOf } from '../programs.ts';
import { type Browser, type Engine, KEYS, type Size } from './engine.ts';

/** WebKitGTK by plain WebDriver. A driver holds one session, so each profile has a driver and a display of its own. */
export const webkit: Browser = { newEngine, close: async () => {} };

/** Starts a program, which `stop` ends along with its own children. */
function start(program: Program, args: string[], env = {}) {
  const child = spawn(pathOf(program), args, {
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
    env: { ...process.env, ...env },
  });
  const kill = () => child.exitCode === null && process.kill(-(child.pid as number));
  process.once('exit', kill);
  return {
    output: child.stdout,
    async stop() {
      process.off('exit', kill);
      if (kill()) await once(child, 'exit');
    },
  };
}

async function startDriver() {
  // It picks a free display itself, and says which when it is ready.
  const screen = start('xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1920x1200x24']);
  const [display] = await once(createInterface(screen.output), 'line');
  const port = await freePort();
  const driver = start('webkit', [`--port=${port}`], {
    DISPLAY: `:${display}`,
    GDK_BACKEND: 'x11',
    // For gtk-3.0/gtk.css.
    XDG_CONFIG_HOME: fileURLToPath(new URL('.', import.meta.url)),
  });
  driver.output.resume();

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await expect(() => send('GET', '/status')).toPass({ timeout: 60_000, intervals: [100] });
  return { send, stop: () => driver.stop().then(screen.stop) };
}

async function newEngine(): Promise<Engine> {
  const driver = await startDriver();
  const { sessionId } = await driver.send('POST', '/session', { capabilities: {} });
  const send = (method: string, path: string, body?: object) =>
    driver.send(method, `/session/${sessionId}${path}`, body);
  const evaluate = (expression: string) => send('POST', '/execute/sync', { script: `return ${expression}`, args: [] });
  const act = (source: object) => send('POST', '/actions', { actions: [source] });
  const type = (text: string) =>
    act({
      type: 'key',
      id: 'keyboard',
      actions: [...text].flatMap((value) => [
        { type: 'keyDown', value },
        { type: 'keyUp', value },
      ]),
    });
  const pageSize = (): Promise<Size> => evaluate('{ width: innerWidth, height: innerHeight }');

  return {
    goto: (url) => send('POST', '/url', { url }),
    evaluate,
    clickAt: (x, y) =>
      act({
        type: 'pointer',
        id: 'mouse',
        actions: [
          { type: 'pointerMove', x, y },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ],
      }),
    type,
    press: (key) => type(KEYS[key]),
    async resize({ width, height }) {
      const [outer, inner] = [await send('GET', '/window/rect'), await pageSize()];
      await send('POST', '/window/rect', {
        width: width + outer.width - inner.width,
        height: height + outer.height - inner.height,
      });
      await expect.poll(pageSize).toEqual({ width, height });
    },
    screenshot: async () => Buffer.from(await send('GET', '/screenshot'), 'base64'),
    close: driver.stop,
  };
}
