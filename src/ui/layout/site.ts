import type { Masthead } from '../../formats/brand.ts';
import type { SiteOptions } from '../../formats/options.ts';
import type { Language } from '../../language/languages.ts';

/** The built files of one Vite entry, as paths below the site's root. */
export interface EntryAssets {
  readonly script: string;
  readonly styles: readonly string[];
  /** The chunks that the script imports. */
  readonly preloads: readonly string[];
}

/** How a publisher's brand is served. Paths are below the site's root. */
export interface SiteBrand {
  /** It ends in a slash, and changes whenever the brand does. */
  readonly folder: string;
  readonly stylesheet?: string;
  /** Its size in the header. */
  readonly logo?: { readonly width: number; readonly height: number; readonly isWordmark: boolean };
  /** What the site would be called without it. */
  readonly usualName: string;
}

/** What every page needs to know about the site that it belongs to. */
export interface Site {
  readonly name: string;
  /** An email address, a web address or plain text. */
  readonly contact?: string;
  /** `https://puzzles.example`, with no path. Link previews need it. */
  readonly origin?: string;
  /** `/`, or `/path/` for a site below one. The API, the desk, files and links that are shared begin with it. */
  readonly root: string;
  /** What links to pages begin with: the root, and after it the language that the request names, as in `/de/`. */
  readonly base: string;
  /** An export has no server behind it: no desk, sync or form. */
  readonly isStatic: boolean;
  readonly options: SiteOptions;
  readonly brand?: SiteBrand;
  readonly masthead?: Masthead;
  /** In the present language, unless another is given. */
  assetsOf(entry: string, language?: Language): EntryAssets;
}

export function hasGroups({ isStatic, options }: Site): boolean {
  return !isStatic && options.groups.isOn;
}

export function countsAudience({ isStatic, options }: Site): boolean {
  return !isStatic && options.audience.isOn;
}
