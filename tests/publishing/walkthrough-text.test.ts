import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { blanksWalkthroughs } from '../../src/games/blanks/walkthroughs.ts';
import { checkText } from '../../src/publishing/walkthroughs/check-text.ts';
import { renderMarkdown } from '../../src/publishing/walkthroughs/markdown.ts';

const check = (body: string) => checkText({ title: '', body }, 3, blanksWalkthroughs.valuer);

describe('the sums in a text', () => {
  it.each([
    ['So 5 × 8 + 7 = 47.', 1],
    ['2*3*4 = 24 and 2*3*5=30', 2],
    ['5 x 8 = 40, and 2**3 = 8', 2],
    ['Yes (as 5 × 8 = 40), and (6 × 7 = 42)!', 2],
    ['(1 + 2) × 3 = 3(4 − 1) = 9!', 2],
    ['√2 × √8 = 4 and sqrt(8) = 2√2', 2],
    ['38 <= 5 × 8 < 47, and 5 × 9 != 40 ≠ 41', 4],
    ['1/2 = 0.5 = ½; 1,000 ÷ 8 = 125', 3],
    ['√2 ≈ 1.41 and 2/3 ≈ 0.67', 2],
    ['It gives −3 + 5 = 2 and 3² = 9', 2],
    ['A × B = 47 − 7 = 40', 1],
    ['7 × 8 is 56. Half of 7 × 8 is 28. So 7 × 8 is 6 too many, but 2 × A is 4, 6 or 8.', 1],
    ['A × B + 7 = 47, 2x + 3 = 9, □ + 3 = 9, _*_+_=47, A = 5 and B = 8', 0],
    ['On 2031-03-14, pages 3-4, [a link](https://example.org/?5=6)', 0],
  ])('passes %s', (text, checked) => {
    expect(check(text)).toMatchObject({ checked: { length: checked }, problems: [] });
  });

  it.each([
    ['Case 1 – 8 × 8 = 64', ['8 × 8 = 64'], []],
    ['Step 2 - 8 × 8 = 64. In this case 9 - 8 = 1.', ['8 × 8 = 64', '9 - 8 = 1'], []],
    ['5 times 8 = 40, and 9 squared minus 1 equals 80.', ['5 times 8 = 40', '9 squared minus 1 = 80'], []],
    ['9 × 9 = 81 – a product that is too large', ['9 × 9 = 81'], []],
    ['40 = 47 - A, so 40 = 47 – B and so on', [], ['40 = 47 - A', '40 = 47 – B']],
    ['10 = 12 - 2 exactly', ['10 = 12 - 2'], []],
    ['Also, 5 × 8 is not 41; 5 × 8 is 4 × 10.', ['5 × 8 ≠ 41', '5 × 8 = 4 × 10'], []],
    ['The gap between 47 and 5 × 8 is 7.', [], ['5 × 8 is 7']],
    ['47 ÷ 5 is 9, remainder 2', [], ['47 ÷ 5 is 9']],
    ['With A = 8 there is exactly 1 solution', [], ['A = 8', 'exactly 1 solution, in one case']],
    ['So there are exactly three solutions.', ['exactly three solutions'], []],
  ])('says what it checked of %s', (text, checked, unchecked) => {
    expect(check(text)).toEqual({ checked, unchecked, problems: [] });
  });

  it.each([
    ['So 5 × 8 + 7 = 48.', '“5 × 8 + 7 = 48” is not true: 5 × 8 + 7 is 47'],
    ['9 × 9 = 82 – a product that is too large', '9 × 9 is 81'],
    ['9 × 9 = 82–a product', '9 × 9 is 81'],
    ['9 × 9 = 82 – A × B is smaller', '9 × 9 is 81'],
    ['5 × 8 = 41 - I checked', '5 × 8 is 40'],
    ['5 × 8 = 40 - 7 is left', 'If the dash is not a minus'],
    ['Case 1 – 8 × 8 = 65', '8 × 8 is 64'],
    ['Also, 5 × 8 is 41', '5 × 8 is 40'],
    ['We know 5 x 8 is 41 and stop', '5 x 8 is 40'],
    ['Clearly 47 - 7 gives 41 – too many', '47 - 7 is 40'],
    ['5 × 8 is 40 and 6 times 8 is 49.', '6 times 8 is 48'],
    ['Why A × B + C = 47 has exactly 2 solutions', 'the puzzle has 3'],
    ['There are exactly two solutions.', 'the puzzle has 3'],
    ['With A = 8 there are exactly 4 solutions', 'the puzzle has 3'],
    ['2*3*4 = 234', '2×3×4 is 24'],
    ['5 × 8 = **41**', '5 × 8 is 40'],
    ['5 × 8\n= 41', '5 × 8 is 40'],
    ['5 × 8 &#61; 41', '5 × 8 is 40'],
    ['`5*8=41`', '5*8 is 40'],
    ['```\n5*8=41\n```', '5*8 is 40'],
    ['## Step 2: 5 × 8 = 41', '5 × 8 is 40'],
    ['| try | result |\n|---|---|\n| 5 | 5 × 8 = 41 |', '5 × 8 is 40'],
    ['A × B = 47 − 7 = 41', '47 − 7 is 40'],
    ['It is more, because 5 × 5 × 5 is only 126.', '5 × 5 × 5 is 125'],
    ['38 ≤ 48 ≤ 47', '“48 ≤ 47” is not true'],
    ['5 × 8 ≠ 40', 'is not true'],
    ['√2 = 1.414', 'is not true'],
    ['√2 ≈ 1.43', 'is not true'],
    ['1 ÷ 0 = 0', 'divide by zero'],
    ['9^9^9 = 1', 'cannot be worked out'],
    ['5 × (8 + 1 = 45', 'cannot be read'],
    ['50% = 1/2', 'cannot be checked'],
    ['3! = 6', 'cannot be checked'],
    ['5 × = 41', 'cannot be checked'],
  ])('catches %s', (text, problem) => {
    expect(check(text).problems).toEqual([expect.stringContaining(problem)]);
  });

  it('passes a sum exactly when it is right, however it is spelled and wherever it stands', () => {
    const number = fc.integer({ min: 0, max: 999 });
    const frame = fc.constantFrom(
      '@',
      'So @.',
      '- (@), then',
      '> **@**',
      '1. Is @?',
      '`@`',
      'a @ too',
      'Try: @!',
      'Case 2 – @',
      '@ – a fact',
      '@ - I think',
    );
    const spelling = fc.record({ times: fc.constantFrom('*', '×', 'x', '·'), gap: fc.constantFrom('', ' ') });
    fc.assert(
      fc.property(number, number, number, fc.nat(2), spelling, frame, (a, b, c, error, { times, gap }, around) => {
        const sum = [a, times, b, '+', c, '=', a * b + c + error].join(gap);
        const { checked, problems } = check(around.replace('@', sum));
        expect([checked.length, problems.length]).toEqual(error ? [0, 1] : [1, 0]);
      }),
    );
  });
});

describe('rendering', () => {
  it('typesets fractions, roots and letters, and keeps emphasis', () => {
    const html = renderMarkdown('*Now* 1/2 × sqrt(A) < 3, _really_.');
    expect(html).toContain('<mfrac><mn>1</mn><mn>2</mn></mfrac>');
    expect(html).toContain('<msqrt><mi mathvariant="normal">A</mi></msqrt>');
    expect(html).toContain('&lt;</mo><mn>3</mn>');
    expect(html.match(/<em>\w+<\/em>/g)).toEqual(['<em>Now</em>', '<em>really</em>']);
  });

  it('leaves ranges, dates and words as text', () => {
    expect(renderMarkdown('5 times 8 = 40')).toBe('<p>5 times 8 = 40</p>\n');
    expect(renderMarkdown('Digits 0-9 on 2031-03-14')).toBe('<p>Digits 0-9 on 2031-03-14</p>\n');
  });

  it('lets through no markup, script link, image, style or second h1', () => {
    const html = renderMarkdown(
      '# Hi\n\n<script>alert(1)</script> [a](javascript:alert(1)) ![b](https://example.org/b.png)\n\n|c|\n|--:|\n|d|',
    );
    expect(html).not.toMatch(/<script|href="javascript|<img|style=|<h1/);
    expect(html).toContain('&lt;script&gt;');
  });
});
