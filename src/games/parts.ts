import { enumerated, message } from '../core/message.ts';
import { isRefusal, type Refusal, refuse } from '../core/refusal.ts';
import type { Workshop } from '../game/workshop.ts';
import { type AnyGame, GAMES, type GameId, gameOf, type Puzzle } from './registry.ts';
import type { Slot } from './slots.ts';

/** One kind of part, of every game. A server loads them all as it starts, and a page those that it shows. */
export interface Parts<Part> {
  load(game: GameId): Promise<Part>;
  loadAll(): Promise<Part[]>;
  /** Only once it is loaded. */
  of(game: GameId): Part;
}

/* @__NO_SIDE_EFFECTS__ */
export function onDemand<Part>(loader: (game: GameId) => Promise<Part>): Parts<Part> {
  const loaded = new Map<GameId, Part>();
  async function load(game: GameId): Promise<Part> {
    loaded.set(game, await loader(game));
    return of(game);
  }
  function of(game: GameId): Part {
    const part = loaded.get(game);
    if (!part) throw new RangeError(`This part of ${game} has not been loaded`);
    return part;
  }
  return { load, loadAll: () => Promise.all(GAMES.map(({ id }) => load(id))), of };
}

export const RULES = onDemand((game) => gameOf(game).rules());
export const TUTORS = onDemand((game) => gameOf(game).tutor());
export const SCHEMAS = onDemand((game) => gameOf(game).schema());

/** The name may be anything that a user typed. */
export function gameNamed(typed: string): AnyGame | Refusal {
  const game = GAMES.find(({ id }) => id === typed.trim().toLowerCase());
  return game ?? refuse('game', message('game.unknown', { typed, games: enumerated(GAMES.map(({ id }) => id)) }));
}

/** As `gameNamed`, at the game's first level unless one is typed. */
export function slotNamed(typedGame: string, typed?: string): Slot | Refusal {
  const game = gameNamed(typedGame);
  if (isRefusal(game)) return game;
  const levels = game.levels.map(({ id }) => id);
  const level = levels.find((id) => id === (typed?.trim().toLowerCase() ?? id));
  if (level) return { game: game.id, level };
  return refuse(
    'level',
    message('game.unknownLevel', { game: game.name, typed: `${typed}`, levels: enumerated(levels) }),
  );
}

export async function loadWorkshop(typed: string): Promise<Workshop<Puzzle> | Refusal> {
  const game = gameNamed(typed);
  return isRefusal(game) ? game : game.workshop();
}
