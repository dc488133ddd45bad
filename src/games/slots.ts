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

/** Whether the game's name alone means this slot. */
export function isPlain({ game, level }: Slot): boolean {
  const { levels } = gameOf(game);
  return levels.length === 1 || levels.some((other) => other.id === level && other.isPlain);
}

/** The slot's page: its ID, or the game alone for a plain one. */
export function slotPath(slot: Slot): string {
  return isPlain(slot) ? slot.game : slotId(slot);
}

/** Whether a day's line-up is known to leave a slot out. */
export function leavesOut({ lineup }: { readonly lineup?: readonly string[] }, slot: Slot): boolean {
  return lineup !== undefined && !lineup.includes(slotId(slot));
}
