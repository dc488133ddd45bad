import { defineConfig } from 'vite';
import { leaveOut, NODE_ONLY_PARTS } from '../scripts/leave-out.js';
import { messages } from '../scripts/messages/plugin.js';

/** Jobs and parts that no function of the library runs. */
const SITE_ONLY_PARTS = /[\\/](queue-file|lesson|walkthroughs|tutor|solver|rule-sets)\.ts$/;

export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  plugins: [messages(), leaveOut(NODE_ONLY_PARTS), leaveOut(SITE_ONLY_PARTS)],
  build: {
    lib: { entry: 'src/index.ts', formats: ['es'], fileName: 'index' },
    target: 'es2023',
    minify: false,
    outDir: 'dist/library',
    rolldownOptions: {
      preserveEntrySignatures: 'allow-extension',
      output: {
        topLevelVar: false,
        chunkFileNames: 'parts/[name]-[hash].js',
        // The solvers stay in one file, because V8 inlines a module's own constants and functions, and not imported ones.
        codeSplitting: { groups: [{ name: 'solvers', tags: ['$initial'] }] },
      },
    },
  },
});
