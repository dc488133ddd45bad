import { existsSync } from 'node:fs';
import { browserOnPath } from './browser.js';
import { build, install, npm, run } from './set-up.js';

async function ensureBrowser() {
  if (browserOnPath()) return;
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    console.log('No Chromium or Chrome is on PATH, so Chromium is being installed with apt.');
    run('apt-get', ['update', '--quiet']);
    run('apt-get', ['install', '--yes', '--quiet', '--no-install-recommends', 'chromium', 'fonts-dejavu-core'], {
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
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
  for (const script of ['lint', 'types', 'layers', 'test:unit', 'test:browser']) npm(['run', script]);
});
