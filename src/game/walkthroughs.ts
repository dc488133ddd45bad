import type { Message, Text } from '../core/message.ts';
import type { Refusal } from '../core/refusal.ts';
import type { Expression } from '../math/expression.ts';
import type { Draft } from './fields.ts';
import type { BasePuzzle } from './rules.ts';

/** A kind of argument. The site shelves walkthroughs by it. */
export interface Approach {
  /** It is stored, and begins a walkthrough's address. */
  readonly id: string;
  readonly name: Message;
  /** One sentence about a walkthrough of this kind, given its puzzle in one line. */
  summarize(puzzle: Text): Text;
}

export interface Paragraph {
  readonly text: Text;
  /** Follows the text. */
  readonly table?: { readonly columns: readonly Text[]; readonly rows: readonly (readonly Text[])[] };
}

/** What the engine writes, for an editor to change and approve. */
export interface WalkthroughDraft {
  /** The ID of one of the game's approaches. */
  readonly approach: string;
  readonly title: Text;
  readonly paragraphs: readonly Paragraph[];
  /** Moves, as an editor would type them. */
  readonly solutions: readonly string[];
}

/** Exact arithmetic on expressions without blanks, by which the sums in a text are checked. */
export interface Valuer {
  /** −1, 0 or 1 as the left is below, at or above the right. */
  compare(left: Expression, right: Expression): number | Refusal;
  printValue(expression: Expression): Text | Refusal;
}

/** The ability to argue that a puzzle's solutions are the only ones, in an article. A browser never loads it. */
export interface Walkthroughs<Puzzle extends BasePuzzle> {
  /** In the order that they are shown. */
  readonly approaches: readonly Approach[];
  /** The puzzles of a new site's first walkthroughs. */
  readonly starters: readonly Draft[];
  /** Shows an editor how to list a solution. */
  readonly exampleSolution: string;
  readonly valuer: Valuer;
  /** How many solutions the puzzle says that it has. */
  countOf(puzzle: Puzzle): number;
  /** Heavy, so it runs in a worker. */
  draft(puzzle: Puzzle): WalkthroughDraft | Refusal;
}
