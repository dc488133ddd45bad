/* A color is `#rrggbb`. Luminance and contrast are those of WCAG 2. */

export const WHITE = '#ffffff';
export const BLACK = '#000000';

export function channelsOf(color: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
}

export function colorOf(channels: readonly number[]): string {
  return `#${channels.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}

/** Reads `#1a56c4`, `1A56C4`, `#15c`, `rgb(26, 86, 196)` and `26 86 196`, as style guides give them. */
export function parseColor(typed: string): string | undefined {
  const text = typed.normalize('NFKC').trim().toLowerCase().replace(/;$/, '');
  const hex = /^#?\s*([\da-f]{6}|[\da-f]{3})$/.exec(text)?.[1];
  if (hex) return `#${hex.length === 3 ? hex.replace(/./g, '$&$&') : hex}`;
  const channels = /^(?:rgb)?[\s(]*(\d{1,3})[\s,/]+(\d{1,3})[\s,/]+(\d{1,3})[\s)]*$/.exec(text)?.slice(1).map(Number);
  return channels?.every((value) => value <= 255) ? colorOf(channels) : undefined;
}

export function luminanceOf(channels: readonly number[]): number {
  const [red, green, blue] = channels
    .map((value) => value / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function ratioOf(one: number, other: number): number {
  return (Math.max(one, other) + 0.05) / (Math.min(one, other) + 0.05);
}

export function contrast(one: string, other: string): number {
  return ratioOf(luminanceOf(channelsOf(one)), luminanceOf(channelsOf(other)));
}

/** One of the two always reaches 4.58:1. */
export function textOn(color: string): string {
  return contrast(color, WHITE) >= contrast(color, BLACK) ? WHITE : BLACK;
}

export function mix(color: string, share: number, rest: string): string {
  const others = channelsOf(rest);
  return colorOf(channelsOf(color).map((value, at) => value * share + others[at] * (1 - share)));
}

/** The nearest color of the same hue and saturation that has this contrast with every ground: all light, or all dark. */
export function standingOut(color: string, grounds: readonly string[], ratio: number): string {
  const channels = channelsOf(color);
  const lightness = (Math.max(...channels) + Math.min(...channels)) / 2;
  const roomAt = (level: number): number => Math.min(level, 255 - level);
  const end = textOn(grounds[0]);
  for (let level = lightness; level >= 0 && level <= 255; level += end === WHITE ? 1 : -1) {
    const spread = roomAt(level) / (roomAt(lightness) || 1);
    const shade = colorOf(channels.map((value) => level + (value - lightness) * spread));
    if (grounds.every((ground) => contrast(shade, ground) >= ratio)) return shade;
  }
  return end;
}
