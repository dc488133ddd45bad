import type { Brand, LogoFacts } from '../../formats/brand.ts';
import { textOn } from '../../publishing/brand/color.ts';
import { accentIn, plateFor, type Scheme, THEMES } from '../../publishing/brand/palette.ts';
import { eitherPicture } from '../../publishing/brand/pictures.ts';

/** A player who asks for high contrast gets the site's own colors. */
const USUAL_CONTRAST = ':not([data-contrast="high"])';

/** The oldest browsers lack `light-dark()`, and this sheet passes through no build. */
function inBothSchemes(rules: (root: string, scheme: Scheme) => string): string {
  return (
    rules(':root:root', 'light') +
    `@media screen{${rules(':root[data-theme="dark"]', 'dark')}}` +
    `@media screen and (prefers-color-scheme:dark){${rules(':root:not([data-theme="light"])', 'dark')}}`
  );
}

function accentRules(chosen: string, colorsGames = false): string {
  return inBothSchemes((root, scheme) => {
    const { fill, onFill, text, soft } = accentIn(scheme, chosen);
    // The desk's calendar tells games apart by color, and a worksheet spares the printer.
    const games = colorsGames ? `,${root}${USUAL_CONTRAST} [data-game]:not(.desk *,.sheet *)` : '';
    const rim = colorsGames ? `;--accent-rim:${text}` : '';
    return `${root}${USUAL_CONTRAST}${games}{--accent:${fill};--on-accent:${onFill};--accent-text:${text};--accent-soft:${soft}${rim}}`;
  });
}

function headerRules(color: string): string {
  const header = `:root${USUAL_CONTRAST} .site-header`;
  return (
    `${header}{border-color:transparent;background:${color};color:${textOn(color)}}` +
    `${header} :focus-visible:not(.site-menu div *){outline-color:currentColor}` +
    '.site-menu>div{color:var(--ink)}'
  );
}

function plateRule(selector: string, logo: LogoFacts, ground: string): string {
  const plate = plateFor(logo, ground);
  return `${selector}{background:${plate ?? 'none'};box-shadow:${plate ? `0 0 0 4px ${plate}` : 'none'}}`;
}

function logoRules(logo: LogoFacts, header?: string): string {
  return (
    `.site-logo{flex:none;max-width:100%;object-fit:contain;border-radius:${logo.backdrop ? 3 : 1}px}` +
    inBothSchemes((root, scheme) => plateRule(`${root} .site-logo`, logo, THEMES[scheme].surface)) +
    (header ? plateRule(`:root${USUAL_CONTRAST} .site-header .site-logo`, logo, header) : '')
  );
}

/** Empty for a brand that has no look of its own. */
export function stylesheetOf(brand: Brand): string {
  const { header, accent, colorsGames } = brand;
  const logo = eitherPicture(brand, 'logo');
  return [
    accent && accentRules(accent, colorsGames),
    accent && !header && '.site-header{box-shadow:inset 0 3px var(--accent)}',
    header && headerRules(header),
    logo && logoRules(logo, header),
  ]
    .filter(Boolean)
    .join('');
}
