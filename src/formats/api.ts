import * as z from 'zod/mini';
import { publishedPuzzleSchema } from './puzzle.ts';

/** `/api/days/2027-01-02.json` */
export const daySchema = z.object({ date: z.string(), puzzles: z.array(publishedPuzzleSchema) });
export type Day = z.infer<typeof daySchema>;

/** `/api/today.json` */
export const todaySchema = z.object({
  ...daySchema.shape,
  timeZone: z.string(),
  nextReleaseAt: z.string(),
  /** The slots that the day is meant to have. A copy that an earlier version kept has none. */
  lineup: z.optional(z.array(z.string())),
});
export type Today = z.infer<typeof todaySchema>;

/** The slots that each day is meant to have, from one day until the next line-up's. */
const lineupSchema = z.object({ from: z.string(), slots: z.array(z.string()) });
export type Lineup = z.infer<typeof lineupSchema>;

/** `/api/calendar.json` */
export const calendarSchema = z.object({
  /** Every day with a published puzzle, oldest first. */
  dates: z.array(z.string()),
  /** For each of those days that lacks any, the slots of its line-up that it lacks: `{"2027-01-02": ["game/level"]}`. */
  missing: z.record(z.string(), z.array(z.string())),
  /** Oldest first, with any that is still to begin. A copy that an earlier version kept has none. */
  lineups: z.optional(z.array(lineupSchema)),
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
  problems: z.optional(z.array(z.enum(['cannot-write', 'sync-full', 'groups-full', 'misdated-day']))),
});
export type Health = z.infer<typeof healthSchema>;

/** Any answer under `/api/` that is not a success. */
export const errorSchema = z.object({ error: z.string() });
