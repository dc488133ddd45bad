import type { Plugin } from 'vite';

/** What Vite wraps around each `import()`: it is given the stylesheets that the chunk needs. */
const HELPER = `
const sheets = {};
const loadSheet = (href) =>
  (sheets[href] ??= new Promise((onload, reject) => {
    const onerror = () => reject(new Error(href), delete sheets[href], link.remove());
    const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload, onerror });
    document.head.append(link);
  }));
export const __vitePreload = (load, styles = [], from) =>
  Promise.all(styles.map((file) => loadSheet(new URL(file, from).href))).then(load);
export const __vitePreloadThunk = (...given) => __vitePreload(...given).then((next) => next?.());
`;

/** Vite's own helper also preloads scripts and looks for nonces, which would cost a game's page 1% of its weight. */
export function importWithStyles(): Plugin {
  return {
    name: 'import-with-styles',
    enforce: 'pre',
    load: { filter: { id: /^\0vite\/preload-helper\.js$/ }, handler: () => HELPER },
  };
}
