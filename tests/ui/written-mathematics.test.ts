import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { orThrow } from '../../src/core/refusal.ts';
import { Argument } from '../../src/games/blanks/present/argument.tsx';
import { parseExpression } from '../../src/math/parse.ts';
import { typeset } from '../../src/math/typeset.ts';

test.each([
  ['8+-6*-3', '8+(−6)×(−3)'],
  ['8--6*2*3', '8−(−6)×2×3'],
  ['-6*2+8', '−6×2+8'],
  ['2*(-6+8)', '2×(−6+8)'],
])('typeset, %s never has two signs side by side', (text, shown) => {
  const expression = orThrow(parseExpression(text, { negation: true }));
  expect(typeset(expression, (_tag, _attributes, ...children) => children.join(''))).toBe(shown);
});

test('an argument raises its whole exponents, in its text and its tables', () => {
  const table = { columns: ['If A^2 is'], rows: [['2^7 − 3; 2^10'], ['A^B; 2^(1/2)']] };
  const html = render(h(Argument, { steps: [{ text: 'So 3^2 + 9 = 3^2 + B^4.', table }] }));
  expect(html.split(/<[^>]+>/).filter(Boolean)).toEqual([
    'So 3² + 9 = 3² + B⁴.',
    'If A² is',
    '2⁷ − 3; 2¹⁰',
    'A^B; 2^(1/2)',
  ]);
});
