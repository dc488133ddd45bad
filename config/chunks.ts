import { normalizePath, type Rolldown } from 'vite';

/**
 * Small files compress badly and must name each other, so what pages load together is kept together. Each chunk, by
 * its name, takes the files below `src/` that match and all that they import, unless an earlier one has it. So a file
 * that two chunks import must be in one before them, or whatever loads the later one loads both.
 */
const CHUNKS: Record<string, RegExp[]> = {
  app: [
    /^web\/(app\/main|host\/(host|bar)\.tsx|board\/(?!confetti|.*css)|kit\/waiting)/,
    /^(core\/|ui\/(math\/mathematics|kit\/say))/,
    /^math\/(?!idea|bounded)/,
  ],
  // With the rules go the two heaviest boards, which a page that wants only the rules is mostly on the way to.
  '$1-rules': [/^games\/(\w+)\/(?:rules\/rules\.ts|(?<=tiles\/|blanks\/)view\/view\.tsx)/],
  outcomes: [/^(web\/history\/outcomes|web\/host\/use-outcomes|language\/dates)/],
  unpublished: [/^(web\/host\/(unpublished|restart)|jobs\/browser\.ts)/],
  shared: [/^web\/host\/shared/],
  record: [/^(web\/history\/use-record|web\/kit\/countdown|player\/statistics)/],
  cards: [/^games\/\w+\/present\/card\.ts/],
};

export const PAGE_CHUNKS: Rolldown.CodeSplittingGroup[] = Object.entries(CHUNKS).map(([name, patterns]) => {
  const pattern = new RegExp(patterns.map(({ source }) => source).join('|'));
  return {
    debugName: name,
    name: (file) => pattern.exec(normalizePath(file).split('/src/').at(-1) ?? '')?.[0].replace(pattern, name),
  };
});
