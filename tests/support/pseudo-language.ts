import { execFile } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import type { Page } from '@playwright/test';

/** Builds the site into a folder with an accent on every letter of every message. Returns its `reckon.js`. */
export async function buildInPseudoLanguage(folder: string) {
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  for (const part of ['web', 'node']) {
    const options = ['--config', `config/vite.${part}.ts`, '--mode', 'pseudo', '--outDir', join(folder, 'dist', part)];
    await promisify(execFile)(process.execPath, [
      'node_modules/vite/bin/vite.js',
      'build',
      ...options,
      '--emptyOutDir',
    ]);
  }
  return join(folder, 'dist/node/reckon.js');
}

/** All that a page shows or says, or would if it were unfolded. A text to share is in its `textarea`. */
export function textsOf(page: Page) {
  return page.evaluate(() => {
    const SPOKEN = ['title', 'aria-label', 'aria-description', 'aria-valuetext', 'placeholder', 'alt', 'abbr', 'label'];
    const DESCRIBING = 'meta:is([name=description], [property="og:title"], [property="og:description"])';
    return [...document.querySelectorAll(':not(script, style)')].flatMap((element) => [
      ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
      ...(element.matches(DESCRIBING) ? ['content'] : SPOKEN).flatMap((name) => element.getAttribute(name) ?? []),
      // Words that a style sheet adds.
      ...['::before', '::after'].flatMap((part) => getComputedStyle(element, part).content.match(/"[^"]*"/g) ?? []),
    ]);
  });
}
