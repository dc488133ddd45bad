import { joined, message, type Text } from '../../../core/message.ts';
import { type Refusal, refuse } from '../../../core/refusal.ts';
import type { Numeral } from '../../../math/expression.ts';
import { valueInBrief } from '../../../math/print.ts';
import { integer } from '../../../math/rational.ts';

/** The places on the board that a typed number can mean: all twins if it is bare, else the marked one. */
function candidatesFor(numeral: Numeral, tiles: readonly Numeral[]): number[] {
  return tiles.flatMap(({ value, mark = 'a' }, place) =>
    value === numeral.value && (numeral.mark ?? mark) === mark ? [place] : [],
  );
}

/** The place of each number. Marked twins are assigned first, then a bare one takes the first left. */
export function assignTiles(numerals: readonly Numeral[], tiles: readonly Numeral[]): number[] | Refusal {
  const candidates = numerals.map((numeral) => candidatesFor(numeral, tiles));
  const unknown = numerals.find((_, index) => candidates[index].length === 0);
  if (unknown) return refuse('unknown-tile', message('tiles.unknownTile', { tile: nameOf(unknown) }), unknown.span);

  const places: number[] = [];
  for (const marked of [true, false]) {
    for (const [index, numeral] of numerals.entries()) {
      if (Boolean(numeral.mark) !== marked) continue;
      const place = candidates[index].find((candidate) => !places.includes(candidate));
      if (place === undefined) return reused(numeral, candidates[index].length);
      places[index] = place;
    }
  }
  return places;
}

/** Every way to give each number a tile of its own. */
export function* allAssignments(
  numerals: readonly Numeral[],
  tiles: readonly Numeral[],
  taken: readonly number[] = [],
): Generator<readonly number[]> {
  if (taken.length === numerals.length) return yield taken;
  for (const place of candidatesFor(numerals[taken.length], tiles)) {
    if (!taken.includes(place)) yield* allAssignments(numerals, tiles, [...taken, place]);
  }
}

function nameOf({ value, mark }: Numeral): Text {
  const face = valueInBrief(integer(value));
  return mark ? joined([face, mark], '') : face;
}

function reused(numeral: Numeral, twins: number): Refusal {
  const tile = nameOf(numeral);
  const reason = twins > 1 ? message('tiles.twinsReused', { twins, tile }) : message('tiles.tileReused', { tile });
  return refuse('tile-reused', reason, numeral.span);
}
