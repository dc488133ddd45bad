import type { Explanation } from '../games/blanks/explain/explanation.ts';

/** What a daily page tells about a puzzle once its day is over. A change of shape must empty `solved_days`. */
export interface Solved {
  /** As the `solve` job gives them. */
  readonly moves: readonly string[];
  /** Only for Blanks, and only where the explainer has an argument. */
  readonly explanation?: Explanation;
}
