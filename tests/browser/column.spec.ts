import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { extractText, getDocumentProxy } from 'unpdf';
import { orThrow } from '../../src/core/refusal.ts';
import { RULES } from '../../src/games/parts.ts';
import { DEFAULT_LINEUP, SLOTS, slotId } from '../../src/games/slots.ts';
import { runJobHere } from '../../src/jobs/table.ts';
import { expect, GUESS, TODAY, TOMORROW, test } from '../support/player.ts';

async function seeded(slots, date: string) {
  const rows = [];
  for (const slot of slots) {
    const { draftOf } = await RULES.load(slot.game);
    rows.push({ ...draftOf(orThrow(await runJobHere('generate', { ...slot, seed: date }))), date });
  }
  return rows;
}

test.use({ deviceScaleFactor: 3 });

test('a day of every slot prints to a vector PDF of the column’s width', async ({ page, openSite }, info) => {
  test.slow();
  const site = await openSite({
    puzzles: [
      GUESS,
      ...(await seeded(
        DEFAULT_LINEUP.filter(({ game }) => game !== 'guess'),
        TODAY,
      )),
    ],
  });
  await site.json('api/today.json');
  site.reckon(['lineup', ...SLOTS.map(slotId)]);
  site.queue(await seeded(SLOTS, TOMORROW));
  for (const width of [45, 60, 90, 180]) {
    const out = join(site.folder, `${width}.html`);
    const options = ['--width', `${width}`, '--site', 'https://puzzles.example', '--out', out];
    const { status, stderr } = site.reckon(['print', '--date', TOMORROW, ...options]);
    expect(status, stderr).toBe(0);
    await page.goto(pathToFileURL(out).href);
    const tooWide = await page
      .locator('.column-flow > *')
      .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.textContent));
    expect.soft(tooWide).toEqual([]);
    const code = PNG.sync.read(await page.locator('.qr-code').screenshot());
    expect(jsQR(new Uint8ClampedArray(code.data), code.width, code.height)?.data).toBe(
      `https://puzzles.example/daily/${TOMORROW}`,
    );

    const pdf = await page.pdf({ preferCSSPageSize: true });
    writeFileSync(info.outputPath(`${width}.pdf`), pdf);
    expect(pdf.toString('latin1')).not.toContain('/Subtype /Image');
    const document = await getDocumentProxy(new Uint8Array(pdf));
    expect(((await document.getPage(1)).view[2] / 72) * 25.4).toBeCloseTo(width, 0);
    const { text } = await extractText(document, { mergePages: true });
    expect(text.replace(/\s/g, '')).toMatch(/Tuesday,March11,2031.*AnswersforMonday,March10,2031.*\(2\+5\)×3=21/);
  }
});
