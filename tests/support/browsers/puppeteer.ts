import { chromium } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { findProgram } from '../../../scripts/programs.js';
import { pathOf } from '../programs.ts';
import type { Browser } from './engine.ts';

export async function launchWithPuppeteer(name: 'chromium' | 'firefox'): Promise<Browser> {
  const browser = await launch(
    name === 'firefox'
      ? { browser: 'firefox', executablePath: pathOf('firefox') }
      : {
          executablePath: findProgram('chromium') ?? chromium.executablePath(),
          // Chromium has no sandbox for root.
          args: process.getuid?.() === 0 ? ['--no-sandbox'] : [],
        },
  );
  return {
    close: () => browser.close(),
    async newEngine() {
      const profile = await browser.createBrowserContext();
      const page = await profile.newPage();
      return {
        goto: async (url) => void (await page.goto(url)),
        evaluate: (expression) => page.evaluate(expression),
        clickAt: (x, y) => page.mouse.click(x, y),
        type: (text) => page.keyboard.type(text),
        press: (key) => page.keyboard.press(key),
        resize: (size) => page.setViewport(size),
        screenshot: () => page.screenshot(),
        print: () => page.pdf({ format: 'A4' }),
        close: () => profile.close(),
      };
    },
  };
}
