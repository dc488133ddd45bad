import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  // Relative, so that one build runs under any base path.
  base: './',
  publicDir: 'src/web/public',
  worker: { format: 'es' },
  build: {
    outDir: 'dist/web',
    manifest: 'entries.json',
    rolldownOptions: { input: { site: 'src/web/site/main.ts', app: 'src/web/main.tsx' } },
  },
});
