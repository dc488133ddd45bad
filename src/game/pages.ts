import type { ComponentChildren, FunctionComponent } from 'preact';
import type { Text } from '../core/message.ts';
import type { Site } from '../ui/layout/site.ts';
import type { BasePuzzle } from './rules.ts';
import type { Lesson } from './tutor.ts';

/** What a game adds to the pages that the server draws. Its styles are its `pages.css` and `desk.css`, if it has any. */
export interface Pages<Puzzle extends BasePuzzle, Notes = unknown> {
  readonly HowToPlay: FunctionComponent<GuideProps>;
  readonly Tips: FunctionComponent<GuideProps>;
  readonly method: MethodParts;
  terms(): readonly Term[];
  /** A sentence on what completes a puzzle. */
  readonly completion: Text;
  /** A move, as the corrections form shows how to write one. */
  readonly exampleMove: string;
  /** What there is to find, with no spoiler. */
  summaryOf(puzzle: Puzzle): Text;
  /** On a daily page, folded away, because a past puzzle can still be played. */
  Solutions(props: { readonly lesson: Lesson<Puzzle, Notes> }): ComponentChildren;
  /** Works out a move for a reader of a daily page, perhaps with no JavaScript. The form leads to the page. */
  readonly stepCheck?: {
    Form(props: StepCheckFormProps<Puzzle>): ComponentChildren;
    Page(props: StepCheckPageProps<Puzzle>): ComponentChildren;
  };
  readonly desk: DeskRow<Puzzle>;
}

export interface GuideProps {
  readonly base: string;
}

/** A game's passages in the Method. */
export interface MethodParts {
  /** For a game with values that are not fractions: how it keeps them exact. */
  readonly Arithmetic?: FunctionComponent;
  /** For a game with several solutions: when two are the same. */
  readonly Sameness?: FunctionComponent;
  /** A sentence on what is checked before a puzzle goes out. */
  readonly soundness: Text;
  /** Whether its daily page argues that there are no other solutions. */
  readonly isArgued: boolean;
  /** For a game with walkthroughs: how they are prepared. */
  readonly Articles?: FunctionComponent<GuideProps>;
}

/** An entry of the glossary. Those with one anchor run together, so a game can add a sentence to a shared term. */
export interface Term {
  readonly anchor: string;
  readonly name: string;
  readonly meaning: ComponentChildren;
}

export interface StepCheckFormProps<Puzzle> {
  readonly base: string;
  readonly puzzle: Puzzle & { readonly id: string };
}

export interface StepCheckPageProps<Puzzle> extends Pick<StepCheckFormProps<Puzzle>, 'puzzle'> {
  readonly site: Site;
  readonly date: string;
  readonly attempt: string;
}

/** A puzzle on the desk, in plain English. */
export interface DeskRow<Puzzle> {
  /** In one line, as the editor needs to see it: a hidden answer is shown. */
  Line(props: { readonly puzzle: Puzzle }): ComponentChildren;
  /** How much there is to find, in a game that has more than one answer. */
  sizeOf?(puzzle: Puzzle): string;
}
