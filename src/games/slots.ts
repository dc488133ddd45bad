import { GAMES, type GameId, gameOf, type Puzzle } from './registry.ts';

/** A game at one of its levels. */
export interface Slot {
  readonly game: GameId;
  readonly level: Puzzle['level'];
}

export function slotsOf(game: GameId): Slot[] {
  return gameOf(game).levels.map(({ id: level }) => ({ game, level }));
}

/** Every slot that exists, whether or not a site publishes it. */
export const SLOTS: readonly Slot[] = GAMES.flatMap(({ id }) => slotsOf(id));

/** What a new site publishes each day. */
export const DEFAULT_LINEUP: readonly Slot[] = SLOTS.filter(({ game, level }) =>
  gameOf(game).levels.some(({ id, isDailyByDefault }) => id === level && isDailyByDefault),
);

/** `game/level`: the tail of a published puzzle's ID. */
export function slotId({ game, level }: Slot): string {
  return `${game}/${level}`;
}

/** The slot's page: its ID, or the game alone where that has one level. */
export function slotPath(slot: Slot): string {
  return gameOf(slot.game).levels.length > 1 ? slotId(slot) : slot.game;
}
