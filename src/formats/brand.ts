/** What is known of an uploaded picture without reading it. */
export interface LogoFacts {
  /** A hash of its pixels. */
  readonly id: string;
  readonly width: number;
  readonly height: number;
  /** The color of its own background. A picture on a clear one has none. */
  readonly backdrop?: string;
  /** The luminance of its outline at each tenth, from dark to light, which tells on what it would be lost. */
  readonly outline: readonly number[];
}

/** As the editor chose it. Colors are `#rrggbb`, and are corrected only where they are used. */
export interface Brand {
  readonly name?: string;
  readonly home?: string;
  readonly header?: string;
  readonly accent?: string;
  /** The accent takes the place of each game's own color. */
  readonly colorsGames?: boolean;
  readonly logo?: LogoFacts;
  readonly icon?: LogoFacts;
}

export const USUAL_SITE_NAME = 'Reckon';

export const LOGO_ROLES = ['logo', 'icon'] as const;
export type LogoRole = (typeof LOGO_ROLES)[number];

const MAX_LOGO_PIXELS = 640 * 640;
const MAX_LOGO_SIDE = 1600;

/** By how much a picture must be scaled to be as large as any that is kept. */
export function scaleToKeep(width: number, height: number): number {
  return Math.min(Math.sqrt(MAX_LOGO_PIXELS / (width * height)), MAX_LOGO_SIDE / Math.max(width, height));
}

/** A wide logo is taken to spell the name, and so stands in its place. */
export function isWordmark({ width, height }: Pick<LogoFacts, 'width' | 'height'>): boolean {
  return width >= 2 * height;
}

/** What the link home is called. */
export function hostOf(home: string): string {
  return new URL(home).hostname.replace(/^www\./, '');
}

/** The brand as it stands on paper. */
export interface Masthead {
  readonly name: string;
  /** An address. */
  readonly logo?: string;
  readonly isWordmark?: boolean;
  /** It can be read on white. */
  readonly color?: string;
}
