import { normalizePath, type Rolldown } from 'vite';

/**
 * Small files compress badly and must name each other, so what pages load together is kept together. Each chunk, by
 * its name, takes the files below `src/` that match and all that they import, unless an earlier one has it.
 */
const CHUNKS: Record<string, RegExp> = {
  app: /^(web\/app\/main|web\/board\/|ui\/(math\/mathematics|kit\/say)|core\/|math\/)/,
  '$1-rules': /^games\/(\w+)\/rules\/rules\.ts/,
  unpublished: /^web\/host\/(practice|shared)/,
  record: /^(web\/history\/use-record|web\/kit\/countdown|player\/statistics)/,
  cards: /^games\/\w+\/present\/card\.ts/,
};

export const PAGE_CHUNKS: Rolldown.CodeSplittingGroup[] = Object.entries(CHUNKS).map(([name, pattern]) => ({
  debugName: name,
  name: (file) => pattern.exec(normalizePath(file).split('/src/').at(-1) ?? '')?.[0].replace(pattern, name),
}));
