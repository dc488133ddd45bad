import { type Brand, isWordmark, type LogoRole } from '../../formats/brand.ts';
import { type Bitmap, blank, centeredOn, scaled } from './bitmap.ts';
import { WHITE } from './color.ts';
import type { Logo } from './logo.ts';
import { plateFor } from './palette.ts';

/** The most room that the logo has in a page's header, in CSS pixels. */
export const HEADER_LOGO = { width: 200, height: 26 };
/** Enough for a phone's screen, and for a printer at that size. */
const DENSITY = { screen: 3, paper: 4 };
/** A launcher may cut a maskable icon down to a circle of this share of its side. */
const SAFE_CIRCLE = 0.8;

interface Recipe {
  /** The picture that it is drawn from. Where the brand has only one, that serves for both. */
  readonly from: LogoRole;
  draw(logo: Logo, brand: Brand): Bitmap;
}

function scaleToFit({ facts }: Logo, width: number, height: number): number {
  return Math.min(width / facts.width, height / facts.height);
}

function groundOf({ facts }: Logo, { header = WHITE }: Brand): string {
  return facts.backdrop ?? plateFor(facts, header) ?? header;
}

function icon(side: number, isMaskable = false): Recipe {
  return {
    from: 'icon',
    draw(logo, brand) {
      const { width, height, backdrop } = logo.facts;
      const room = side * (backdrop ? 1 : isWordmark(logo.facts) ? 0.9 : 0.8);
      const scale = isMaskable ? (side * SAFE_CIRCLE) / Math.hypot(width, height) : scaleToFit(logo, room, room);
      return centeredOn(blank(side, side, groundOf(logo, brand)), scaled(logo.bitmap, scale));
    },
  };
}

/** It has no words: a link's preview gives the site's name beside it. */
export function linkPreview(logo: Logo, brand: Brand, width = 1200): Bitmap {
  const height = Math.round((width * 630) / 1200);
  const scale = scaleToFit(logo, width * 0.7, height * 0.55);
  const picture = centeredOn(blank(width, height, groundOf(logo, brand)), scaled(logo.bitmap, scale));
  if (brand.accent) {
    const band = blank(width, Math.round(height * 0.05), brand.accent).data;
    band.copy(picture.data, picture.data.length - band.length);
  }
  return picture;
}

function inHeader(logo: Logo, density: number): Bitmap {
  return scaled(logo.bitmap, Math.min(1, density * scaleToFit(logo, HEADER_LOGO.width, HEADER_LOGO.height)));
}

function onPaper(logo: Logo): Bitmap {
  const picture = inHeader(logo, DENSITY.paper);
  const plate = plateFor(logo.facts, WHITE);
  const margin = Math.round(picture.height * 0.3);
  return plate ? centeredOn(blank(picture.width + margin, picture.height + margin, plate), picture) : picture;
}

/** Every picture of a brand that has a logo or an icon, by its file's name. */
export const PICTURES = {
  'logo.png': { from: 'logo', draw: (logo) => inHeader(logo, DENSITY.screen) },
  'logo-on-paper.png': { from: 'logo', draw: onPaper },
  'preview.png': { from: 'logo', draw: linkPreview },
  'icon-96.png': icon(96),
  'icon-180.png': icon(180),
  'icon-192.png': icon(192),
  'icon-512.png': icon(512),
  'icon-maskable-512.png': icon(512, true),
} satisfies Record<string, Recipe>;

export type PictureName = keyof typeof PICTURES;

export function eitherPicture<Picture>(of: Partial<Record<LogoRole, Picture>>, role: LogoRole): Picture | undefined {
  return of[role] ?? of.logo ?? of.icon;
}
