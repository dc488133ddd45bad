import { ENGLISH, LANGUAGES, type Language, languageOf } from '../../language/languages.ts';
import type { Site } from './site.ts';

/** All the pages of a site in one language. */
export interface Edition {
  readonly language: Language;
  /** What their paths begin with, below the root: `de/`, or nothing. */
  readonly prefix: string;
}

/** The language of bare paths. */
export function ownLanguage({ options }: Pick<Site, 'options'>): Language {
  return languageOf(options.languages.own) ?? ENGLISH;
}

/** One for each language that the site offers, at the address that links to it use. */
export function offeredEditions(site: Site): Edition[] {
  const own = ownLanguage(site);
  return LANGUAGES.filter((language) => language === own || !site.options.languages.hidden.includes(language.code)).map(
    (language) => ({ language, prefix: language === own ? '' : `${language.code}/` }),
  );
}

/** Besides those, `/de/` stays when German becomes the site's own, so that no link breaks. */
export function allEditions(site: Site): Edition[] {
  const own = ownLanguage(site);
  return [...offeredEditions(site), ...(own === ENGLISH ? [] : [{ language: own, prefix: `${own.code}/` }])];
}
