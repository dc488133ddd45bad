import fc from 'fast-check';
import { expect, it } from 'vitest';
import { blanksWalkthroughs } from '../../src/games/blanks/walkthroughs.ts';
import { checkText } from '../../src/publishing/walkthroughs/check-text.ts';
import { renderMarkdown } from '../../src/publishing/walkthroughs/markdown.ts';

const numRuns = Number(process.env.FUZZ_RUNS ?? 1000);
const PIECES = [
  ...'0129  ()[]+-−*×x/÷^√=≠<>≤≈!_□?.,Ab²½`|#&"\\\n',
  'sqrt',
  'mod',
  ' times ',
  ' is ',
  ' – ',
  'Case ',
  '<x-y>',
  '1,000',
  '0.5',
  '999999',
];
const text = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 40, size: 'max' });

it('any text renders without its own markup, and hides no wrong sum that follows it', () => {
  fc.assert(
    fc.property(text, (typed) => {
      const source = `${typed} and so 6 × 7 = 43, see`;
      const html = renderMarkdown(source);
      expect(html).not.toContain('<x-y');
      const { problems } = checkText({ title: '', body: source }, 3, blanksWalkthroughs.valuer);
      // As a fence's language, or in a table's surplus cell, the sentence is never shown.
      const isShown = html.includes(', see');
      expect(problems.some((problem) => problem.includes('6 × 7 is 42'))).toBe(isShown);
    }),
    { numRuns },
  );
});
