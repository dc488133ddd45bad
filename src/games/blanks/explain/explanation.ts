import type { Text } from '../../../core/message.ts';

export const APPROACHES = ['factor-bound', 'remainder-range', 'root-identity', 'cases'] as const;
export type Approach = (typeof APPROACHES)[number];

export interface ExplanationTable {
  readonly columns: readonly Text[];
  readonly rows: readonly (readonly Text[])[];
}

export interface ExplanationStep {
  /** Plain sentences. The blanks are called A, B, C, and mathematics is written like `2√2 × 3/4`. */
  readonly text: Text;
  /** Follows the text. */
  readonly table?: ExplanationTable;
}

/** Why a puzzle's solutions are the only ones. The last step lists them. */
export interface Explanation {
  readonly approach: Approach;
  /** From 1 to 5, by the reasoning needed. */
  readonly difficulty: number;
  readonly steps: readonly ExplanationStep[];
  /** Each solution's choices, in ASCII. */
  readonly solutions: readonly (readonly string[])[];
}
