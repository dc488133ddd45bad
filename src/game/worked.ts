import type { Text } from '../core/message.ts';
import type { Equation, Expression } from '../math/expression.ts';

/** One operation of a move, worked out. */
export interface WorkedStep {
  /** `√8 × √2 = 4`, with `≈` before anything rounded. A refused step has no result: `7 ÷ 0`. */
  readonly text: Text;
  /** The same for typesetting, where nothing in it is rounded or abbreviated. */
  readonly mathematics?: Equation | Expression;
  /** Why the step is refused. Only the last one can be. */
  readonly refusal?: Text;
}

/** The step check: a move, right or wrong, worked one operation at a time. */
export interface WorkedMove {
  /** What was entered, with no claim about its value. */
  readonly expression: Expression;
  readonly division: 'inline' | 'stacked';
  readonly steps: readonly WorkedStep[];
}
