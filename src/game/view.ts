import type { ComponentChildren } from 'preact';
import type { RunJob } from '../jobs/table.ts';
import type { BasePuzzle, Settings, Verdict } from './rules.ts';

export interface Practice {
  /** Names this game, through reloads and in every tab. */
  readonly id: string;
  /** Ends it as it stands, as a clock does when it runs out. */
  close(): void;
}

/** What the host hands to a game's view. The view is mounted afresh for each puzzle and revision. */
export interface ViewProps<Shown extends BasePuzzle, State = unknown, Judged extends Verdict = Verdict> {
  readonly puzzle: Shown;
  /** It also changes when moves arrive from another tab or device. */
  readonly state: State;
  /** The kept moves, oldest first, as the history spells them. */
  readonly moves: readonly string[];
  /** The player gave up or saw the solutions, so no more moves are taken. */
  readonly closed: boolean;
  /** The player's switches for this game. An attempt keeps those of its first move, but for any that may be left. */
  readonly settings: Settings;
  /** Absent where the player has no choice. */
  readonly setSetting?: (name: string, on: boolean) => void;
  /** Judges a move against the latest state, drawn or not, and saves it if it is kept. */
  readonly play: (move: string) => Judged;
  readonly runJob: RunJob;
  /** Only in practice, where nothing is at stake. */
  readonly practice?: Practice;
  /** The host's part beside the board: solutions and links. `Board` draws its hints and the result. */
  readonly children?: ComponentChildren;
}

/** Only the view knows its game's state and verdicts. The host passes them on from the same game's rules. */
export type View<Shown extends BasePuzzle> = (props: ViewProps<Shown, never, never>) => ComponentChildren;
