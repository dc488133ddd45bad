export interface SiteSettings {
  /** `/` or `/path/`. The API, files, storage and links that are shared begin with it. */
  readonly root: string;
  /** What links to pages begin with: the root, and after it the language that the address names, as in `/de/`. */
  readonly base: string;
  readonly name: string;
  /** An export on a static host: there is no server to write to. */
  readonly isStatic: boolean;
  /** A game alone, for another site's frame. It must offer nothing of sync, groups or the desk. */
  readonly isEmbedded?: boolean;
  readonly hasGroups?: boolean;
  readonly countsAudience?: boolean;
}

/** What the server wrote on the page's root about the site. */
export function readSiteSettings({ dataset }: HTMLElement): SiteSettings {
  const { root = '/', base = root, siteName = 'Reckon' } = dataset;
  return {
    root,
    base,
    name: siteName,
    isEmbedded: 'embedded' in dataset,
    isStatic: 'static' in dataset,
    hasGroups: 'groups' in dataset,
    countsAudience: 'audience' in dataset,
  };
}
