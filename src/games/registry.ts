import type { BlanksPuzzle } from './blanks/puzzle.ts';
import { blanksRules } from './blanks/rules.ts';
import type { Rules } from './game.ts';
import type { GuessPuzzle } from './guess/puzzle.ts';
import { guessRules } from './guess/rules.ts';
import type { TilesPuzzle } from './tiles/puzzle.ts';
import { tilesRules } from './tiles/rules.ts';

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

export const SLOTS: readonly Slot[] = GAMES.flatMap(({ game, levels }) => levels.map((level) => ({ game, level })));

export function rulesOf(game: GameId): AnyRules {
  const rules = GAMES.find((candidate) => candidate.game === game);
  if (!rules) throw new RangeError(`There is no game called ${game}`);
  return rules;
}

/** `tiles/easy`, `guess/standard`: the tail of a published puzzle's ID. */
export function slotId({ game, level }: Slot): string {
  return `${game}/${level}`;
}

/** `tiles/easy`, but just `guess` for a game of one level: the slot's page. */
export function slotPath(slot: Slot): string {
  return rulesOf(slot.game).levels.length > 1 ? slotId(slot) : slot.game;
}

/** "Tiles Easy", "Guess". */
export function slotName({ game, level }: Slot): string {
  const { name, levels } = rulesOf(game);
  return levels.length > 1 ? `${name} ${levelName(level)}` : name;
}

export function levelName(level: string): string {
  return level[0].toUpperCase() + level.slice(1);
}
