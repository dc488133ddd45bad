import * as z from 'zod/mini';
import { GUESS_LEVELS } from './puzzle.ts';

export const guessSchema = z.object({
  game: z.literal('guess'),
  level: z.enum(GUESS_LEVELS),
  target: z.int(),
  answer: z.string(),
});
