import type { VNode } from 'preact';
import { hostOf } from '../../formats/brand.ts';
import { say } from '../../language/say.ts';
import type { Site } from './site.ts';

/** Where a picture that every site has is, below the root: the brand's own, or else the one that was built. */
export function pictureOf({ brand }: Site, name: string): string {
  return brand?.logo ? brand.folder + name : name;
}

/** For a document's head, after its other styles. */
export function BrandLinks({ site }: { readonly site: Site }): VNode {
  const { root, brand } = site;
  return (
    <>
      {brand?.logo ? (
        <link rel="icon" href={root + pictureOf(site, 'icon-96.png')} type="image/png" />
      ) : (
        <link rel="icon" href={`${root}icon.svg`} type="image/svg+xml" />
      )}
      <link rel="apple-touch-icon" href={root + pictureOf(site, 'icon-180.png')} />
      {brand?.stylesheet && <link rel="stylesheet" href={root + brand.stylesheet} />}
    </>
  );
}

/** The logo and the name, or a logo that spells the name. */
export function Logo({ site }: { readonly site: Site }): VNode {
  const { root, name } = site;
  const logo = site.brand?.logo;
  return (
    <>
      {logo ? (
        <img
          class="site-logo"
          src={root + pictureOf(site, 'logo.png')}
          alt={logo.isWordmark ? name : ''}
          width={logo.width}
          height={logo.height}
        />
      ) : (
        <img src={`${root}icon.svg`} alt="" width="26" height="26" />
      )}
      {!logo?.isWordmark && <span dir="auto">{name}</span>}
    </>
  );
}

/** The way to the publisher's own site, as an item of a list. */
export function HomeLink({ site }: { readonly site: Site }): VNode | null {
  const { home } = site.options.brand;
  if (!home) return null;
  return (
    <li>
      <a href={home}>{say('site.backTo', { site: hostOf(home) })}</a>
    </li>
  );
}
