import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    setupFiles: ['tests/support/seed.ts'],
    maxWorkers: '100%',
    // Only a guard against hangs: speed is measured by the benchmark.
    testTimeout: process.env.FUZZ_RUNS ? 0 : 180_000,
    hookTimeout: 180_000,
  },
});
