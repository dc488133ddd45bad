import { defineConfig } from 'vitest/config';
import { messages } from '../scripts/messages/plugin.js';

export default defineConfig({
  plugins: [messages()],
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    setupFiles: ['tests/support/seed.ts', 'tests/support/games-loaded.ts'],
    maxWorkers: '100%',
    // Only a guard against hangs: speed is measured by the benchmark.
    testTimeout: process.env.FUZZ_RUNS ? 0 : 180_000,
    hookTimeout: 180_000,
  },
});
