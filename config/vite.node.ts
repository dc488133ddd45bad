import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  // Bundled so that a command starts without searching node_modules.
  ssr: { noExternal: ['commander'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    rolldownOptions: {
      input: { reckon: 'src/cli/reckon.ts', worker: 'src/jobs/node-worker.ts' },
      // One flat folder, so that any chunk finds the worker and ../web by the same relative path.
      output: { chunkFileNames: '[name]-[hash].js', topLevelVar: false },
    },
  },
});
