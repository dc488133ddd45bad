import { defineConfig } from '@playwright/test';
import { findProgram } from '../scripts/programs.js';

export default defineConfig({
  projects: [
    { name: 'site', testDir: '../tests/browser' },
    ...['chromium', 'firefox', 'webkit'].map((name) => ({ name, testDir: '../tests/journeys' })),
    { name: 'package', testDir: '../tests/package' },
  ],
  testMatch: '*.spec.ts',
  outputDir: '../test-results',
  reporter: 'list',
  forbidOnly: true,
  workers: 2,
  // Sites here make their own puzzles, from a new seed each time. A test that passes only at its second try is listed.
  retries: process.env.CI ? 1 : 0,
  // Only guards against hangs: speed is measured by the benchmark.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: { executablePath: findProgram('chromium') } },
});
