import { listed, message } from '../../../core/message.ts';
import type { Hints } from '../../../game/workshop.ts';
import { mapLeaves, operationsOf } from '../../../math/expression.ts';
import { OPERATORS } from '../../../math/operators.ts';
import { print } from '../../../math/print.ts';
import { numeralsOf, type Solution } from '../rules/check.ts';
import { withoutTwinLetters } from './ideas.ts';

/** Its tiles, then its operators, then its shape. The first two are sorted, so that they give no order away. */
export function hintsToward({ expression }: Solution): Omit<Hints, 'solution'> {
  const tiles = numeralsOf(withoutTwinLetters(expression))
    .toSorted((a, b) => Number(a.value - b.value))
    .map((tile) => print(tile));
  const used = operationsOf(expression).map(({ operator }) => operator);
  const symbols = Object.entries(OPERATORS).flatMap(([name, { symbol }]) =>
    used.filter((operator) => operator === name).map(() => symbol),
  );
  const first = message('tiles.hint.tiles', { count: tiles.length, tiles: listed(tiles) });
  const opening = tiles.join(' ');
  if (symbols.length === 0) return { opening, lines: [first] };
  const lines = [
    first,
    message('tiles.hint.operators', { count: symbols.length, signs: listed(symbols) }),
    message('tiles.hint.shape', { shape: print(mapLeaves(expression, () => ({ kind: 'blank', index: 0 }))) }),
  ];
  return { opening, lines };
}
