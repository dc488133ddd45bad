import type { Masthead } from '../../formats/brand.ts';

/** As the server wrote it on the page's root. It is not among the site's settings, which every game would load. */
export function pageMasthead(): Masthead | undefined {
  const { masthead } = document.documentElement.dataset;
  return masthead ? JSON.parse(masthead) : undefined;
}
