import type { Message } from '../core/message.ts';
import type { Expression } from '../math/expression.ts';
import type { Range } from './workshop.ts';

export interface Given {
  readonly tiles: readonly number[];
  /** The face of a tile that must be used. Only under rules that have one. */
  readonly center?: number;
}

export interface Idea {
  /** It has only `+ − × ÷`. */
  readonly expression: Expression;
  readonly effort: number;
}

export interface Ideas {
  /** In any order. */
  readonly ideas: readonly Idea[];
  /** Present only if ideas with more tiles than this were too many to list. */
  readonly maxTiles?: number;
}

/** The heavy half of a rule set, which runs in a worker. Past a limit, its functions throw a `RefusalError`. */
export interface Solver {
  ideas(given: Given, target: number): Ideas;
  /** An idea as it is best worked, where that is too slow to find for them all. */
  arrange?(idea: Expression): Expression;
  /** For a target that cannot be made: the nearest whole value that can, if one is known. */
  nearest(given: Given, target: number): number | undefined;
  /** Those that can be made, each with the fewest tiles that make it. */
  targets(given: Given, range: Range): { readonly target: number; readonly fewest: number }[];
}

/** One choice of rules on the solver's page. */
export interface RuleSet {
  /** It stands in the page's address, so it is unique among all games and never changes. */
  readonly id: string;
  readonly name: Message;
  /** The rules in a sentence. */
  readonly summary: Message;
  /** The lowest is shown first, and is the default. */
  readonly order: number;
  readonly hasCenter: boolean;
  readonly example: Given & { readonly target: number };
  /** How many hundreds of targets are pictured at once. */
  readonly hundreds: number;
  solver(): Promise<Solver>;
}
