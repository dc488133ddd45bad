import type { ComponentChildren, VNode } from 'preact';
import type { BareId, Text } from '../core/message.ts';
import type { Operator } from '../math/expression.ts';
import type { Draft } from './fields.ts';
import type { BasePuzzle } from './rules.ts';
import type { Lesson } from './tutor.ts';
import type { WorkedMove } from './worked.ts';

/** How a field is asked for in a form. */
export interface Input<Level extends string = string> {
  readonly label: BareId;
  readonly help: Text;
  /** It holds so little that two may share a line. */
  readonly isNarrow?: boolean;
  /** A form whose level is settled shows it only at these. */
  readonly levels?: readonly Level[];
}

/** What it takes to make a puzzle by hand. */
export interface Composer<Level extends string, Name extends string> {
  /** In the order shown, with `null` for what follows from the other fields. The level is a choice among the game's. */
  readonly inputs: Readonly<Record<Name | 'level', Input<Level> | null>>;
  readonly example: Draft<Name>;
  /** Whether the task says something of the puzzle at hand, such as its number of solutions. */
  readonly showsTask: boolean;
  /** The draft with this target, or with none if it is empty. Without this, no targets are suggested. */
  withTarget?(draft: Draft<Name>, target: string): Draft<Name>;
}

/** For a game whose answers may have a bonus. */
export interface BonusWords {
  /** Follows the task. */
  readonly challenge: BareId;
  /** Follows a list that ends with the bonus. */
  readonly anyCounts: BareId;
  /** A sentence that gives it. */
  Answer(props: { readonly solution: VNode }): ComponentChildren;
}

/** A puzzle on paper. Its styles are in the game's `present/sheet.css`, and its frame has the class `sheet-<game>`. */
export interface SheetLayout<Puzzle extends BasePuzzle, Notes> {
  /** The rules, once for each level on a sheet. No example is a whole equation, which might be somebody's answer. */
  Instructions(props: Lesson<Puzzle, Notes>): ComponentChildren;
  /** Follows the task. */
  remark?(puzzle: Puzzle): Text | undefined;
  /** What the pupil is given, beside the room for working. */
  Given(props: Lesson<Puzzle, Notes>): ComponentChildren;
  /** Room for answers, below both. */
  Lines?(props: Lesson<Puzzle, Notes>): ComponentChildren;
  /** Whether it needs a page to itself. */
  isTall?(lesson: Lesson<Puzzle, Notes>): boolean;
  /** Follows its solutions in the answer key. */
  KeyNotes?(props: Lesson<Puzzle, Notes>): ComponentChildren;
}

/** A puzzle in a newspaper's column, which may be very narrow. */
export interface ColumnLayout<Puzzle extends BasePuzzle, Notes> {
  /** Short sentences. One that an earlier level has had is left out. */
  rules(puzzle: Puzzle): readonly Text[];
  /** In place of the presenter's own. */
  task?(puzzle: Puzzle, total: number): Text;
  /** In place of the figure. */
  Given?(props: Lesson<Puzzle, Notes>): ComponentChildren;
  /** Explains the figure, once for all levels. */
  Legend?(): ComponentChildren;
  /** How wide the figure is at most, in ems, so that it can be made to fit. */
  ems(puzzle: Puzzle): number;
}

/** What a class is shown, a press at a time, before the solutions. Its styles are in the game's `present/slide.css`. */
export interface Steps {
  readonly count: number;
  /** The button that reveals one. */
  readonly next: BareId;
  /** What those that are revealed are called. */
  readonly soFar: BareId;
  /** The first few, and at least one. */
  draw(shown: number): ComponentChildren;
}

/**
 * A game at rest: on a page that is read, a worksheet or a classroom screen. Servers and browsers both draw with it.
 * `Name` is the names of the game's fields, and `Notes` is what its tutor adds to a lesson.
 */
export interface Presenter<Puzzle extends BasePuzzle, Name extends string, Notes = unknown> {
  /** A picture with no spoiler, which scales with the font size. Its styles are in the game's `present/figure.css`. */
  Figure(props: { readonly puzzle: Puzzle }): ComponentChildren;
  /** Less than the figure, for a shelf of walkthroughs. */
  Thumbnail?(props: { readonly puzzle: Puzzle }): ComponentChildren;
  /** One move, typeset. */
  Solution(props: { readonly puzzle: Puzzle; readonly move: string }): ComponentChildren;
  /** Nothing for a move that cannot be read. */
  workOut(puzzle: Puzzle, move: string): WorkedMove | undefined;
  /** What there is to find, in a sentence. */
  task(puzzle: Puzzle, total: number): Text;
  /** A rule that the figure does not tell. A classroom screen has it in place of a sheet's instructions. */
  readonly reminder?: BareId;
  readonly bonus?: BonusWords;
  readonly composer: Composer<Puzzle['level'], Name>;
  /** Those that a teacher's topic may choose among. */
  operators(level: Puzzle['level']): readonly Operator[];
  readonly sheet: SheetLayout<Puzzle, Notes>;
  readonly column: ColumnLayout<Puzzle, Notes>;
  steps?(lesson: Lesson<Puzzle, Notes>): Steps;
}
