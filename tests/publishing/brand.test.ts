import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pixelAt } from '../../src/publishing/brand/bitmap.ts';
import { colorOf, contrast, mix, parseColor, textOn } from '../../src/publishing/brand/color.ts';
import { type Logo, readLogo } from '../../src/publishing/brand/logo.ts';
import { accentIn, plateFor, SCHEMES, THEMES } from '../../src/publishing/brand/palette.ts';
import { PICTURES } from '../../src/publishing/brand/pictures.ts';
import { barPng, NAVY, WIDE_SVG } from '../support/logos.ts';

it('reads a color as style guides give it', () => {
  for (const typed of ['#1155cc', ' 1155CC', '#15c', 'rgb(17, 85, 204);', 'RGB 17/85/204', '＃１１５５ｃｃ']) {
    expect(parseColor(typed)).toBe('#1155cc');
  }
  for (const typed of ['blue', '#1155c', '#1155cc80', 'rgb(256, 0, 0)', '#fff}a{']) {
    expect(parseColor(typed)).toBeUndefined();
  }
});

it('makes every color readable in both schemes, and leaves a readable one alone', () => {
  expect(contrast('#767676', '#ffffff')).toBeCloseTo(4.54, 2);
  const colors = fc.array(fc.integer({ min: 0, max: 255 }), { minLength: 3, maxLength: 3 }).map(colorOf);
  const isReadable = (color: string) =>
    contrast(color, textOn(color)) >= 4.5 &&
    SCHEMES.every((scheme) => {
      const { fill, onFill, text, soft } = accentIn(scheme, color);
      const { paper, surface, sunken, ink } = THEMES[scheme];
      const texts = [
        [onFill, fill],
        [ink, soft],
        ...[paper, surface, sunken, soft, mix(text, 0.11, surface)].map((ground) => [text, ground]),
      ];
      return texts.every(([a, b]) => contrast(a, b) >= 4.5) && contrast(fill, paper) >= 3;
    });
  fc.assert(fc.property(colors, isReadable), { examples: [['#000000'], ['#ffffff'], ['#ffff00']] });
  expect(accentIn('light', '#1a56c4')).toMatchObject({ fill: '#1a56c4', text: '#1a56c4' });
});

it('measures contrast against the colors that the pages have', () => {
  const styles = readFileSync('src/web/site/theme.css', 'utf8');
  for (const name of Object.keys(THEMES.light)) {
    const pair = new RegExp(`--${name}: light-dark\\((.*?), (.*?)\\)`).exec(styles)?.slice(1);
    expect(pair?.map(parseColor)).toEqual([THEMES.light[name], THEMES.dark[name]]);
  }
});

it('trims a logo, and gives it a plate only where it would be lost', () => {
  const { facts } = readLogo(barPng(200, 40, NAVY, 80)) as Logo;
  expect(facts).toMatchObject({ width: 200, height: 40 });
  expect(['#ffffff', '#202224'].map((ground) => plateFor(facts, ground))).toEqual([undefined, '#ffffff']);
  const white = (readLogo(barPng(200, 40, [255, 255, 255, 255], 5)) as Logo).facts;
  expect(['#ffffff', '#202224'].map((ground) => plateFor(white, ground))).toEqual(['#1d1c1a', undefined]);
  const onWhite = (readLogo(barPng(200, 40, NAVY, 80, [255, 255, 255, 255])) as Logo).facts;
  expect(onWhite).toMatchObject({ width: 208, height: 48, backdrop: '#ffffff' });
});

it('keeps a maskable icon within the circle that launchers show', () => {
  const icon = PICTURES['icon-maskable-512.png'].draw(readLogo(barPng(90, 90, NAVY)) as Logo, { header: '#ffee00' });
  let furthest = 0;
  for (let at = 0; at < 512 * 512; at++) {
    const [x, y] = [at % 512, at >> 9];
    if (pixelAt(icon, x, y)[0] !== 255) furthest = Math.max(furthest, Math.hypot(x - 255.5, y - 255.5));
  }
  expect(furthest / 512).toBeCloseTo(0.4, 2);
});

it('refuses whatever is not a whole PNG of a fit size', () => {
  const png = barPng(20, 20, NAVY);
  const twoHeaders = Buffer.concat([png.subarray(0, 33), png.subarray(8)]);
  const files = [Buffer.from(WIDE_SVG), Buffer.of(), png.subarray(0, 50), twoHeaders, barPng(2049, 1, NAVY)];
  for (const file of [...files, barPng(9, 9, [0, 0, 0, 0])]) expect(readLogo(file)).toMatchObject({ code: 'logo' });
});
