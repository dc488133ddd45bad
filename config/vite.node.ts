import { defineConfig, type Plugin } from 'vite';
import { leaveOut } from '../scripts/leave-out.js';
import { messages } from '../scripts/messages/plugin.js';
import { BUILD_TARGETS } from './browsers.ts';

/** CommonJS, because Node's loader for ES modules would be a third of a short command's own time. */
const markAsCommonJs: Plugin = {
  name: 'mark-as-commonjs',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
};

/** Commander loads `child_process`, and with it `net` and `dgram`, for subcommands that are other programs. None is. */
const withoutSubprograms: Plugin = {
  name: 'without-subprograms',
  transform: {
    filter: { id: /node_modules[\\/]commander[\\/]/ },
    handler: (code) => code.replace("require('node:child_process')", 'undefined'),
  },
};

/** Each file costs a command time to load, and nearly every command needs these. */
const ENGINE =
  /src[\\/](math[\\/]|core[\\/](message|refusal|lists)|language[\\/](say|current|languages|numbers|english|in-words)|games[\\/](kit[\\/](topic|whole)|registry|tiles[\\/](rules[\\/](board|finds)|workshop[\\/]draft)))/;
/** The same, but workers do without them. */
const COMMAND_KIT = /node_modules[\\/]commander[\\/]|src[\\/]cli[\\/]kit[\\/](output|options|submissions|advice)/;

export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  plugins: [markAsCommonJs, withoutSubprograms, messages(), leaveOut(/games[\\/]\w+[\\/]view[\\/]/)],
  // Commander and Zod are bundled so that a command starts without searching node_modules; the rest are ES modules only.
  ssr: {
    noExternal: [
      'commander',
      'zod',
      'preact',
      'preact-render-to-string',
      '@noble/hashes',
      '@messageformat/runtime',
      'make-plural',
    ],
  },
  build: {
    ssr: true,
    target: 'node20',
    // A printed worksheet holds its own styles.
    cssTarget: BUILD_TARGETS,
    outDir: 'dist/node',
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: { reckon: 'src/cli/reckon.ts', worker: 'src/jobs/node-worker.ts' },
      output: {
        format: 'cjs',
        strict: true,
        // A command would scan them each time that it starts.
        comments: false,
        // One flat folder, so that any chunk finds the worker and ../web by the same relative path.
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
        // V8 inlines a module's constants only while they stay `const`.
        topLevelVar: false,
        codeSplitting: {
          groups: [
            { name: 'engine', test: ENGINE },
            { name: 'command-kit', test: COMMAND_KIT },
          ],
        },
      },
    },
  },
});
