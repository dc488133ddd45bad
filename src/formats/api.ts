import * as z from 'zod/mini';
import { publishedPuzzleSchema } from './puzzle.ts';

/** `/api/days/2027-01-02.json` */
export const daySchema = z.object({ date: z.string(), puzzles: z.array(publishedPuzzleSchema) });
export type Day = z.infer<typeof daySchema>;

/** `/api/today.json` */
export const todaySchema = z.object({ ...daySchema.shape, timeZone: z.string(), nextReleaseAt: z.string() });
export type Today = z.infer<typeof todaySchema>;

/** `/api/calendar.json` */
export const calendarSchema = z.object({
  /** Every day with a published puzzle, oldest first. */
  dates: z.array(z.string()),
  /** For each of those days that lacks any, the slots that it lacks: `{"2027-01-02": ["tiles/hard"]}`. */
  missing: z.record(z.string(), z.array(z.string())),
});
export type Calendar = z.infer<typeof calendarSchema>;

/** `/healthz` */
export const healthSchema = z.object({
  status: z.enum(['ok', 'degraded', 'down']),
  database: z.enum(['ok', 'unavailable']),
  date: z.string(),
  /** Today's empty slots. */
  unfilled: z.optional(z.array(z.string())),
  /** What else is wrong, if anything is. */
  problems: z.optional(z.array(z.enum(['cannot-write', 'sync-full', 'misdated-day']))),
});
export type Health = z.infer<typeof healthSchema>;

/** Any answer under `/api/` that is not a success. */
export const errorSchema = z.object({ error: z.string() });
