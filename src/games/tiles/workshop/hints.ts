import type { Hints } from '../../../game/workshop.ts';
import { listed } from '../../../language/english.ts';
import { mapLeaves, operationsOf } from '../../../math/expression.ts';
import { OPERATORS } from '../../../math/operators.ts';
import { print } from '../../../math/print.ts';
import { numeralsOf, type Solution } from '../rules/check.ts';

/** Its tiles, then its operators, then its shape. The first two are sorted, so that they give no order away. */
export function hintsToward({ expression }: Solution): Omit<Hints, 'solution'> {
  const tiles = numeralsOf(expression)
    .toSorted((a, b) => Number(a.value - b.value))
    .map((tile) => print(tile));
  const used = operationsOf(expression).map(({ operator }) => operator);
  const symbols = Object.entries(OPERATORS).flatMap(([name, { symbol }]) =>
    used.filter((operator) => operator === name).map(() => symbol),
  );
  const first = `One solution uses ${tiles.length === 1 ? 'only ' : ''}${listed(tiles)}.`;
  const opening = tiles.join(' ');
  if (symbols.length === 0) return { opening, lines: [first] };
  const lines = [
    first,
    `Its ${symbols.length === 1 ? 'operator is' : 'operators are'} ${listed(symbols)}.`,
    `Its shape is ${print(mapLeaves(expression, () => ({ kind: 'blank', index: 0 })))}.`,
  ];
  return { opening, lines };
}
