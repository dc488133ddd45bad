/**
 * A game lists all of its parts, but no build runs all of them: a browser has no commands, and a server draws no board.
 * This empties the modules that a build never loads, so that neither they nor their imports are in it.
 */
export function leaveOut(pattern) {
  return { name: 'leave-out', enforce: 'pre', load: { filter: { id: pattern }, handler: () => 'export {};' } };
}

export const NODE_ONLY_PARTS = /games[\\/]\w+[\\/](commands|schema|walkthroughs|present[\\/]pages)\.tsx?$/;
