import manifest from '../../../package.json' with { type: 'json' };
import { type Brand, isWordmark } from '../../formats/brand.ts';
import { mastheadOf } from '../../publishing/brand/masthead.ts';
import { eitherPicture, HEADER_LOGO, PICTURES } from '../../publishing/brand/pictures.ts';
import { versionOf } from '../../publishing/editor/version.ts';
import type { Site, SiteBrand } from '../../ui/layout/site.ts';
import { stylesheetOf } from './stylesheet.ts';

export const STYLESHEET = 'style.css';

export function headerLogoOf(brand: Brand): SiteBrand['logo'] {
  const facts = eitherPicture(brand, 'logo');
  if (!facts) return undefined;
  const scale = Math.min(HEADER_LOGO.width / facts.width, HEADER_LOGO.height / facts.height);
  const [width, height] = [facts.width, facts.height].map((side) => Math.ceil(side * scale));
  return { width, height, isWordmark: isWordmark(facts) };
}

/** What a brand changes of the site that the settings describe. */
export function branded(site: Site, brand: Brand): Pick<Site, 'name' | 'brand' | 'masthead'> {
  if (Object.keys(brand).length === 0) return { name: site.name, masthead: mastheadOf(brand, site.name) };
  const styles = stylesheetOf(brand);
  const folder = `brand/${versionOf(manifest.version, JSON.stringify(brand), styles)}/`;
  const logo = headerLogoOf(brand);
  return {
    name: brand.name ?? site.name,
    brand: { folder, logo, usualName: site.name, stylesheet: styles ? folder + STYLESHEET : undefined },
    masthead: mastheadOf(brand, site.name, logo && `${site.root}${folder}logo-on-paper.png`),
  };
}

/** The brand's own files, below the site's root. */
export function brandPaths({ brand }: Site): string[] {
  const pictures = brand?.logo ? Object.keys(PICTURES).map((name) => brand.folder + name) : [];
  return brand?.stylesheet ? [brand.stylesheet, ...pictures] : pictures;
}
