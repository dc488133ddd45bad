import type { VNode } from 'preact';
import { type Brand, hostOf, isWordmark } from '../../../formats/brand.ts';
import { worded } from '../../../language/say.ts';
import { dataUrlOf, scaled } from '../../../publishing/brand/bitmap.ts';
import { textOn } from '../../../publishing/brand/color.ts';
import { type Accent, accentIn, plateFor, SCHEMES, type Scheme, THEMES } from '../../../publishing/brand/palette.ts';
import { eitherPicture, linkPreview, PICTURES, type PictureName } from '../../../publishing/brand/pictures.ts';
import { headerLogoOf } from '../../brand/site.ts';
import { Remarks } from '../parts.tsx';
import type { Reading } from './read.ts';

const PREVIEW_WIDTH = 480;
/** About what fits beside the menu on a phone. */
const NAME_CHARACTERS = 19;

function plateIn(scheme: Scheme, brand: Brand): string | undefined {
  const logo = eitherPicture(brand, 'logo');
  return logo && plateFor(logo, brand.header ?? THEMES[scheme].surface);
}

function accentCorrection(scheme: Scheme, accent: string): string[] {
  const { fill, text } = accentIn(scheme, accent);
  if (text === accent) return [];
  const change = fill === accent ? `to ${text} for text` : `to ${fill} for buttons and ${text} for text`;
  return [`On ${scheme} pages the accent is corrected ${change}, to have enough contrast.`];
}

/** Wherever the site departs from what was chosen. */
export function correctionsOf(brand: Brand): string[] {
  const { accent, icon = brand.logo } = brand;
  const plated = SCHEMES.filter((scheme) => plateIn(scheme, brand));
  return [
    ...SCHEMES.flatMap((scheme) => (accent ? accentCorrection(scheme, accent) : [])),
    ...(plated.length > 0 ? [`On ${plated.join(' and ')} pages the logo would be lost, so it stands on a plate.`] : []),
    ...(icon && isWordmark(icon) ? ['A wide picture makes a small icon. A square one would be clearer.'] : []),
  ];
}

interface SampleProps {
  readonly scheme: Scheme;
  readonly brand: Brand;
  readonly name: string;
  readonly logo: string;
}

/** A drawing, since its colors are attributes: a page may have no inline style. */
function PageSample({ scheme, brand, name, logo }: SampleProps): VNode {
  const { paper, surface, sunken, ink, line } = THEMES[scheme];
  const usual: Accent = { fill: ink, onFill: paper, text: ink, soft: sunken };
  const accent = brand.accent ? accentIn(scheme, brand.accent) : usual;
  const { width, height, isWordmark } = headerLogoOf(brand) ?? { width: 26, height: 26, isWordmark: false };
  const place = { x: 14, y: (44 - height) / 2, width, height };
  const plate = plateIn(scheme, brand);
  const letters = [...name];
  return (
    <svg viewBox="0 0 340 170" role="img" aria-label={`A ${scheme} page`}>
      <rect width="340" height="170" fill={paper} />
      <rect width="340" height="45" fill={line} />
      <rect width="340" height="44" fill={brand.header ?? surface} />
      {brand.accent && !brand.header && <rect width="340" height="3" fill={accent.fill} />}
      {plate && <rect {...place} fill={plate} stroke={plate} stroke-width="8" stroke-linejoin="round" />}
      <image {...place} href={logo} />
      <g fill={brand.header ? textOn(brand.header) : ink} font-weight="600">
        {!isWordmark && (
          <text class="desk-sample-name" x={22 + width} y="29">
            {letters.length > NAME_CHARACTERS ? `${letters.slice(0, NAME_CHARACTERS - 1).join('')}…` : name}
          </text>
        )}
        <text x="326" y="27" text-anchor="end">
          Menu
        </text>
      </g>
      <rect x="14" y="60" width="312" height="64" rx="12" fill={accent.soft} />
      <text x="30" y="97" fill={accent.text} font-weight="600">
        Today’s puzzle
      </text>
      <rect x="222" y="73" width="90" height="38" rx="19" fill={accent.fill} />
      <text x="267" y="97" fill={accent.onFill} font-weight="600" text-anchor="middle">
        Play
      </text>
      {brand.home && (
        <text x="170" y="152" fill={ink} text-anchor="middle" text-decoration="underline">
          Back to {hostOf(brand.home)}
        </text>
      )}
    </svg>
  );
}

interface PreviewProps extends Reading {
  readonly root: string;
  readonly usualName: string;
}

export function BrandPreview({ brand, logos, refusals, root, usualName }: PreviewProps): VNode {
  const name = brand.name ?? usualName;
  const picture = (file: PictureName, usual: string = file, scale?: number): string => {
    const { from, draw } = PICTURES[file];
    const logo = eitherPicture(logos, from);
    if (!logo) return root + usual;
    return dataUrlOf(scale ? scaled(draw(logo, brand), scale) : draw(logo, brand));
  };
  const logo = eitherPicture(logos, 'logo');
  const inHeader = picture('logo.png', 'icon.svg');
  const corrections = correctionsOf(brand);
  return (
    <>
      <div class="verdict">
        <Remarks tone="bad" of={refusals.map(({ message }) => worded(message))} />
        <Remarks tone="warn" of={corrections} />
        {refusals.length + corrections.length === 0 && <p class="muted">Everything can be read as you chose it.</p>}
      </div>
      <div class="desk-samples">
        {SCHEMES.map((scheme) => (
          <figure key={scheme}>
            <PageSample scheme={scheme} brand={brand} name={name} logo={inHeader} />
            <figcaption>A {scheme} page</figcaption>
          </figure>
        ))}
        <figure>
          <img src={logo ? dataUrlOf(linkPreview(logo, brand, PREVIEW_WIDTH)) : `${root}preview.png`} alt="" />
          <figcaption>
            A link to <bdi>{name}</bdi>
          </figcaption>
        </figure>
        <figure>
          <div class="row desk-icons">
            <img src={picture('icon-96.png', 'icon.svg')} alt="" />
            <img src={picture('icon-180.png')} alt="" />
            <img src={picture('icon-maskable-512.png', undefined, 0.3)} alt="" />
          </div>
          <figcaption>In a tab, and on home screens</figcaption>
        </figure>
      </div>
    </>
  );
}
