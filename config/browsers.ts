/** The oldest browsers that the site works in, by their names in MDN's compatibility data. */
export const OLDEST_BROWSERS = { safari: '16.4', safari_ios: '16.4', firefox: '115', chrome: '111' };

export const BUILD_TARGETS = Object.entries(OLDEST_BROWSERS).map(
  ([name, version]) => name.replace('safari_ios', 'ios') + version,
);
