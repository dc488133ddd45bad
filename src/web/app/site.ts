export interface SiteSettings {
  /** `/` or `/path/`. */
  readonly base: string;
  readonly name: string;
  /** An export on a static host: there is no server to write to. */
  readonly isStatic: boolean;
}

/** What the server wrote on the page's root about the site. */
export function readSiteSettings({ dataset }: HTMLElement): SiteSettings {
  return { base: dataset.base ?? '/', name: dataset.siteName ?? 'Reckon', isStatic: dataset.static !== undefined };
}
