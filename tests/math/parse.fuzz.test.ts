import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRefusal } from '../../src/core/refusal.ts';
import { previewEntry } from '../../src/games/tiles/rules/entry.ts';
import { judge } from '../../src/games/tiles/rules/finds.ts';
import { worded } from '../../src/language/say.ts';
import { nodesOf } from '../../src/math/expression.ts';
import { parseExpression } from '../../src/math/parse.ts';
import { print } from '../../src/math/print.ts';

const numRuns = Number(process.env.FUZZ_RUNS ?? 5000);
const GRAMMAR = { negation: true, blanks: true, marks: true };
const operand = fc.constantFrom(...'2 3 4 5 5a 5B 9 12 0 ７ ½ _ □ (2 (3 [4 √9 sqrt(4 -3'.split(' '));
const joint = fc.constantFrom(...'+ - − * x ÷ / : % mod ^ ** ! ² ⁻¹ ) )+ ]* !- )( = √'.split(' '), ' ', '');
const noise = fc.string({ unit: 'binary', maxLength: 2 });
const texts = fc
  .array(fc.tuple(operand, fc.oneof({ arbitrary: joint, weight: 20 }, noise)), { maxLength: 6 })
  .chain((pairs) => operand.map((last) => pairs.flat().join('') + last));
const outline = (tree) => nodesOf(tree).map((node) => `${node.operator ?? node.value ?? '_'}${node.mark ?? ''}`);

test('any text is refused at a place inside it, or read with every digit and printed to the same tree', () => {
  fc.assert(
    fc.property(texts, (text) => {
      const tree = parseExpression(text, GRAMMAR);
      if (isRefusal(tree))
        return tree.span.start >= 0 && tree.span.start <= tree.span.end && tree.span.end <= text.length;
      const digits = (written) => (written.normalize('NFKC').match(/[1-9]/g) ?? []).join('');
      expect(digits(print(tree))).toBe(digits(text));
      expect(outline(parseExpression(print(tree), GRAMMAR))).toEqual(outline(tree));
      return true;
    }),
    { numRuns },
  );
});

test('any text gets a Tiles verdict and a preview', () => {
  const board = { tiles: [2, 3, 4, 5, 5, 9, 12], center: null, target: 9, operators: 'all' };
  fc.assert(
    fc.property(texts, (text) => {
      const { verdict, message } = judge(board, text, () => undefined);
      const { used, value } = previewEntry(board, text);
      return (
        !/^$|undefined/.test(worded(message)) &&
        new Set(used).size === used.length &&
        (verdict !== 'accepted' || value.numerator === 9n)
      );
    }),
    { numRuns },
  );
});
