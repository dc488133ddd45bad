import * as z from 'zod/mini';
import { BLANKS_LEVELS } from '../games/blanks/puzzle.ts';
import type { Puzzle } from '../games/registry.ts';
import { TILES_LEVELS } from '../games/tiles/puzzle.ts';

export type PublishedPuzzle = Puzzle & {
  /** `2027-01-02/tiles/easy`. It stays the same through revisions. */
  readonly id: string;
  /** 1 as first released. */
  readonly revision: number;
  /** What the editor said about the latest revision. */
  readonly note?: string;
};

const published = { id: z.string(), revision: z.int(), note: z.optional(z.string()) };

export const publishedPuzzleSchema: z.ZodMiniType<PublishedPuzzle> = z.union([
  z.object({
    game: z.literal('tiles'),
    level: z.enum(TILES_LEVELS),
    tiles: z.array(z.int()),
    center: z.int(),
    target: z.int(),
    operators: z.enum(['basic', 'all']),
    choices: z.optional(z.array(z.string())),
    goal: z.object({ maxTiles: z.int(), byTiles: z.array(z.int()), pangram: z.optional(z.literal(false)) }),
    ...published,
  }),
  z.object({
    game: z.literal('guess'),
    level: z.literal('standard'),
    target: z.int(),
    answer: z.string(),
    ...published,
  }),
  z.object({
    game: z.literal('blanks'),
    level: z.enum(BLANKS_LEVELS),
    equation: z.string(),
    choices: z.array(z.string()),
    count: z.int(),
    ...published,
  }),
]);
