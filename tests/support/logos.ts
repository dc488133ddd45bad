import { PNG } from 'pngjs';

type Color = [red: number, green: number, blue: number, alpha: number];

/** A PNG of a bar in one color, with a margin of another around it. */
export function barPng(width: number, height: number, color: Color, margin = 0, around: Color = [0, 0, 0, 0]) {
  const png = new PNG({ width: width + 2 * margin, height: height + 2 * margin });
  for (let y = 0; y < png.height; y++) {
    for (let x = 0; x < png.width; x++) {
      const isBar = x >= margin && x < margin + width && y >= margin && y < margin + height;
      // A slit keeps a bar on a clear ground from being a picture with a background of its own.
      png.data.set(isBar && x !== margin + 2 ? color : around, (y * png.width + x) * 4);
    }
  }
  return PNG.sync.write(png);
}

export const NAVY: Color = [20, 40, 75, 255];

/** As a drawing program saves one: with styles, a margin and no size. It also has what must never run. */
export const WIDE_SVG = `<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 520 160" onload="alert(1)">
  <script>alert(2)</script><style>.mark { fill: #c8102e }</style>
  <circle class="mark" cx="70" cy="80" r="34"/>
  <text x="120" y="104" style="font: bold 68px serif; fill: #111">The Herald</text>
</svg>`;
