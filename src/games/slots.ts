import { BLANKS_TITLE } from './blanks/puzzle.ts';
import { GUESS_TITLE } from './guess/puzzle.ts';
import type { Slot } from './registry.ts';
import { TILES_TITLE } from './tiles/puzzle.ts';

/** Each game's name and levels. They stand apart from its rules so that a page loads only the rules that it plays. */
const TITLES = { tiles: TILES_TITLE, guess: GUESS_TITLE, blanks: BLANKS_TITLE };

export const SLOTS: readonly Slot[] = Object.values(TITLES).flatMap(({ game, levels }) =>
  levels.map((level) => ({ game, level })),
);

export function gameName({ game }: Slot): string {
  return TITLES[game].name;
}

/** `tiles/easy`, `guess/standard`: the tail of a published puzzle's ID. */
export function slotId({ game, level }: Slot): string {
  return `${game}/${level}`;
}

/** `tiles/easy`, but just `guess` for a game of one level: the slot's page. */
export function slotPath(slot: Slot): string {
  return TITLES[slot.game].levels.length > 1 ? slotId(slot) : slot.game;
}

/** "Tiles Easy", "Guess". */
export function slotName({ game, level }: Slot): string {
  const { name, levels } = TITLES[game];
  return levels.length > 1 ? `${name} ${levelName(level)}` : name;
}

export function levelName(level: string): string {
  return level[0].toUpperCase() + level.slice(1);
}
