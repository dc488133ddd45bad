/* The functions that work for every game. Each loads its code, and its game's, when it is first called. */

import type { GameId, Puzzle } from '../games/registry.ts';
import type { GenerateQuery, PuzzleOf } from './generate.ts';
import type { PlayedPuzzle, PlayOptions, PuzzleHints } from './play.ts';

/** Different puzzles that are fit to publish: those of `reckon generate`, for the same seed. */
export async function generatePuzzles<Game extends GameId>(query: GenerateQuery<Game>): Promise<PuzzleOf<Game>[]> {
  return (await import('./generate.ts')).generatePuzzles({ ...query }) as Promise<PuzzleOf<Game>[]>;
}

/** The moves that finish a puzzle. */
export async function solvePuzzle(puzzle: Puzzle): Promise<string[]> {
  return (await import('./play.ts')).solvePuzzle(puzzle);
}

/** Plays one player's moves from the start, as the site would. A move that is turned away changes nothing. */
export async function playPuzzle(
  puzzle: Puzzle,
  moves: readonly string[] = [],
  options: PlayOptions = {},
): Promise<PlayedPuzzle> {
  return (await import('./play.ts')).playPuzzle(options, puzzle, moves);
}

/** Help toward one solution that is missing after these moves. There is none once the game is over. */
export async function hintsFor(
  puzzle: Puzzle,
  moves: readonly string[] = [],
  options: Pick<PlayOptions, 'settings'> = {},
): Promise<PuzzleHints | undefined> {
  return (await import('./play.ts')).hintsFor(options, puzzle, moves);
}

/** Where the puzzle can be played on a site. The link carries it, so the site need not have published it. */
export async function linkTo(puzzle: Puzzle, siteUrl: string | URL): Promise<string> {
  return (await import('./link.ts')).linkTo(puzzle, siteUrl);
}
