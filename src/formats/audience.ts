/** Fewer players than this say little, and their figures are close to one person's game. */
export const MIN_PLAYERS_SHOWN = 30;
/** A puzzle is counted on its own day and for this many after it. */
export const MAX_COUNTED_DAYS = 30;
export const MAX_FINDS_REPORTED = 20;
export const MAX_HINTS_REPORTED = 20;

/** What one player has newly done in one daily puzzle. Nothing in it says who. */
export interface AudienceReport {
  readonly puzzle: string;
  readonly revision: number;
  readonly started?: boolean;
  readonly completed?: boolean;
  readonly hints?: number;
  /** A move for each idea that is new to the player. */
  readonly finds?: readonly string[];
}

/** A puzzle's public figures. An idea stands under its `ideaIn`, which does not give it away. */
export interface AudienceFigures {
  readonly revision: number;
  readonly starts: number;
  readonly completions: number;
  readonly ideas: Readonly<Record<string, number>>;
}

export const REPORT_PATH = 'api/audience';

export function figuresPath(puzzle: string): string {
  return `${REPORT_PATH}/${puzzle}.json`;
}

/** Of those who started. A start may have been lost on its way, so a count can pass theirs. */
export function percentOf(count: number, starts: number): number {
  return count >= starts ? 100 : Math.min(99, Math.round((100 * count) / starts));
}
