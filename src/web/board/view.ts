import type { ComponentChildren } from 'preact';
import type { Settings, Verdict } from '../../games/game.ts';
import type { GameId, Puzzle } from '../../games/registry.ts';
import type { RunJob } from '../../jobs/table.ts';

/** What the host hands to a game's view. The view is mounted afresh for each puzzle and revision. */
export interface ViewProps<Shown extends Puzzle = Puzzle, State = unknown, Judged extends Verdict = Verdict> {
  readonly puzzle: Shown;
  /** It also changes when moves arrive from another tab or device. */
  readonly state: State;
  /** The kept moves, oldest first, as the history spells them. */
  readonly moves: readonly string[];
  /** The player gave up or saw the solutions, so no more moves are taken. */
  readonly closed: boolean;
  /** The player's switches for this game. An attempt keeps those of its first move, but for any that may be left. */
  readonly settings: Settings;
  readonly setSetting: (name: string, on: boolean) => void;
  /** Judges a move against the latest state, drawn or not, and saves it if it is kept. */
  readonly play: (move: string) => Judged;
  readonly runJob: RunJob;
  /** The host's part: hints, giving up, solutions and sharing. */
  readonly children?: ComponentChildren;
}

export type View = (props: ViewProps) => ComponentChildren;

/** Each game's view, loaded on demand. A view's own props are narrower, and the host passes it only its own game. */
const VIEWS: Record<GameId, () => Promise<(props: never) => ComponentChildren>> = {
  tiles: async () => (await import('../../games/tiles/view/view.tsx')).TilesView,
  guess: async () => (await import('../../games/guess/view/view.tsx')).GuessView,
  blanks: async () => (await import('../../games/blanks/view/view.tsx')).BlanksView,
};

export async function loadView(game: GameId): Promise<View> {
  return (await VIEWS[game]()) as View;
}
