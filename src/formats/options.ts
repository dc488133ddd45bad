import type { Brand } from './brand.ts';

/** What a publisher chooses on the desk. Each is stored as JSON, and is read on every request, so none may be large. */
export interface SiteOptions {
  readonly brand: Brand;
  /** The steps of a new site's list that an editor has put aside. */
  readonly setup: { readonly dismissed: readonly string[] };

  readonly groups: { readonly isOn: boolean };

  /** Codes. Those left out are stored, so that a language which a release adds is offered. */
  readonly languages: { readonly own: string; readonly hidden: readonly string[] };
  /** Those that may frame the games. With none, any may. */
  readonly embedding: { readonly sites: readonly string[] };

  readonly audience: { readonly isOn: boolean };
}

export type OptionName = keyof SiteOptions;

export const DEFAULT_OPTIONS: SiteOptions = {
  brand: {},
  setup: { dismissed: [] },

  groups: { isOn: true },

  languages: { own: 'en', hidden: [] },
  embedding: { sites: [] },

  audience: { isOn: false },
};
