import { message } from '../core/message.ts';
import { RefusalError, refuse } from '../core/refusal.ts';

/** What one search may use. Ordinary boards need a small part of each, and all of them together fit a 512 MB heap. */
export const BUDGET = {
  /** Pairs of values combined to make the tables of one size. */
  pairs: 3_500_000,
  /** Values walked past while searching backward for one target. */
  steps: 300_000_000,
  /** Values held at once that need BigInts. */
  largeValues: 1_500_000,
  /** 32-bit words in any one heap: values, parts or texts. */
  words: 2 ** 26,
} as const;

export function overBudget(): never {
  throw new RefusalError(refuse('limit', message('search.overBudget')));
}
