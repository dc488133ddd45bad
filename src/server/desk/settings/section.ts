import type { ComponentChildren } from 'preact';
import type { Refusal } from '../../../core/refusal.ts';
import type { OptionName, SiteOptions } from '../../../formats/options.ts';

/** One option's form on the settings page. */
export interface Section<Name extends OptionName = OptionName> {
  readonly name: Name;
  readonly title: string;
  /** `typed` is the form as it was sent, after a refusal. */
  fields(saved: SiteOptions[Name], typed?: FormData): ComponentChildren;
  read(form: FormData): SiteOptions[Name] | Refusal;
  /** A sentence with no full stop, for the log and the editor. */
  summary(chosen: SiteOptions[Name]): string;
}
