/** What a publisher chooses on the desk. Each is stored as JSON, and is read on every request, so none may be large. */
export interface SiteOptions {
  readonly groups: { readonly isOn: boolean };

  readonly audience: { readonly isOn: boolean };
}

export type OptionName = keyof SiteOptions;

export const DEFAULT_OPTIONS: SiteOptions = {
  groups: { isOn: true },

  audience: { isOn: false },
};
