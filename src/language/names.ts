import { message, type Text } from '../core/message.ts';
import { type GameId, gameOf } from '../games/registry.ts';
import { isPlain, type Slot } from '../games/slots.ts';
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

/** The game and the level, or the game alone for a plain slot. */
export function slotLabel(slot: Slot): Text {
  const { name } = gameOf(slot.game);
  return isPlain(slot) ? name : message('slot.name', { game: name, level: levelLabel(slot) });
}

export function slotName(slot: Slot): string {
  return worded(slotLabel(slot));
}
