import * as z from 'zod/mini';
import { TILES_LEVELS } from './puzzle.ts';

export const tilesSchema = z.object({
  game: z.literal('tiles'),
  level: z.enum(TILES_LEVELS),
  tiles: z.array(z.int()),
  center: z.int(),
  target: z.int(),
  operators: z.enum(['basic', 'all']),
  choices: z.optional(z.array(z.string())),
  goal: z.object({
    maxTiles: z.int(),
    byTiles: z.array(z.int()),
    counts: z.optional(z.literal('ideas')),
    pangram: z.optional(z.literal(false)),
  }),
});
