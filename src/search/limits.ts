import { type Refusal, refuse } from '../core/refusal.ts';
import { MAX_TILES } from './subsets.ts';

const MAX_FACE = 1_000_000;
const MAX_TARGET = 10 ** 12;
const MAX_TARGETS = 100_000;

/** Without its type, a caller who passed `'2'` would be told that 2 is not a whole number. */
function asGiven(value: unknown): string {
  return typeof value === 'string' || typeof value === 'bigint' ? `the ${typeof value} ${value}` : `${value}`;
}

/** Why the tiles or the target are outside the limits, if they are. */
export function tilesFault(tiles: readonly number[], target: number): Refusal | undefined {
  if (!Array.isArray(tiles) || tiles.length === 0) return refuse('board', 'A board needs at least one tile');
  if (tiles.length > MAX_TILES) {
    return refuse('limit', `A board can have at most ${MAX_TILES} tiles, and this one has ${tiles.length}`);
  }
  const odd = tiles.findIndex((face) => !Number.isInteger(face) || face < 0 || face > MAX_FACE);
  if (odd >= 0) return refuse('limit', `A tile must be a whole number from 0 to 1,000,000, not ${asGiven(tiles[odd])}`);
  if (!Number.isInteger(target) || Math.abs(target) > MAX_TARGET) {
    return refuse(
      'limit',
      `The target must be a whole number within ±1,000,000,000,000 (10^12), not ${asGiven(target)}`,
    );
  }
  return undefined;
}

export function rangeFault(from: number, to: number): Refusal | undefined {
  if (from > to) return refuse('range', `The range is empty: ${from} is above ${to}`);
  return to - from < MAX_TARGETS ? undefined : refuse('limit', 'A range can hold at most 100,000 targets');
}
