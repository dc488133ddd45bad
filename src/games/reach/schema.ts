import * as z from 'zod/mini';
import { REACH_LEVELS } from './puzzle.ts';

export const reachSchema = z.object({
  game: z.literal('reach'),
  level: z.enum(REACH_LEVELS),
  tiles: z.array(z.int()),
  target: z.int(),
});
