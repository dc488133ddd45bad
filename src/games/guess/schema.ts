import * as z from 'zod/mini';

export const guessSchema = z.object({
  game: z.literal('guess'),
  level: z.literal('standard'),
  target: z.int(),
  answer: z.string(),
});
