import type { Text } from '../core/message.ts';
import type { Refusal, Span } from '../core/refusal.ts';
import type { Equation } from '../math/expression.ts';
import type { Draft } from './fields.ts';

/** What every game's puzzle has. The rest is the game's own, and is plain JSON. */
export interface BasePuzzle {
  readonly game: string;
  readonly level: string;
}

/** What a game says about one move. */
export interface Verdict {
  /** `accepted` for a move that is kept, `duplicate` for an earlier one in another order; else the game's own code. */
  readonly verdict: string;
  readonly message: Text;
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
  readonly summary: Text;
  /** Figures for the statistics, such as `tier`, `pangrams` or `guesses`. */
  readonly tallies: Readonly<Record<string, number>>;
}

/** A player's switches that change the rules of an attempt, such as hard mode. */
export type Settings = Readonly<Record<string, boolean>>;

/** One of a game's `Settings`. */
export interface Switch {
  readonly name: string;
  readonly label: Text;
  /** It may be switched off in mid-attempt. Such a one only refuses moves, so the earlier ones play the same. */
  readonly isLeavable?: boolean;
}

/** The light half of a game: enough to play, and to replay a history. A move is always one line of text. */
export interface Rules<Puzzle extends BasePuzzle, State, Judged extends Verdict = Verdict> {
  /** Whether moves from several tabs or devices add up to one game, or stay separate attempts. */
  readonly poolsMoves: boolean;
  readonly switches?: readonly Switch[];
  start(puzzle: Puzzle, settings?: Settings): State;
  play(state: State, move: string): Turn<State, Judged>;
  /** Why a move that `play` would keep is turned away when it is entered. A stored history replays without this. */
  objection?(state: State, move: string): Verdict | undefined;
  status(state: State): Status;
  /** Whether the player has a solution in some form. Needed only where `play` would keep another form of it. */
  isFound?(state: State, solution: string): boolean;
  /** Whether a solution is still missing. Needed only where a different move can stand in for a listed one. */
  isMissing?(state: State, solution: string): boolean;
  /** Whether a puzzle is as an earlier release wrote it, and needs `Workshop.renew` before it is played. */
  isOutdated?(puzzle: Puzzle): boolean;
  /** The result to share, with no spoiler, title or link. */
  share(state: State): Text;
  /** The puzzle in one line, with no spoiler. */
  describe(puzzle: Puzzle): Text;
  /** A move written out as an equation, for typesetting. */
  equationOf(puzzle: Puzzle, move: string): Equation | Refusal;
  /** Text that two puzzles share exactly when a player would call them the same. Catalog IDs hash it. */
  fingerprint(puzzle: Puzzle): string;
  /** The inverse of `Workshop.verify`: the puzzle as an editor would type it. */
  draftOf(puzzle: Puzzle): Draft;
}
