export const APPROACHES = ['factor-bound', 'remainder-range', 'root-identity', 'cases'] as const;
export type Approach = (typeof APPROACHES)[number];

export interface ExplanationTable {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export interface ExplanationStep {
  /** Plain sentences. The blanks are called A, B, C, and mathematics is written like `2√2 × 3/4`. */
  readonly text: string;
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
