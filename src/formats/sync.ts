import * as z from 'zod/mini';
import { MAX_BATCH_BYTES } from './batch.ts';

/** A request to `/api/sync/exchange`. */
export const exchangeSchema = z.object({
  code: z.string().check(z.maxLength(100)),
  /** From the last reply. Without it the reply starts at the first batch. */
  cursor: z.optional(z.string().check(z.regex(/^\d{1,9}\.[0-9a-f]{16}$/))),
  /** Events for the other devices, in base64. The server never looks inside. */
  batch: z.optional(z.string().check(z.maxLength(MAX_BATCH_BYTES), z.regex(/^[A-Za-z0-9+/]+={0,2}$/))),
});
export type Exchange = z.infer<typeof exchangeSchema>;

export interface ExchangeReply {
  /** What the other devices have sent since the request's cursor. */
  readonly batches: readonly string[];
  readonly cursor?: string;
  readonly more: boolean;
}
