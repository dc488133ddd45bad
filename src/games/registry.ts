import type { GameModule } from '../game/module.ts';
import type { Rules } from '../game/rules.ts';
import type { Tutor } from '../game/tutor.ts';
import { blanks } from './blanks/index.ts';
import { guess } from './guess/index.ts';
import { reach } from './reach/index.ts';
import { tiles } from './tiles/index.ts';

const REGISTERED = [tiles, guess, blanks, reach] as const;

type PuzzleOf<Module> = Module extends GameModule<infer Own> ? Own : never;

export type Puzzle = PuzzleOf<(typeof REGISTERED)[number]>;
export type GameId = Puzzle['game'];

type ModuleOf<Id extends GameId> = Extract<(typeof REGISTERED)[number], { id: Id }>;

/** The types of one game's notes and reviews. */
export type FindingsOf<Id extends GameId> =
  Awaited<ReturnType<ModuleOf<Id>['tutor']>> extends Tutor<infer _, infer Own> ? Own : never;

/** A game, and its rules, as seen by code that does not know which game it has. */
export type AnyGame = GameModule<Puzzle>;
export type AnyRules = Rules<Puzzle, unknown>;

/** In the order that they are shown. */
export const GAMES: readonly AnyGame[] = REGISTERED;

export function gameOf(game: GameId): AnyGame {
  return GAMES.find(({ id }) => id === game) as AnyGame;
}
