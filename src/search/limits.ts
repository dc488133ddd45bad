import { message, type Text } from '../core/message.ts';
import { type Refusal, refuse } from '../core/refusal.ts';

/** A `Cut` has room for this many. */
export const MAX_TILES = 8;
const MAX_FACE = 1_000_000;
const MAX_TARGET = 10 ** 12;
const MAX_TARGETS = 100_000;

/** Without its type, a caller who passed `'2'` would be told that 2 is not a whole number. */
function asGiven(value: unknown): Text {
  return typeof value === 'string' || typeof value === 'bigint'
    ? message('search.wrongType', { type: typeof value, value: `${value}` })
    : `${value}`;
}

/** Why the tiles or the target are outside the limits, if they are. */
export function tilesFault(tiles: readonly number[], target: number): Refusal | undefined {
  if (!Array.isArray(tiles) || tiles.length === 0) return refuse('board', message('search.noTiles'));
  if (tiles.length > MAX_TILES) {
    return refuse('limit', message('search.tooManyTiles', { most: MAX_TILES, count: tiles.length }));
  }
  const odd = tiles.findIndex((face) => !Number.isInteger(face) || face < 0 || face > MAX_FACE);
  if (odd >= 0)
    return refuse('limit', message('search.faceRange', { from: 0, to: MAX_FACE, given: asGiven(tiles[odd]) }));
  if (!Number.isInteger(target) || Math.abs(target) > MAX_TARGET) {
    return refuse('limit', message('search.targetRange', { most: MAX_TARGET, power: '10^12', given: asGiven(target) }));
  }
  return undefined;
}

export function rangeFault(from: number, to: number): Refusal | undefined {
  if (from > to) return refuse('range', message('search.emptyRange', { from, to }));
  return to - from < MAX_TARGETS ? undefined : refuse('limit', message('search.longRange', { most: MAX_TARGETS }));
}
