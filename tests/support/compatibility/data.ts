import { createRequire } from 'node:module';
import { OLDEST_BROWSERS } from '../../../config/browsers.ts';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

const isAtMost = (version: string, limit: string) =>
  version.replace('≤', '').localeCompare(limit, 'en', { numeric: true }) <= 0;

/** Which of the oldest browsers lack a feature, such as `css.selectors.has`. None, if MDN does not know the name. */
export function browsersWithout(feature: string) {
  const support = feature.split('.').reduce((node, name) => node?.[name], data)?.__compat?.support;
  if (!support) return [];
  return Object.entries(OLDEST_BROWSERS)
    .filter(
      ([browser, oldest]) =>
        ![support[browser]]
          .flat()
          .some(
            ({ version_added: added, version_removed: removed, flags, alternative_name }) =>
              added &&
              isAtMost(added, oldest) &&
              !(removed && isAtMost(removed, oldest)) &&
              !flags &&
              !alternative_name,
          ),
    )
    .map(([browser]) => browser);
}

/** The features that may be meant by a CSS function, such as `light-dark()`. */
export function cssFunctions(name: string) {
  return ['', ...Object.keys(data.css.types).map((type) => `${type}.`)].map((type) => `css.types.${type}${name}`);
}
