import { type GameId, gameOf } from '../games/registry.ts';
import type { Slot } from '../games/slots.ts';
import { say, worded } from './say.ts';

export function gameName({ game }: { readonly game: GameId }): string {
  return worded(gameOf(game).name);
}

export function levelName({ game, level }: Slot): string {
  return worded(gameOf(game).levels.find(({ id }) => id === level)?.name ?? level);
}

/** The game and the level, or the game alone where that has one level. */
export function slotName(slot: Slot): string {
  const game = gameName(slot);
  return gameOf(slot.game).levels.length > 1 ? say('slot.name', { game, level: levelName(slot) }) : game;
}
