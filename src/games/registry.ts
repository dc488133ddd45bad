import type { GameModule } from '../game/module.ts';
import type { Rules } from '../game/rules.ts';
import { blanks } from './blanks/index.ts';
import { guess } from './guess/index.ts';
import { tiles } from './tiles/index.ts';

const REGISTERED = [tiles, guess, blanks] as const;

type PuzzleOf<Module> = Module extends GameModule<infer Own> ? Own : never;

export type Puzzle = PuzzleOf<(typeof REGISTERED)[number]>;
export type GameId = Puzzle['game'];

/** A game, and its rules, as seen by code that does not know which game it has. */
export type AnyGame = GameModule<Puzzle>;
export type AnyRules = Rules<Puzzle, unknown>;

/** In the order that they are shown. */
export const GAMES: readonly AnyGame[] = REGISTERED;

export function gameOf(game: GameId): AnyGame {
  return GAMES.find(({ id }) => id === game) as AnyGame;
}
