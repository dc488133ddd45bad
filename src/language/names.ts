import { message, type Text } from '../core/message.ts';
import { type GameId, gameOf } from '../games/registry.ts';
import type { Slot } from '../games/slots.ts';
import { worded } from './say.ts';

export function gameName({ game }: { readonly game: GameId }): string {
  return worded(gameOf(game).name);
}

function levelLabel({ game, level }: Slot): Text {
  return gameOf(game).levels.find(({ id }) => id === level)?.name ?? level;
}

export function levelName(slot: Slot): string {
  return worded(levelLabel(slot));
}

/** The game and the level, or the game alone where that has one level. */
export function slotLabel(slot: Slot): Text {
  const { name, levels } = gameOf(slot.game);
  return levels.length > 1 ? message('slot.name', { game: name, level: levelLabel(slot) }) : name;
}

export function slotName(slot: Slot): string {
  return worded(slotLabel(slot));
}
