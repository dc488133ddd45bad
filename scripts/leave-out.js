import { join } from 'node:path';

const LAZY_IMPORT = /\bimport\(["'](\.[^"']+)["']\)/g;

/**
 * A game lists all of its parts, but no build runs all of them: a browser has no commands, and a server draws no board.
 * This drops the `import()` of each module that a build never loads, so that it holds neither the module nor its address.
 */
export function leaveOut(pattern) {
  const handler = (code, file) => ({
    code: code.replace(LAZY_IMPORT, (call, path) => (pattern.test(join(file, '..', path)) ? '{}' : call)),
    map: null,
  });
  return { name: 'leave-out', enforce: 'post', transform: { filter: { code: 'import(' }, handler } };
}

export const NODE_ONLY_PARTS = /games[\\/]\w+[\\/](commands|schema|walkthroughs|present[\\/]pages)\.tsx?$/;
