import { RefusalError, refuse } from '../../../math/refusal.ts';

/** What one search may use. Ordinary boards need a small part of each, and all of them together fit a 512 MB heap. */
const ALLOWANCES = {
  /** Pairs of values combined while tabulating. */
  pairs: 8_000_000,
  /** Values walked past while searching backward. */
  steps: 1_500_000_000,
  /** Values held at once that need BigInts. */
  largeValues: 1_500_000,
  /** Derivations held at once. */
  derivations: 2_500_000,
  /** Texts written, parts of solutions included. */
  texts: 3_500_000,
};

export type Resource = keyof typeof ALLOWANCES;

export function allowance(resource: Resource): number {
  return ALLOWANCES[resource];
}

export function overBudget(): never {
  throw new RefusalError(
    refuse('limit', 'This board is past the search’s work and memory budget. Ask for fewer tiles with --max-tiles'),
  );
}
