import type { ComponentChildren, VNode } from 'preact';
import { currentLanguage } from '../../language/current.ts';
import { currentNotation } from '../../language/notation.ts';
import { say } from '../../language/say.ts';
import { linkTo, Say } from '../kit/say.tsx';
import { BrandLinks, pictureOf } from './brand.tsx';
import { Alternates, canonicalPath, languageAttributes } from './languages.tsx';
import { countsAudience, hasGroups, type Site } from './site.ts';
import { SiteFooter, SiteHeader } from './site-navigation.tsx';

export interface LayoutProps {
  readonly site: Site;
  /** Without the site's name, which is added. The home page has none. */
  readonly title?: string;
  readonly description?: string;
  /** The page's address below the base, such as `calendar`. Without one, search engines are asked to pass it by. */
  readonly path?: string;
  /** A Vite entry to load besides `site`. With `app`, the browser fills the page. */
  readonly entry?: string;
  /** Where to ask for the code that embeds this page's game. */
  readonly oEmbed?: string;
  /** `page` (the default) is a column for reading; `wide` has room for tables and grids. */
  readonly width?: 'page' | 'wide';
  readonly children?: ComponentChildren;
}

/** The whole document, but for its doctype. */
export function Layout(props: LayoutProps): VNode {
  const { site, path, entry, width = 'page', children } = props;
  return (
    <Document {...props}>
      <a class="skip-link" href={entry === 'app' ? '#app' : '#content'}>
        {say('site.skipToContent')}
      </a>
      <SiteHeader site={site} path={path} hasLanguages={entry !== 'desk'} />
      {entry === 'app' ? (
        <AppMount site={site} />
      ) : (
        <main id="content" class={width}>
          {children}
        </main>
      )}
      <SiteFooter site={site} />
    </Document>
  );
}

interface DocumentProps extends LayoutProps {
  /** It is for another site's frame, and loads the entry `frame` in place of `site`. */
  readonly isEmbedded?: boolean;
}

/** A document whose body is only its children. */
export function Document(props: DocumentProps): VNode {
  const { site, entry, isEmbedded, children } = props;
  return (
    <html
      {...languageAttributes(site)}
      {...(entry === 'desk' && { 'data-languages': undefined })}
      data-root={site.root}
      data-base={site.base}
      data-notation={entry === 'pages' ? notationOfPage() : undefined}
      data-site-name={site.name}
      data-masthead={site.masthead && JSON.stringify(site.masthead)}
      data-groups={hasGroups(site) && !isEmbedded ? '' : undefined}
      data-audience={countsAudience(site) ? '' : undefined}
      data-embedded={isEmbedded ? '' : undefined}
      data-static={site.isStatic ? '' : undefined}
    >
      <Head {...props} />
      <body>{children}</body>
    </html>
  );
}

/** For the script that puts a page into a visitor's own notation. */
function notationOfPage(): string {
  const { times, divide, decimal, group, firstDay } = currentNotation();
  return `${new URLSearchParams({ times, divide, decimal, group, firstDay: `${firstDay}` })}`;
}

function Head({
  site,
  title,
  description = say('site.tagline'),
  path,
  entry,
  oEmbed,
  isEmbedded,
}: DocumentProps): VNode {
  const { name, root, base, origin } = site;
  const address = origin !== undefined && path !== undefined ? origin + canonicalPath(site, path) : undefined;
  const { header } = site.options.brand;
  const shared = site.assetsOf(isEmbedded ? 'frame' : 'site');
  const own = entry === undefined ? undefined : site.assetsOf(entry);
  const mirrored = currentLanguage().dir === 'rtl' ? site.assetsOf('rtl').styles : [];
  return (
    <head>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{title ? `${title} · ${name}` : name}</title>
      <meta name="description" content={description} />
      {path === undefined && <meta name="robots" content="noindex" />}
      {address && <link rel="canonical" href={address} />}
      {path !== undefined && <Alternates site={site} path={path} />}
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content={name} />
      <meta property="og:title" content={title ?? name} />
      <meta property="og:description" content={description} />
      {address && <meta property="og:url" content={address} />}
      <meta property="og:image" content={`${origin ?? ''}${site.root}${pictureOf(site, 'preview.png')}`} />
      <meta property="og:image:alt" content={site.brand?.logo ? name : say('site.previewImage')} />
      <meta name="twitter:card" content="summary_large_image" />
      <meta
        name="theme-color"
        content={header ?? '#ffffff'}
        media="(prefers-color-scheme: light)"
        data-scheme="light"
      />
      <meta name="theme-color" content={header ?? '#202224'} media="(prefers-color-scheme: dark)" data-scheme="dark" />
      <link rel="manifest" href={`${base}manifest.webmanifest`} />
      <link rel="alternate" href={`${base}feed.xml`} type="application/atom+xml" title={name} />
      {oEmbed && <link rel="alternate" href={oEmbed} type="application/json+oembed" title={title} />}
      {/* Not a module, so that it blocks: the player's theme is in place before anything is drawn. */}
      <script src={root + shared.script} />
      {[...shared.styles, ...(own?.styles ?? []), ...mirrored].map((file) => (
        <link key={file} rel="stylesheet" href={root + file} />
      ))}
      <BrandLinks site={site} />
      {own && <script type="module" src={root + own.script} />}
      {own?.preloads.map((file) => (
        <link key={file} rel="modulepreload" href={root + file} />
      ))}
    </head>
  );
}

function AppMount({ site }: { readonly site: Site }): VNode {
  return (
    <>
      {/* The site's script hides this, so that it also shows in a browser that cannot read that script. */}
      <p class="unsupported">
        <Say id="site.unsupported" values={{ calendar: linkTo(`${site.base}calendar`) }} />
      </p>
      <main id="app" />
    </>
  );
}
