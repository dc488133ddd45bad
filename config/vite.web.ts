import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { leaveOut, NODE_ONLY_PARTS } from '../scripts/leave-out.js';
import { messages } from '../scripts/messages/plugin.js';
import { ENGLISH, LANGUAGES } from '../src/language/languages.ts';
import { BUILD_TARGETS } from './browsers.ts';
import { PAGE_CHUNKS } from './chunks.ts';
import { importWithStyles } from './import-with-styles.ts';

const TRANSLATED_SCRIPTS = LANGUAGES.filter((language) => language !== ENGLISH).map(
  ({ code }) => `assets/*.${code}.js`,
);

export default defineConfig({
  logLevel: 'warn',
  // Relative, so that one build runs under any base path.
  base: './',
  publicDir: 'src/web/public',
  plugins: [
    messages({ for: 'page' }),
    importWithStyles(),
    // Only a worker runs a workshop.
    leaveOut(/games[\\/]\w+[\\/]workshop[\\/]/),
    leaveOut(NODE_ONLY_PARTS),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/web/offline',
      filename: 'service-worker.ts',
      injectManifest: {
        // It knows the games' paths, and runs none of their parts.
        buildPlugins: {
          vite: [
            { name: 'quiet', config: () => ({ logLevel: 'warn' }) },
            leaveOut(/games[\\/]\w+[\\/](?!(index|puzzle)\.ts)/),
          ],
        },
        globPatterns: ['assets/*', 'icon.svg'],
        // It works out the other languages' names from the English ones.
        globIgnores: [...TRANSLATED_SCRIPTS, 'assets/offer-*', 'assets/desk-*', 'assets/queue-file-*'],
        rollupFormat: 'iife',
      },
      // The server writes the manifest, with the site's name, and the app registers the worker under the site's base.
      manifest: false,
      injectRegister: false,
    }),
  ],
  worker: {
    format: 'es',
    plugins: () => [messages({ for: 'worker' }), leaveOut(NODE_ONLY_PARTS)],
    // The entry keeps no code that a chunk would import: WebKit would evaluate it again, and do every job twice.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'jobs', test: /src[\\/]jobs[\\/]table\.ts/ }] } } },
  },
  build: {
    target: BUILD_TARGETS,
    outDir: 'dist/web',
    license: { fileName: 'licenses.txt' },
    manifest: 'entries.json',
    // A page asks for its few chunks at once, so lists of what each imports would only add weight.
    modulePreload: false,
    rolldownOptions: {
      output: { codeSplitting: { groups: PAGE_CHUNKS } },
      input: {
        site: 'src/web/site/main.ts',
        pages: 'src/web/pages/main.ts',
        app: 'src/web/app/main.tsx',
        offer: 'src/web/offer/main.ts',
        rtl: 'src/web/site/right-to-left.ts',
        desk: 'src/web/desk/main.ts',
        frame: 'src/web/embed/frame.ts',
        counting: 'src/web/embed/counting.ts',
        element: 'src/web/embed/element.ts',
      },
    },
  },
});
