import type { Draft, Field, FieldName } from '../../game/fields.ts';
import type { OperatorSet } from '../../search/tiles.ts';

export const TILES_LEVELS = ['easy', 'medium', 'hard', 'impossible'] as const;
export type TilesLevel = (typeof TILES_LEVELS)[number];

/** `basic` is `+ − × ÷`; `all` adds `mod √ ^ !`. */
export type { OperatorSet };

export interface Board {
  readonly tiles: readonly number[];
  /** The face of the tile that every solution must use: the first with that face. */
  readonly center?: number | null;
  readonly target: number;
  readonly operators: OperatorSet;
  /** Present only on a board that is limited to some of those operators, in ASCII: `['+', '-']`. */
  readonly choices?: readonly string[];
}

export interface Goal {
  readonly maxTiles: number;
  /** How many ideas have an unpadded solution of 1, 2, … `maxTiles` tiles. */
  readonly byTiles: readonly number[];
  /** Release 1.0 counted every form of an idea, and its goals lack this. They are counted again before play. */
  readonly counts?: 'ideas';
  /** Present only on a board whose goal asks for no pangram. */
  readonly pangram?: false;
}

export interface TilesPuzzle extends Board {
  readonly game: 'tiles';
  readonly level: TilesLevel;
  readonly center: number;
  readonly goal: Goal;
}

export const TILES_FIELDS = [
  { name: 'tiles', holds: 'list' },
  { name: 'center', holds: 'number', otherNames: ['centre'] },
  { name: 'target', holds: 'number' },
  { name: 'choices', holds: 'list' },
] as const satisfies readonly Field[];

export type TilesField = FieldName<typeof TILES_FIELDS>;
export type TilesDraft = Draft<TilesField>;
