import type { LogoFacts } from '../../formats/brand.ts';
import { channelsOf, luminanceOf, mix, ratioOf, standingOut, textOn, WHITE } from './color.ts';

/** As in web/site/theme.css. */
export const THEMES = {
  light: { paper: '#fbfaf6', surface: '#ffffff', sunken: '#eeece5', ink: '#1d1c1a', line: '#dfdcd3' },
  dark: { paper: '#161718', surface: '#202224', sunken: '#2f3235', ink: '#f1efea', line: '#383b3e' },
} as const;

export type Scheme = keyof typeof THEMES;
export const SCHEMES = Object.keys(THEMES) as Scheme[];

const SHAPE_CONTRAST = 3;
const TEXT_CONTRAST = 4.5;
const TINT = { light: 0.12, dark: 0.16 };
/** Below this, a line of a logo is lost. The eye needs more on a dark ground. */
const LOGO_CONTRAST = { light: 1.5, dark: 2.2 };
const MAX_TENTHS_LOST = 1;

export interface Accent {
  readonly fill: string;
  readonly onFill: string;
  readonly text: string;
  readonly soft: string;
}

/** The chosen color wherever it can be read, and elsewhere the nearest shade that can. */
export function accentIn(scheme: Scheme, chosen: string): Accent {
  const { paper, surface, sunken } = THEMES[scheme];
  const fill = standingOut(chosen, [paper, surface], SHAPE_CONTRAST);
  const soft = mix(fill, TINT[scheme], surface);
  const grounds = [paper, surface, sunken, soft];
  // A badge sets the text on a tint of itself.
  const badge = mix(standingOut(chosen, grounds, TEXT_CONTRAST), TINT[scheme], surface);
  return { fill, onFill: textOn(fill), soft, text: standingOut(chosen, [...grounds, badge], TEXT_CONTRAST) };
}

function tenthsLost({ outline }: LogoFacts, ground: string): number {
  const least = LOGO_CONTRAST[textOn(ground) === WHITE ? 'dark' : 'light'];
  return outline.filter((luminance) => ratioOf(luminance, luminanceOf(channelsOf(ground))) < least).length;
}

/** A color to put behind a logo that would be lost on this ground. */
export function plateFor(logo: LogoFacts, ground: string): string | undefined {
  const lost = tenthsLost(logo, ground);
  if (logo.backdrop || lost <= MAX_TENTHS_LOST) return undefined;
  const [plate] = [WHITE, THEMES.light.ink].sort((a, b) => tenthsLost(logo, a) - tenthsLost(logo, b));
  return tenthsLost(logo, plate) < lost ? plate : undefined;
}
