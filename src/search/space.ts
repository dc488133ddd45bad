import type { OperatorSet } from './tiles.ts';

/**
 * Which values a step may have. With `unsigned` and `whole` every part stands for its magnitude, which leaves one key
 * for each idea. `whole` is positive whole numbers, and `unsigned` adds fractions and zero.
 */
export type Steps = 'signed' | 'unsigned' | 'whole';

/** Which expressions a search looks through. The last three options need `basic` operators. */
export interface Space {
  readonly tiles: readonly number[];
  readonly operators: OperatorSet;
  /** `signed` unless given. */
  readonly steps?: Steps;
  /** Steps such as `× 1`, `+ 0` and `× 0` are allowed. */
  readonly identities?: boolean;
  /** Twins are known by face alone. The tiles must be in order, and counts are then only upper bounds. */
  readonly twinsAlike?: boolean;
}
