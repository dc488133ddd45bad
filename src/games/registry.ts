import type { BlanksPuzzle } from './blanks/puzzle.ts';
import { blanksRules } from './blanks/rules/rules.ts';
import type { Rules } from './game.ts';
import type { GuessPuzzle } from './guess/puzzle.ts';
import { guessRules } from './guess/rules/rules.ts';
import type { TilesPuzzle } from './tiles/puzzle.ts';
import { tilesRules } from './tiles/rules/rules.ts';

export type Puzzle = TilesPuzzle | GuessPuzzle | BlanksPuzzle;
export type GameId = Puzzle['game'];

/** A game's rules as seen by code that does not know which game it has. */
export type AnyRules = Rules<Puzzle, unknown>;

/** One of the puzzles that each day has. */
export interface Slot {
  readonly game: GameId;
  readonly level: Puzzle['level'];
}

export const GAMES: readonly AnyRules[] = [tilesRules, guessRules, blanksRules];

export function rulesOf(game: GameId): AnyRules {
  const rules = GAMES.find((candidate) => candidate.game === game);
  if (!rules) throw new RangeError(`There is no game called ${game}`);
  return rules;
}
