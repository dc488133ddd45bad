import type { Random } from '../core/random.ts';
import type { Refusal, Span } from '../core/refusal.ts';
import type { Equation, Operator } from '../math/expression.ts';

/** What every game's puzzle has. The rest is the game's own, and is plain JSON. */
export interface BasePuzzle {
  readonly game: string;
  readonly level: string;
}

/** What a game says about one move. */
export interface Verdict {
  /** `accepted` for a move that is kept, `duplicate` for an earlier one in another order; else the game's own code. */
  readonly verdict: string;
  readonly message: string;
  /** The place in the typed text that the message is about. */
  readonly span?: Span;
}

export interface Turn<State, Judged extends Verdict = Verdict> {
  /** The same object as before unless the move was kept. */
  readonly state: State;
  readonly verdict: Judged;
  /** Only for a kept move: its spelling for the history, which replays to the same result. */
  readonly move?: string;
}

export interface Status {
  /** Enough was done for the puzzle to count toward a streak. */
  readonly completed: boolean;
  /** Nothing is left to do: the whole goal is found, or the game is won or lost. */
  readonly finished: boolean;
  /** From 0 to 1. Of two attempts the completed one is the better, and then the one with more progress. */
  readonly progress: number;
  /** A few words: "3 of 5 found". */
  readonly summary: string;
  /** Figures for the statistics, such as `tier`, `pangrams` or `guesses`. */
  readonly tallies: Readonly<Record<string, number>>;
}

/** A player's switches that change the rules of an attempt, such as hard mode. */
export type Settings = Readonly<Record<string, boolean>>;

/** One of a game's `Settings`. */
export interface Switch {
  readonly name: string;
  readonly label: string;
  /** It may be switched off in mid-attempt. Such a one only refuses moves, so the earlier ones play the same. */
  readonly isLeavable?: boolean;
}

/** The light half of a game: enough to play, and to replay a history. A move is always one line of text. */
export interface Rules<Puzzle extends BasePuzzle, State, Judged extends Verdict = Verdict> {
  readonly game: Puzzle['game'];
  readonly name: string;
  /** One sentence that says what the player does. */
  readonly tagline: string;
  readonly levels: readonly Puzzle['level'][];
  /** Whether moves from several tabs or devices add up to one game, or stay separate attempts. */
  readonly poolsMoves: boolean;
  readonly switches?: readonly Switch[];
  start(puzzle: Puzzle, settings?: Settings): State;
  play(state: State, move: string): Turn<State, Judged>;
  /** Why a move that `play` would keep is turned away when it is entered. A stored history replays without this. */
  objection?(state: State, move: string): Verdict | undefined;
  status(state: State): Status;
  /** Whether a solution is still missing. Needed only where a different move can stand in for a listed one. */
  isMissing?(state: State, solution: string): boolean;
  /** The result to share, with no spoiler, title or link. */
  share(state: State): string;
  /** The puzzle in one line, with no spoiler. */
  describe(puzzle: Puzzle): string;
  /** A move written out as an equation, for typesetting. */
  equationOf(puzzle: Puzzle, move: string): Equation | Refusal;
  /** Text that two puzzles share exactly when a player would call them the same. Catalog IDs hash it. */
  fingerprint(puzzle: Puzzle): string;
  /** The inverse of `Workshop.verify`: the puzzle as an editor would type it. */
  draftOf(puzzle: Puzzle): Draft;
}

/** A puzzle as somebody typed it in a form or a queue file's row. Each game reads the fields that it needs. */
export type Draft = { readonly game: string } & {
  readonly [Field in 'level' | 'equation' | 'choices' | 'tiles' | 'center' | 'target' | 'answer']?: string;
};

declare const verified: unique symbol;

/** A puzzle fit to publish. Only a workshop's `verify` makes one. */
export type Verified<Puzzle> = Puzzle & { readonly [verified]: true };

export interface Composed<Puzzle> {
  readonly puzzle: Puzzle;
  /** Ways in which it is unusual for its level. */
  readonly warnings: readonly string[];
}

/** Both ends are included. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** A teacher's topic. */
export interface Filters {
  /** The operators that may appear. */
  readonly operators?: readonly Operator[];
  /** Bounds for the numbers that the pupil is given: faces, keys and constants. */
  readonly numbers?: Range;
  /** Bounds for the target. */
  readonly targets?: Range;
  readonly noNegatives?: boolean;
  readonly noFractions?: boolean;
}

/** Help toward one missing solution, gentlest line first. */
export interface Hints {
  /** The move that the lines lead to. While it is missing, the same lines are given. */
  readonly solution: string;
  readonly lines: readonly string[];
  /** Names the first line, in no language, where other solutions may begin with the same. It is charged for once. */
  readonly opening?: string;
}

/** The heavy half of a game. It is loaded on demand and runs in a worker. */
export interface Workshop<Puzzle extends BasePuzzle> {
  /** Reads and solves a draft. Any puzzle with a solution passes: that is enough to share it. */
  compose(draft: Draft): Composed<Puzzle> | Refusal;
  /** `compose`, and then the stricter rules for publishing. */
  verify(draft: Draft): Composed<Verified<Puzzle>> | Refusal;
  /** The moves that finish the puzzle, shortest first. */
  solve(puzzle: Puzzle): string[] | Refusal;
  /** Refuses when nothing fits the filters. */
  generate(level: Puzzle['level'], random: Random, filters?: Filters): Puzzle | Refusal;
  /** How many different puzzles `generate` can make, for a game that knows. */
  supply?(level: Puzzle['level'], filters?: Filters): number;
  /** Nothing when no solution is missing. */
  hints(puzzle: Puzzle, moves: readonly string[]): Hints | undefined;
  /** Targets that would make a good puzzle of a draft, whatever its own target is. */
  suggestTargets(draft: Draft): { readonly target: string; readonly solutions: number }[] | Refusal;
}
