import { type Device, deviceOn } from './browsers/device.ts';
import type { Browser, Engine, Size } from './browsers/engine.ts';
import { launchWithPuppeteer } from './browsers/puppeteer.ts';
import { webkit } from './browsers/webkit.ts';
import { test as withSites } from './player.ts';
import { lacks } from './programs.ts';

export { expect } from '@playwright/test';
export type { Device };

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 800 };

/** By the name of the test runner's project. Nothing is launched if it is not installed. */
const BROWSERS: Record<string, () => Promise<Browser> | Browser | undefined> = {
  chromium: () => launchWithPuppeteer('chromium'),
  firefox: () => (lacks('firefox') ? undefined : launchWithPuppeteer('firefox')),
  webkit: () => (lacks('webkit', 'xvfb') ? undefined : webkit),
};

interface Fixtures {
  /** A browser with nothing stored, at the size of a desktop. */
  device: Device;
  /** Another, which shares nothing with it. */
  newDevice(size?: Size): Promise<Device>;
}

/** A test that runs in Chromium, Firefox and WebKit. It has `site` and `openSite` as well. */
export const test = withSites.extend<Fixtures, { launched: Browser | undefined }>({
  launched: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project }) => {
      const browser = await BROWSERS[project.name]();
      await use(browser);
      await browser?.close();
    },
    { scope: 'worker' },
  ],
  async newDevice({ launched }, use, info) {
    if (!launched) return info.skip(true, `${info.project.name} is not installed`);
    const engines: Engine[] = [];
    await use(async (size = DESKTOP) => {
      const engine = await launched.newEngine();
      engines.push(engine);
      await engine.resize(size);
      return deviceOn(engine);
    });
    for (const [index, engine] of engines.entries()) {
      try {
        if (info.status !== info.expectedStatus) await deviceOn(engine).screenshot(`failure-${index + 1}`);
      } finally {
        await engine.close();
      }
    }
  },
  device: async ({ newDevice }, use) => use(await newDevice()),
});

export async function expectNoSidewaysScroll(device: Device) {
  const overflow = await device.run(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
  withSites.expect(overflow).toBe(0);
}
