import { existsSync } from 'node:fs';
import { findProgram, missingPrograms } from './programs.js';
import { build, install, npm, run } from './set-up.js';

async function ensureBrowser() {
  if (findProgram('chromium')) return;
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    console.log('No Chromium or Chrome is on PATH, so Chromium is being installed with apt.');
    run(process.execPath, ['scripts/install-programs.js', 'chromium']);
    return;
  }
  const { chromium } = await import('@playwright/test');
  if (existsSync(chromium.executablePath())) return;
  console.log('No Chromium or Chrome is on PATH, so Playwright’s Chromium is being downloaded.');
  npm(['exec', '--', 'playwright', 'install', 'chromium']);
}

install();
build();
ensureBrowser().then(() => {
  for (const script of ['lint', 'types', 'layers', 'messages', 'test:unit', 'test:browser', 'test:journeys'])
    npm(['run', script]);
  const missing = missingPrograms().filter((name) => name !== 'chromium');
  if (missing.length > 0)
    console.log(`Left out, because they are not installed: the tests with ${missing.join(', ')}.`);
});
