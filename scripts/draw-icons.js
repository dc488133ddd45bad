// Redraws the PNG files in src/web/public from icon.svg and the picture below: `node scripts/draw-icons.js`.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findProgram } from './programs.js';

const FOLDER = 'src/web/public';
const COLOR = { paper: '#fbfaf6', ink: '#1d1c1a', key: '#e9e6dd', honey: '#f6c644', green: '#2b7a4b', blue: '#3f5bc9' };
const logo = readFileSync(`${FOLDER}/icon.svg`, 'base64');

function icon(size, share, background = 'none') {
  const margin = (size * (1 - share)) / 2;
  return `<rect width="${size}" height="${size}" fill="${background}"/>
    <image href="data:image/svg+xml;base64,${logo}" x="${margin}" y="${margin}" width="${size * share}"/>`;
}

function label(x, y, text, fill = COLOR.ink) {
  return `<text x="${x}" y="${y + 21}" fill="${fill}">${text}</text>`;
}

function honeycomb(x, y) {
  return [9, 2, 3, 5, 7, 8, 12].map((face, place) => {
    const [reach, angle] = [place === 0 ? 0 : 152, (place * Math.PI) / 3];
    const [left, top] = [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
    const fill = place === 0 ? COLOR.honey : COLOR.key;
    return `<path d="M${left} ${top - 72}l62 36v72l-62 36-62-36v-72z" fill="${fill}" stroke="${fill}" stroke-width="16"
      stroke-linejoin="round"/>${label(left, top, face)}`;
  });
}

function row(x, y, cells) {
  return cells.map(([text, fill = 'none', ink, outline = 'none'], place) => {
    const left = x + place * 100;
    return `<rect x="${left - 45}" y="${y - 45}" width="90" height="90" rx="12" fill="${fill}" stroke="${outline}"
      stroke-width="5"/>${label(left, y, text, ink)}`;
  });
}

/** It has no words, because each site has its own name. */
function preview() {
  const right = (text) => [text, COLOR.green, '#fff'];
  const absent = (text) => [text, '#45474a', '#fff'];
  const blank = (text) => [text, '#e6ebfc', COLOR.blue, COLOR.blue];
  return `<rect width="1200" height="630" fill="${COLOR.paper}"/>
    <g font-family="Inter, sans-serif" font-size="58" font-weight="600" text-anchor="middle">${[
      ...honeycomb(310, 315),
      ...row(670, 175, [absent(4), right('+'), [3, COLOR.honey], right('×'), absent(7)]),
      ...row(670, 275, [2, '+', 5, '×', 3].map(right)),
      ...row(670, 455, [blank(6), ['×'], blank(''), ['='], [42]]),
    ].join('')}</g>`;
}

const PICTURES = [
  ['icon-180.png', 180, 180, icon(180, 0.74, COLOR.paper)],
  ['icon-192.png', 192, 192, icon(192, 1)],
  ['icon-512.png', 512, 512, icon(512, 1)],
  ['icon-maskable-512.png', 512, 512, icon(512, 0.64, COLOR.paper)],
  ['preview.png', 1200, 630, preview()],
];

const browser = await chromium.launch({ executablePath: findProgram('chromium') });
for (const [name, width, height, shapes] of PICTURES) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<body style="margin: 0"><svg width="${width}" height="${height}">${shapes}</svg>`);
  await page.screenshot({ path: `${FOLDER}/${name}`, omitBackground: true });
}
await browser.close();
