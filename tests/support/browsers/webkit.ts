import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { freePort } from '../postgres.ts';
import { pathOf } from '../programs.ts';
import { type Browser, type Engine, KEYS, type Size } from './engine.ts';

/** WebKitGTK by plain WebDriver. A driver holds one session, so each profile has a driver and a display of its own. */
export const webkit: Browser = { newEngine, close: async () => {} };

async function startDriver() {
  const port = await freePort();
  const args = ['--auto-servernum', '--server-args=-screen 0 1920x1200x24', pathOf('webkit'), `--port=${port}`];
  const group = spawn(pathOf('xvfb'), args, {
    detached: true,
    stdio: 'ignore',
    env: {
      ...process.env,
      // With no graphics card, compositing only costs time.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      // For gtk-3.0/gtk.css.
      XDG_CONFIG_HOME: fileURLToPath(new URL('.', import.meta.url)),
    },
  });
  const kill = () => group.exitCode === null && process.kill(-(group.pid as number));
  process.once('exit', kill);

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await expect(() => send('GET', '/status')).toPass({ timeout: 60_000, intervals: [100] });
  return {
    send,
    async stop() {
      process.off('exit', kill);
      if (kill()) await once(group, 'exit');
    },
  };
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
    close: () => send('DELETE', '').finally(driver.stop),
  };
}
