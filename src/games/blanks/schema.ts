import * as z from 'zod/mini';
import { BLANKS_LEVELS } from './puzzle.ts';

export const blanksSchema = z.object({
  game: z.literal('blanks'),
  level: z.enum(BLANKS_LEVELS),
  equation: z.string(),
  choices: z.array(z.string()),
  count: z.int(),
});
