import type { VNode } from 'preact';
import { currentLanguage } from '../../language/current.ts';
import { say } from '../../language/say.ts';
import { offeredEditions } from './editions.ts';
import type { Site } from './site.ts';

interface LanguagesProps {
  readonly site: Site;
  /** The page that is open, below the base. */
  readonly path?: string;
}

/** The attributes of a page's root. `web/site/language.ts` reads which languages there are. */
export function languageAttributes(site: Site): Record<string, string> {
  const { code, dir } = currentLanguage();
  const offered = offeredEditions(site).map(({ language }) => language.code);
  return { lang: code, dir, 'data-languages': offered.join(' ') };
}

/** The page's one address in the present language, below the origin. */
export function canonicalPath(site: Site, path: string): string {
  const edition = offeredEditions(site).find(({ language }) => language.code === currentLanguage().code);
  return site.root + (edition?.prefix ?? '') + path;
}

/** For a page's head: where the same page is in each language. */
export function Alternates({ site, path }: Required<LanguagesProps>): VNode | undefined {
  const editions = offeredEditions(site);
  const root = (site.origin ?? '') + site.root;
  if (editions.length === 1) return;
  return (
    <>
      {editions.map(({ language: { code }, prefix }) => (
        <link key={code} rel="alternate" hreflang={code} href={root + prefix + path} />
      ))}
      <link rel="alternate" hreflang="x-default" href={root + path} />
    </>
  );
}

/** Plain links. The `site` script keeps the choice, and loads the offer of the one that the browser prefers. */
export function LanguageChooser({ site, path = '' }: LanguagesProps): VNode | undefined {
  const editions = offeredEditions(site);
  if (editions.length === 1) return;
  return (
    <div id="languages">
      <p class="eyebrow">{say('language.heading')}</p>
      <ul>
        {editions.map(({ language, prefix }) => (
          <li key={language.code}>
            <a
              href={site.root + prefix + path}
              hreflang={language.code}
              lang={language.code}
              aria-current={language.code === currentLanguage().code || undefined}
              data-offer={site.root + site.assetsOf('offer', language).script}
            >
              {language.name}
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
