import { createHash } from 'node:crypto';
import { PNG } from 'pngjs';
import { isRefusal, type Refusal, refuse } from '../../core/refusal.ts';
import { type LogoFacts, scaleToKeep } from '../../formats/brand.ts';
import { type Bitmap, type Box, cropped, pixelAt, scaled } from './bitmap.ts';
import { colorOf, luminanceOf } from './color.ts';

/* Only the pixels of an upload are kept, and every picture is drawn anew from them. So none can carry a script. */

export interface Logo {
  readonly facts: LogoFacts;
  readonly bitmap: Bitmap;
}

const MAX_FILE_BYTES = 2 * 2 ** 20;
const MAX_FILE_SIDE = 2048;
const OPENING = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
const HEADER = { width: 16, height: 20, isInterlaced: 28, end: 33 };
/** A JPEG's white is not quite white. */
const NEARLY_WHITE = 240;
const NEARLY_CLEAR = 8;
const HALF_CLEAR = 128;
/** What is left of a white margin, as a share of the shorter side. */
const WHITE_MARGIN = 0.1;

const UNREADABLE = refuse('logo', 'That picture cannot be read. Without JavaScript, it must be a PNG, not interlaced.');

/** The decoder would believe a second header, and not keep to the size that was checked. */
function hasSecondHeader(file: Buffer): boolean {
  for (let at = HEADER.end; at + 8 <= file.length; at += 12 + file.readUInt32BE(at)) {
    if (file.toString('latin1', at + 4, at + 8) === 'IHDR') return true;
  }
  return false;
}

function decode(file: Buffer): Bitmap | Refusal {
  if (file.length < HEADER.end || !file.subarray(0, OPENING.length).equals(OPENING)) return UNREADABLE;
  const sides = [file.readUInt32BE(HEADER.width), file.readUInt32BE(HEADER.height)];
  if (file.length > MAX_FILE_BYTES || Math.max(...sides) > MAX_FILE_SIDE) {
    return refuse('logo', `A picture has at most ${MAX_FILE_SIDE} pixels a side, and ${MAX_FILE_BYTES / 2 ** 20} MB.`);
  }
  // The decoder sets no bound on what an interlaced file unpacks to.
  if (sides.includes(0) || file[HEADER.isInterlaced] || hasSecondHeader(file)) return UNREADABLE;
  try {
    return PNG.sync.read(file);
  } catch {
    return UNREADABLE;
  }
}

function cornersOf(bitmap: Bitmap): Buffer[] {
  return [0, bitmap.height - 1].flatMap((y) => [0, bitmap.width - 1].map((x) => pixelAt(bitmap, x, y)));
}

/** What is left without the clear or white space that logos are often saved with. */
function contentOf(bitmap: Bitmap): Box | undefined {
  const { width, height, data } = bitmap;
  const isOnWhite = cornersOf(bitmap).every((pixel) => Math.min(...pixel) >= NEARLY_WHITE);
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] < NEARLY_CLEAR) continue;
    if (isOnWhite && Math.min(data[at], data[at + 1], data[at + 2]) >= NEARLY_WHITE) continue;
    const x = (at / 4) % width;
    bottom = Math.floor(at / 4 / width);
    top = Math.min(top, bottom);
    left = Math.min(left, x);
    right = Math.max(right, x);
  }
  if (right < 0) return undefined;
  const margin = isOnWhite ? Math.ceil(WHITE_MARGIN * Math.min(right - left, bottom - top)) : 0;
  [left, top] = [Math.max(0, left - margin), Math.max(0, top - margin)];
  return {
    left,
    top,
    width: Math.min(width, right + margin + 1) - left,
    height: Math.min(height, bottom + margin + 1) - top,
  };
}

/** Of the pixels at which the picture meets whatever is behind it. */
function outlineOf(bitmap: Bitmap): number[] {
  const { width, height, data } = bitmap;
  const isSolid = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < width && y < height && data[(y * width + x) * 4 + 3] >= HALF_CLEAR;
  const found: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!isSolid(x, y) || (isSolid(x - 1, y) && isSolid(x + 1, y) && isSolid(x, y - 1) && isSolid(x, y + 1)))
        continue;
      found.push(luminanceOf([...pixelAt(bitmap, x, y)]));
    }
  }
  found.sort((a, b) => a - b);
  const tenths = found.length > 0 ? [1, 2, 3, 4, 5, 6, 7, 8, 9] : [];
  return tenths.map((tenth) => Number(found[Math.floor((found.length * tenth) / 10)].toFixed(3)));
}

export function logoOf(bitmap: Bitmap): Logo {
  const { width, height, data } = bitmap;
  const id = createHash('sha256').update(`${width}:`).update(data).digest('hex').slice(0, 16);
  const isOpaque = data.every((value, at) => at % 4 < 3 || value >= HALF_CLEAR);
  const backdrop = isOpaque ? colorOf([...pixelAt(bitmap, 0, 0)].slice(0, 3)) : undefined;
  return { bitmap, facts: { id, width, height, ...(backdrop && { backdrop }), outline: outlineOf(bitmap) } };
}

/** Reads an uploaded PNG, trims it, and brings it down to the size that is kept. */
export function readLogo(file: Buffer): Logo | Refusal {
  const whole = decode(file);
  if (isRefusal(whole)) return whole;
  const content = contentOf(whole);
  if (!content) return refuse('logo', 'That picture is blank.');
  const trimmed = cropped(whole, content);
  const scale = scaleToKeep(trimmed.width, trimmed.height);
  return logoOf(scale < 1 ? scaled(trimmed, scale) : trimmed);
}
