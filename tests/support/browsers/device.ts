import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { extractText } from 'unpdf';
import { HELD_KEYS } from '../games.ts';
import type { Engine, KEYS, Size } from './engine.ts';

/** Read as text, because the test runner rewrites what it imports. */
const PAGE_TOOLS = readFileSync(new URL('./in-page.js', import.meta.url), 'utf8').replace('export ', '');

const PATIENTLY = { timeout: 20_000, intervals: [50, 100, 250] };

export type Device = ReturnType<typeof deviceOn>;

/**
 * What a person does with a browser, the same in all three. Controls are found by their names, or the start of them, and
 * are waited for. Clicks and keys are real ones.
 */
export function deviceOn(engine: Engine) {
  const ask = (tool: string, ...args: string[]) =>
    engine.evaluate(`(${PAGE_TOOLS})().${tool}(...${JSON.stringify(args)})`);

  /** Asks until the page has an answer. */
  async function waitFor<Answer>(tool: string, ...args: string[]) {
    let answer: unknown;
    await expect(async () => {
      answer = await ask(tool, ...args);
    }).toPass(PATIENTLY);
    return answer as Answer;
  }

  const device = {
    /** Loads a page afresh, even if only its fragment differs. */
    async open(url: string) {
      await engine.goto('about:blank');
      await engine.goto(url);
    },
    reload: async () => device.open(await device.address()),
    address: () => device.run(() => location.href),
    resize: (size: Size) => engine.resize(size),

    async click(...names: string[]) {
      for (const name of names) await engine.clickAt(...(await waitFor<[number, number]>('aimAt', name)));
    },
    /** Clicks a part of the way across an element and some pixels down, for what cannot be looked into. */
    async clickWithin(selector: string, across: number, down: number) {
      const [{ x, y, width }] = await device.boxes(selector);
      await engine.clickAt(Math.round(x + width * across), Math.round(y + down));
    },
    async fill(label: string, text: string) {
      await device.click(label);
      await ask('selectText', label);
      await (text ? engine.type(text) : engine.press('Backspace'));
    },
    choose: (label: string, option: string) => waitFor('choose', label, option),
    type: (text: string) => engine.type(text),
    press: (key: keyof typeof KEYS) => engine.press(key),
    /** Types each move into the game, once it is there, and enters it. */
    async play(...moves: string[]) {
      await device.expect('.play-board').toHaveLength(1);
      for (const move of moves) {
        await engine.type(move);
        await engine.press('Enter');
      }
      await device.expect(HELD_KEYS).toHaveLength(0);
    },

    /** Waits until the page shows this text. */
    sees: (text: string | RegExp) =>
      test.step(`sees ${text}`, () => expect.poll(() => waitFor('text'), PATIENTLY).toMatch(text), { box: true }),
    /** A waiting assertion on `texts`, as in `await device.expect('li').toHaveLength(3)`. */
    expect: (selector: string) => expect.poll(() => device.texts(selector), { ...PATIENTLY, message: selector }),
    /** The text of each element that matches and is shown. */
    texts: (selector: string) => waitFor<string[]>('texts', selector),
    boxes: (selector: string) => waitFor<DOMRect[]>('boxes', selector),
    value: (label: string) => waitFor<string>('value', label),
    href: (link: string) => waitFor<string>('href', link),
    /** Runs a function in the page. It can see only its arguments, which travel as JSON. */
    run: <Args extends unknown[], Result>(work: (...args: Args) => Result, ...args: Args) =>
      engine.evaluate(`(${work})(...${JSON.stringify(args)})`) as Promise<Awaited<Result>>,

    /** Saves what is in view as NAME.png, in the test's folder under test-results. */
    async screenshot(name: string) {
      await device.run(async () => void (await Promise.all(Array.from(document.fonts, (font) => font.load()))));
      await writeFile(test.info().outputPath(`${name}.png`), await engine.screenshot());
    },
    /** What a camera would read from the QR code on the screen. */
    async scanQrCode() {
      await waitFor('reveal', '.qr-code');
      let text: string | undefined;
      // As a camera does, it looks again until the code is drawn.
      await expect(async () => {
        const { data, width, height } = PNG.sync.read(Buffer.from(await engine.screenshot()));
        text = jsQR(new Uint8ClampedArray(data), width, height)?.data;
        expect(text).toBeDefined();
      }).toPass(PATIENTLY);
      return text;
    },
    canPrint: engine.print !== undefined,
    /** The text of each printed page, without its spaces. */
    async print() {
      if (!engine.print) throw new Error('This browser’s driver cannot print.');
      const { text } = await extractText(new Uint8Array(await engine.print()));
      return text.map((page) => page.normalize('NFKC').replace(/\s/g, ''));
    },
  };
  return device;
}
