import { type AppRoute, makeAppPath } from '../../formats/paths.ts';

const facts = document.documentElement.dataset;

/** What the server wrote on the page about the site. */
export const SITE = {
  /** `/` or `/path/`. */
  base: facts.base ?? '/',
  name: facts.siteName ?? 'Reckon',
  /** An export on a static host: there is no server to write to. */
  isStatic: facts.static !== undefined,
};

export function hrefOf(route: AppRoute): string {
  return SITE.base + makeAppPath(route);
}

/** Several sites may share an origin, so whatever is stored is named after the base path. */
export function storageName(name: string): string {
  return `reckon:${SITE.base}:${name}`;
}
