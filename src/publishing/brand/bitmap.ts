import { PNG } from 'pngjs';
import { channelsOf } from './color.ts';

/** Red, green, blue and alpha for each pixel, row by row. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly data: Buffer;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** With no color, it is clear. */
export function blank(width: number, height: number, color?: string): Bitmap {
  return { width, height, data: Buffer.alloc(width * height * 4, color ? Buffer.of(...channelsOf(color), 255) : 0) };
}

export function pixelAt({ width, data }: Bitmap, x: number, y: number): Buffer {
  const at = (y * width + x) * 4;
  return data.subarray(at, at + 4);
}

export function cropped(source: Bitmap, { left, top, width, height }: Box): Bitmap {
  const part = blank(width, height);
  PNG.bitblt(source as PNG, part as PNG, left, top, width, height, 0, 0);
  return part;
}

/** Scales the rows with a tent filter, and turns them into columns, so that doing it twice scales both ways. */
function scaledAndTurned({ width, height, data }: Bitmap, length: number): Bitmap {
  const turned = blank(height, length);
  const step = width / length;
  const reach = Math.max(1, step);
  for (let place = 0; place < length; place++) {
    const center = (place + 0.5) * step - 0.5;
    const [first, last] = [Math.max(0, Math.ceil(center - reach)), Math.min(width - 1, Math.floor(center + reach))];
    for (let row = 0; row < height; row++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      let cover = 0;
      let weights = 0;
      for (let x = first; x <= last; x++) {
        const at = (row * width + x) * 4;
        const weight = 1 - Math.abs(x - center) / reach;
        // A clear pixel lends no color, or edges would have a dark fringe.
        const seen = weight * data[at + 3];
        red += seen * data[at];
        green += seen * data[at + 1];
        blue += seen * data[at + 2];
        cover += seen;
        weights += weight;
      }
      if (cover === 0) continue;
      const at = (place * height + row) * 4;
      turned.data[at] = Math.round(red / cover);
      turned.data[at + 1] = Math.round(green / cover);
      turned.data[at + 2] = Math.round(blue / cover);
      turned.data[at + 3] = Math.round(cover / weights);
    }
  }
  return turned;
}

export function scaled(source: Bitmap, scale: number): Bitmap {
  const [width, height] = [source.width, source.height].map((side) => Math.max(1, Math.round(side * scale)));
  return scaledAndTurned(scaledAndTurned(source, width), height);
}

/** Paints a picture in the middle of an opaque ground that has room for it. */
export function centeredOn(ground: Bitmap, picture: Bitmap): Bitmap {
  const [left, top] = [(ground.width - picture.width) >> 1, (ground.height - picture.height) >> 1];
  for (let from = 0; from < picture.data.length; from += 4) {
    const [x, y] = [(from / 4) % picture.width, Math.floor(from / 4 / picture.width)];
    const to = ((top + y) * ground.width + left + x) * 4;
    const share = picture.data[from + 3] / 255;
    for (let channel = 0; channel < 3; channel++) {
      ground.data[to + channel] = Math.round(
        picture.data[from + channel] * share + ground.data[to + channel] * (1 - share),
      );
    }
  }
  return ground;
}

/** It holds pixels and nothing else. */
export function pngOf(bitmap: Bitmap): Buffer {
  return PNG.sync.write(bitmap as PNG, { filterType: 4 });
}

export function dataUrlOf(bitmap: Bitmap): string {
  return `data:image/png;base64,${pngOf(bitmap).toString('base64')}`;
}
