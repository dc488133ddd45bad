import type { Text } from '../core/message.ts';
import type { Random } from '../core/random.ts';
import type { Refusal } from '../core/refusal.ts';
import type { Operator } from '../math/expression.ts';
import type { Draft } from './fields.ts';
import type { Rater } from './rating.ts';
import type { BasePuzzle } from './rules.ts';

declare const verified: unique symbol;

/** A puzzle fit to publish. Only a workshop's `verify` makes one. */
export type Verified<Puzzle> = Puzzle & { readonly [verified]: true };

export interface Composed<Puzzle> {
  readonly puzzle: Puzzle;
  /** Ways in which it is unusual for its level. */
  readonly warnings: readonly Text[];
}

/** Both ends are included. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

export type TopicId =
  | 'bonds-10'
  | 'bonds-20'
  | 'times-tables'
  | 'order-of-operations'
  | 'negatives'
  | 'fractions'
  | 'decimals'
  | 'powers'
  | 'roots';

/** What a puzzle can need. `precedence` is the order of operations. */
export type Skill = Operator | 'precedence' | 'negatives' | 'fractions' | 'decimals';

/** A topic as a teacher asks for it. */
export interface Filters {
  /** A named topic, which sets the other filters that are left out. */
  readonly topic?: TopicId;
  /** The operators that may appear. */
  readonly operators?: readonly Operator[];
  /** What no puzzle can be finished without. By default, the most advanced of `operators`. */
  readonly needs?: readonly Skill[];
  /** Bounds for the numbers that the pupil is given: faces, keys and constants. */
  readonly numbers?: Range;
  /** Bounds for the target. */
  readonly targets?: Range;
  readonly noNegatives?: boolean;
  readonly noFractions?: boolean;
}

/** Filters with all that they imply, as `topicOf` gives them. */
export interface Topic extends Filters {
  readonly needs: readonly Skill[];
}

/** Help toward one missing solution, gentlest line first. */
export interface Hints {
  /** The move that the lines lead to. While it is missing, the same lines are given. */
  readonly solution: string;
  readonly lines: readonly Text[];
  /** Names the first line, in no language, where other solutions may begin with the same. It is charged for once. */
  readonly opening?: string;
}

/** The heavy half of a game. It is loaded on demand and runs in a worker. */
export interface Workshop<Puzzle extends BasePuzzle> {
  /** Reads and solves a draft. Any puzzle with a solution passes: that is enough to share it. */
  compose(draft: Draft): Composed<Puzzle> | Refusal;
  /** `compose`, and then the stricter rules for publishing. */
  verify(draft: Draft): Composed<Verified<Puzzle>> | Refusal;
  /** An outdated puzzle as this release writes it. Every move and what it earned stand. Other fields, such as an ID, are kept. */
  renew?(puzzle: Puzzle): Puzzle | Refusal;
  /** The moves that finish the puzzle, shortest first. */
  solve(puzzle: Puzzle): string[] | Refusal;
  /** Refuses when nothing fits the filters. */
  generate(level: Puzzle['level'], random: Random, filters?: Filters): Puzzle | Refusal;
  /** How many different puzzles `generate` can make, where that is quick to count. It may stop at `enough`. */
  supply?(level: Puzzle['level'], filters: Filters | undefined, enough: number): number | undefined;
  /** Only for a game that can tell how hard a puzzle is. */
  readonly rater?: Rater<Puzzle>;
  /** Nothing when no solution is missing. */
  hints(puzzle: Puzzle, moves: readonly string[]): Hints | undefined;
  /** Targets that would make a good puzzle of a draft, whatever its own target is. */
  suggestTargets(draft: Draft): { readonly target: string; readonly solutions: number }[] | Refusal;
}
