import type { Refusal } from '../core/refusal.ts';
import type { BasePuzzle, Settings } from './rules.ts';
import type { Topic } from './workshop.ts';

/** The types of what a game's tutor works out for its presenter and its view. Both are plain data. */
export interface Findings {
  readonly notes: unknown;
  readonly review: unknown;
}

/** All that a puzzle asks for, as moves. */
export interface Asked {
  readonly solutions: readonly string[];
  /** How many solutions there are, where any one will do and only the best are given. */
  readonly total?: number;
  /** One of many ways to meet a further goal. */
  readonly bonus?: string;
  /** How many characters of the puzzle itself are typeset again around each solution. */
  readonly frame?: number;
}

/** As much of what a puzzle asks for as a page can draw at once. */
export interface Answers extends Omit<Asked, 'frame'> {
  /** It counts the solutions that were left out, and not the bonus. */
  readonly total: number;
  /** About how many characters must be read and typeset to show them. */
  readonly size: number;
}

/** All that a worksheet or a classroom screen says about one puzzle. */
export interface Lesson<Puzzle extends BasePuzzle, Notes = unknown> extends Answers {
  readonly puzzle: Puzzle;
  readonly notes: Notes;
  /** What the pupils are learning. Nothing that is said to them goes beyond it. */
  readonly topic?: Topic;
}

export interface Played<Puzzle extends BasePuzzle> {
  readonly puzzle: Puzzle;
  readonly moves: readonly string[];
  readonly settings?: Settings;
}

/** The part of a workshop that gives a puzzle away. It runs in a worker, and a hint or a link does not load it. */
export interface Tutor<Puzzle extends BasePuzzle, Own extends Findings = Findings> {
  answers(puzzle: Puzzle): Asked | Refusal;
  /** Text that two kept moves share exactly when they are one idea. Nothing for a move that has found none. Quick. */
  ideaOf(puzzle: Puzzle, move: string): string | undefined;
  /** For a game that keeps a move whose arithmetic misses the target, which a teacher would want to see. Quick. */
  isMiss?(puzzle: Puzzle, move: string): boolean;
  /** What a lesson has besides its answers, such as clues or an argument. */
  notes(puzzle: Puzzle, answers: Answers, topic?: Topic): Own['notes'];
  /** What is worth telling a player whose game is over. */
  review(played: Played<Puzzle>): Own['review'] | Refusal;
}
