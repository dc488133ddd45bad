import { defineConfig } from 'vite';
import { leaveOut, NODE_ONLY_PARTS } from '../scripts/leave-out.js';
import { messages } from '../scripts/messages/plugin.js';

export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  plugins: [messages(), leaveOut(NODE_ONLY_PARTS)],
  build: {
    // One file, because V8 inlines a module's own constants and functions, and not imported ones.
    lib: { entry: 'src/index.ts', formats: ['es'], fileName: 'index' },
    target: 'es2023',
    minify: false,
    outDir: 'dist/library',
    rolldownOptions: { output: { topLevelVar: false } },
  },
});
